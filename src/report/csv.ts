import Papa from 'papaparse';
import type { Cell, Table } from './table.ts';

/** What a spreadsheet would run as a formula. Negative numbers and dates are left alone. */
const FORMULA = /^[=+@\t\r]|^-(?![\d.-]+$)/;

export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

export const csvTable = (table: Table): string => csvRows([table.headings, ...table.rows]);
