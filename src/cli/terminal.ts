import colours from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { at } from '../core/lists.ts';
import { sum } from '../core/maths.ts';
import { plainText } from '../report/escape.ts';
import { isNumberColumn, type Table } from '../report/table.ts';

export const COLUMNS = 80;
const GAP = '  ';

export type Paint = ReturnType<typeof colours.createColors>;

/**
 * Colour goes only to a terminal, and never under NO_COLOR. A pipe's `isTTY` is undefined, whatever its type says, and
 * picocolors takes undefined as leave to guess: it would colour pipes on Windows and wherever CI is set.
 */
export const paintFor = (out: string | undefined): Paint =>
  colours.createColors(out === undefined && process.stdout.isTTY ? process.stdout.hasColors() : false);

const wrapLines = (text: string, width: number): string[] =>
  stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');

/** A paragraph within the terminal's width, ending in a newline. */
export function paragraph(text: string, indent = '', firstIndent = indent): string {
  return wrapLines(plainText(text), COLUMNS - indent.length)
    .map((line, index) => `${index === 0 ? firstIndent : indent}${line}\n`)
    .join('');
}

/** Each column's widest cell, with the widest columns narrowed until the table fits. */
function fitColumns(rows: readonly (readonly string[])[]): number[] {
  const widths = at(rows, 0).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(at(row, column))), 1),
  );
  const room = COLUMNS - GAP.length * (widths.length - 1);
  let cap = COLUMNS;
  while (cap > 1 && sum(widths.map((width) => Math.min(width, cap))) > room) cap--;
  return widths.map((width) => Math.min(width, cap));
}

export function terminalTable(table: Table, paint: Paint): string {
  const rows = [table.headings, ...table.rows].map((row) =>
    table.headings.map((_, column) => plainText(String(row[column] ?? ''))),
  );
  const columns = fitColumns(rows).map((width, column) => ({ width, right: isNumberColumn(table, column) }));
  const [heading = '', ...body] = rows.map((row) => {
    const cells = columns.map(({ width }, column) => wrapLines(at(row, column), width));
    const lines = Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      columns.map(({ width, right }, column) => {
        const text = at(cells, column)[line] ?? '';
        const padding = ' '.repeat(Math.max(0, width - stringWidth(text)));
        return right ? padding + text : text + padding;
      }),
    );
    return lines.map((line) => `${line.join(GAP).trimEnd()}\n`).join('');
  });
  return [
    ...(table.title ? [paint.bold(paragraph(table.title))] : []),
    paint.dim(heading) + body.join(''),
    ...(table.notes?.length ? [table.notes.map((note) => paragraph(note)).join('')] : []),
  ].join('\n');
}
