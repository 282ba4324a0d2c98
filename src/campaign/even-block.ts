import type { CST } from 'yaml';

/** The lines of a `|` block whose every line has the first one's indent, or undefined for any other block. */
function evenLines({ props: [header], indent: outer, source }: CST.BlockScalar): string[] | undefined {
  const indent = /^ +(?=\S)/.exec(source)?.[0] ?? '';
  const isLiteral = header?.type === 'block-scalar-header' && header.source === '|';
  if (!isLiteral || indent.length <= outer) return undefined;
  const end = source.endsWith('\r\n') ? '\r\n' : '\n';
  if (!source.endsWith(end) || (end === '\n' && source.includes('\r'))) return undefined;
  const lines = source.slice(indent.length, -end.length).split(end + indent);
  const isEven = lines.at(-1)?.trim() && !lines.some((line) => line.includes('\n'));
  return isEven ? [...lines, ''] : undefined;
}

/**
 * Takes the lines out of an evenly indented block, such as years of log, which YAML would go through a line at a time.
 * The block is left as blank space of the same length, so that all else in the file keeps its position.
 */
export function takeEvenBlock(block: CST.BlockScalar): string[] | undefined {
  const lines = evenLines(block);
  if (lines === undefined) return undefined;
  const { offset, indent, source } = block;
  block.props.push({ type: 'space', offset, indent, source });
  block.source = '';
  return lines;
}
