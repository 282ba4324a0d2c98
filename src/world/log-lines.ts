/**
 * Years of log reach a world as text that was made from lines a moment before. Engines join strings without copying
 * them until they are read, so handing back those very lines saves copying megabytes, and splitting them again.
 */

/** A block this short is as soon split as found, and a long voyage leaves thousands of them. */
const FEW_LINES = 100;

let joined: { readonly text: string; readonly lines: readonly string[] }[] = [];

/** The text of each block of lines. Earlier blocks are forgotten. */
export function joinBlocks<Key>(blocks: ReadonlyMap<Key, readonly string[]>): Map<Key, string> {
  const made = [...blocks].map(([key, lines]) => ({
    key,
    lines,
    text: lines.reduce((text, line) => `${text}\n${line}`),
  }));
  joined = made.filter(({ lines }) => lines.length > FEW_LINES);
  return new Map(made.map(({ key, text }) => [key, text]));
}

export const linesOf = (text: string): readonly string[] =>
  joined.find((block) => block.text === text)?.lines ?? text.split('\n');
