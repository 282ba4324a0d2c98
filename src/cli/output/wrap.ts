/** Measuring and wrapping text. The libraries know every script and emoji, and are too slow for each line of English. */
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Latin letters and common punctuation, which each take one column. */
const NARROW = /^[ -~°·À-ſ–—‘’“”…−]*$/;

export const widthOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));

/** Undefined if a word would have to be broken. */
function wrapWords(text: string, width: number): string[] | undefined {
  const lines: string[] = [];
  let start = 0;
  while (text.length - start > width) {
    const end = text.lastIndexOf(' ', start + width);
    if (end < start) return undefined;
    lines.push(text.slice(start, end));
    start = end + 1;
  }
  return [...lines, text.slice(start)];
}

export function wrapLines(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const isPlain = NARROW.test(text) && !/^ | {2}| $/.test(text);
  return (isPlain ? wrapWords(text, width) : undefined) ?? wrapAnsi(text, width, { hard: true }).split('\n');
}
