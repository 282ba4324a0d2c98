/** Colours, paragraphs and tables, to suit wherever the text is going. */
import colours from 'picocolors';
import { at } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import { plainText } from '../../report/escape.ts';
import { isNumberColumn, type Table } from '../../report/table.ts';
import { widthOf, wrapLines } from './wrap.ts';

const [LEAST_COLUMNS, MOST_COLUMNS] = [40, 80];
/** A table with less room than this for each cell runs over a narrow terminal, and keeps its words whole. */
const LEAST_CELL_COLUMNS = 8;
const GAP = '  ';

export interface Screen extends ReturnType<typeof colours.createColors> {
  readonly columns: number;
  /** Within the screen's width, and ending in a newline. */
  readonly paragraph: (text: string, indent?: string, firstIndent?: string) => string;
}

/**
 * A file or a pipe gets the same text on every machine. A pipe's `isTTY` is undefined, whatever its type says, and
 * picocolors takes undefined as leave to guess: it would colour pipes on Windows and wherever CI is set.
 */
export function screenOf(stream: NodeJS.WriteStream | undefined): Screen {
  const terminal = stream?.isTTY ? stream : undefined;
  const columns = terminal?.columns ? clamp(terminal.columns, LEAST_COLUMNS, MOST_COLUMNS) : MOST_COLUMNS;
  return {
    ...colours.createColors(terminal?.hasColors() ?? false),
    columns,
    paragraph: (text, indent = '', firstIndent = indent) =>
      wrapLines(plainText(text), columns - indent.length)
        .map((line, index) => `${index === 0 ? firstIndent : indent}${line}\n`)
        .join(''),
  };
}

/** Each column's widest cell, with the widest columns narrowed until the table fits. */
function fitColumns(rows: readonly (readonly string[])[], columns: number): number[] {
  const widths = at(rows, 0).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(at(row, column))), 1),
  );
  const room = columns - GAP.length * (widths.length - 1);
  let cap = columns;
  while (cap > 1 && sum(widths.map((width) => Math.min(width, cap))) > room) cap--;
  return widths.map((width) => Math.min(width, cap));
}

export function terminalTable(table: Table, screen: Screen): string {
  const rows = [table.headings, ...table.rows].map((row) =>
    table.headings.map((_, column) => plainText(String(row[column] ?? ''))),
  );
  const room = clamp(LEAST_CELL_COLUMNS * table.headings.length, screen.columns, MOST_COLUMNS);
  const columns = fitColumns(rows, room).map((width, column) => ({
    width,
    right: isNumberColumn(table, column),
  }));
  const [heading = '', ...body] = rows.map((row) => {
    const cells = columns.map(({ width }, column) => wrapLines(at(row, column), width));
    const lines = Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      columns.map(({ width, right }, column) => {
        const text = at(cells, column)[line] ?? '';
        const padding = ' '.repeat(Math.max(0, width - widthOf(text)));
        return right ? padding + text : text + padding;
      }),
    );
    return lines.map((line) => `${line.join(GAP).trimEnd()}\n`).join('');
  });
  return [
    ...(table.title ? [screen.bold(screen.paragraph(table.title))] : []),
    screen.dim(heading) + body.join(''),
    ...(table.notes?.length ? [table.notes.map((note) => screen.paragraph(note)).join('')] : []),
  ].join('\n');
}
