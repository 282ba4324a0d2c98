import { markdownText } from './escape.ts';
import { isNumberColumn, type Cell, type Table } from './table.ts';

const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |\n`;

export function markdownRows(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => line(row.map((cell) => markdownText(String(cell ?? ''))))).join('');
}

export function markdownTable(table: Table): string {
  const rule = line(table.headings.map((_, column) => (isNumberColumn(table, column) ? '--:' : '---')));
  return [
    ...(table.title ? [`## ${markdownText(table.title)}\n`] : []),
    markdownRows([table.headings]) + rule + markdownRows(table.rows),
    ...(table.notes ?? []).map((note) => `${markdownText(note)}\n`),
  ].join('\n');
}
