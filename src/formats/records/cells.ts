/** Numbers as people and spreadsheets write them. */
import { InputError, quote } from '../../core/errors.ts';

/** One column of text, and the line of the file that each cell is on. */
export interface Column {
  readonly heading: string;
  readonly cells: readonly string[];
  lineOf(row: number): number;
}

/** The line, from 1, that holds a place in a text. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
  return line;
}

/** 170 years of hours. */
const MOST_ROWS = 1_500_000;

export function refuseTooManyRows(count: number): void {
  if (count <= MOST_ROWS) return;
  throw new InputError(
    `these records are over the limit of ${MOST_ROWS / 1_000_000} million rows. Thirty years are plenty.`,
  );
}

/** A column repeats a few thousand values, however long it is, so each is kept only once. */
export const DISTINCT_CELLS = 20_000;

/** The rows for which something holds. */
export function rowsWhere<T>(items: readonly T[], holds: (item: T, row: number) => boolean): number[] {
  const rows: number[] = [];
  items.forEach((item, row) => {
    if (holds(item, row)) rows.push(row);
  });
  return rows;
}

/** More unreadable cells than this are a misread column rather than slips. */
const MOST_UNREADABLE_SHARE = 0.01;

const NOTHING = /^(|#?n\/?a|n\.a\.|nan|null|none|missing|no data|nd|m|x|[-–—?*./_]+)$/i;
const TRACE = /^(t|tr|trace)$/i;
/** Providers mark a gap with a row of nines: -99, -999.99, 99.99, 9999. */
const MISSING_CODE = /^(-99+(\.9+)?|99\.99+|999\.9+|9999+(\.9+)?)$/;

const isMissingCode = (value: number): boolean => Math.abs(value) >= 99 && MISSING_CODE.test(String(value));

const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;

/** A number, then any unit or footnote. */
const NUMBER =
  /^([+-]?(?:\d[\d.,]*|[.,]\d+)(?:e[+-]?\d+)?)\s*((?:°\s*)?[cf]|°|mm|cm|in|inch|inches|"|%|km\/h|mph|m\/s|days?|\*|#|\[\w+\])?$/i;

/** Only a decimal comma can give these. */
const DECIMAL_COMMA = /,(\d\d?|\d{4,})(?![\d.,])|(^|[^\d])0?,\d/;

const tidy = (cell: string): string =>
  cell
    .trim()
    .replace(/^'/, '')
    .replace(/^(?:[−–]|&minus;)(?=[\d.,])/, '-')
    .replace(/(?<=\d)[\s'’](?=\d{3})/g, '');

/** `1,234` alone could be either, but a column in which most cells look so is one of decimals. */
function hasDecimalCommas(cells: readonly string[]): boolean {
  const commas = cells.filter((cell) => cell.includes(','));
  return (
    commas.some((cell) => DECIMAL_COMMA.test(cell)) ||
    (commas.length > cells.length / 2 && !commas.some((cell) => cell.includes('.')))
  );
}

/** Refuses a column in which more than the odd cell cannot be read, and otherwise notes the first of them. */
export function reportUnreadable(
  column: Column,
  rows: readonly number[],
  wanted: string,
  notes: string[],
  mend = 'Mend it, or delete it.',
): void {
  const [first] = rows;
  if (first === undefined) return;
  const fault = `line ${column.lineOf(first)}: ${quote(column.cells[first] ?? '')} under ${quote(column.heading)} is not ${wanted}`;
  if (rows.length > MOST_UNREADABLE_SHARE * column.cells.length) {
    throw new InputError(`${fault}. ${mend}`);
  }
  notes.push(`Taken as missing: ${fault}${rows.length > 1 ? `, and ${rows.length - 1} more like it` : ''}.`);
}

export interface Numbers {
  /** NaN where there is none. */
  readonly values: number[];
  /** A unit that is written in the cells themselves, or empty. */
  readonly suffix: string;
  readonly unreadableRows: readonly number[];
}

export function numbersOf(column: Column): Numbers {
  const decimalCommas = hasDecimalCommas(column.cells);
  const unreadableRows: number[] = [];
  let suffix = '';
  function numberIn(cell: string, row: number): number {
    if (!decimalCommas && PLAIN_NUMBER.test(cell)) return Number(cell);
    const text = tidy(cell);
    const [, digits, unit] = NUMBER.exec(text) ?? [];
    if (digits === undefined && NOTHING.test(text)) return NaN;
    if (digits === undefined && TRACE.test(text)) return 0;
    suffix ||= unit ?? '';
    const plain = decimalCommas
      ? digits?.replace(/\.(?=\d{3}(,|$))/g, '').replace(',', '.')
      : digits?.replaceAll(',', '');
    const value = Number(plain);
    if (Number.isNaN(value)) unreadableRows.push(row);
    return value;
  }
  const values = column.cells.map(numberIn).map((value) => (isMissingCode(value) ? NaN : value));
  return { values, suffix, unreadableRows };
}
