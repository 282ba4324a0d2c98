/** A layer is text, a row a line. These read and write it; a mistake's path is its row. */
import { InputError, quote } from '../core/errors.ts';
import { times } from '../core/lists.ts';

export const MOST_HEXES = 1_000_000;

/** In a layer of numbers or regions: nothing is said about this hex. */
export const BLANK = '.';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

type Split = (line: string) => string[];

/** Spaces between symbols are only for the eye. */
const symbolsOf: Split = (line) => Array.from(line.replace(/\s/g, ''));

const numbersOf: Split = (line) =>
  line
    .trim()
    .replaceAll('−', '-')
    .split(/[\s;]+/);

/** The lines that hold something, each with its place among them all. */
const rowsOf = (text: string): { line: string; index: number }[] =>
  text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() === '' ? [] : [{ line, index }]));

/** The size of a layer of symbols. Its width is that of most rows, so that the odd one out gets the blame. */
export function sizeOf(text: string): Size {
  const rows = rowsOf(text);
  if (rows.length === 0) throw new InputError('this has no hexes. Give a row a line, such as ~~..f^.~~');
  const votes = new Map<number, number>();
  for (const { line } of rows) {
    const width = symbolsOf(line).length;
    votes.set(width, (votes.get(width) ?? 0) + 1);
    if (width * rows.length > MOST_HEXES)
      throw new InputError('a map can have 1,000,000 hexes (1,000 × 1,000). Use larger hexes, or split it.');
  }
  const [columns] = [...votes].reduce((best, each) => (each[1] > best[1] ? each : best));
  return { columns, rows: rows.length };
}

function readCells(text: string, size: Size, split: Split, take: (cell: string, hex: number) => void): void {
  const rows = rowsOf(text);
  if (rows.length !== size.rows)
    throw new InputError(
      `this layer has ${rows.length} rows, but the terrain has ${size.rows}. Give it a line for each row.`,
      [rows[Math.min(size.rows, rows.length - 1)]?.index ?? 0],
    );
  rows.forEach(({ line, index }, row) => {
    const cells = split(line);
    const spare = cells.length - size.columns;
    if (spare !== 0) {
      const mend = `${spare > 0 ? 'Remove' : 'Add'} ${Math.abs(spare)}.`;
      throw new InputError(
        `this row has ${cells.length} hexes, but the map is ${size.columns} wide. ${mend}`,
        [index],
      );
    }
    try {
      cells.forEach((cell, column) => take(cell, row * size.columns + column));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, [index]) : error;
    }
  });
}

/** What each hex's symbol stands for. `mend` tells the GM what to do about one that `meanings` lacks. */
export function readSymbols<T>(
  text: string,
  size: Size,
  meanings: ReadonlyMap<string, T>,
  { kind, mend }: { kind: string; mend: string },
): T[] {
  const values: T[] = [];
  readCells(text, size, symbolsOf, (symbol, hex) => {
    if (!meanings.has(symbol))
      throw new InputError(
        `no ${kind} ${quote(symbol)} (hex ${(hex % size.columns) + 1} of this row). ${mend}`,
      );
    values.push(meanings.get(symbol) as T);
  });
  return values;
}

/** Each hex's number, or NaN where it is blank. */
export function readNumbers(text: string, size: Size, least: number, most: number): Float32Array {
  const values = new Float32Array(size.columns * size.rows);
  readCells(text, size, numbersOf, (cell, hex) => {
    const blank = cell === BLANK || cell === '~';
    const value = blank ? NaN : Number(cell);
    if (!blank && !(value >= least && value <= most))
      throw new InputError(
        `${quote(cell)} is not a number from ${least} to ${most}, or "${BLANK}" for none.`,
      );
    values[hex] = value;
  });
  return values;
}

/** A layer of symbols from one for each hex. */
export function writeSymbols({ columns, rows }: Size, symbolOf: (hex: number) => string): string {
  const gap = columns <= 50 ? ' ' : '';
  const line = (row: number) => times(columns, (column) => symbolOf(row * columns + column)).join(gap);
  return times(rows, (row) => `${line(row)}\n`).join('');
}

/** A layer of whole numbers from one for each hex, in columns. NaN is left blank. */
export function writeNumbers({ columns, rows }: Size, valueOf: (hex: number) => number): string {
  const cells = times(columns * rows, (hex) => {
    const value = valueOf(hex);
    return Number.isNaN(value) ? BLANK : String(Math.round(value));
  });
  const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 1);
  const line = (row: number) =>
    cells.slice(row * columns, (row + 1) * columns).map((cell) => cell.padEnd(width));
  return times(rows, (row) => `${line(row).join(' ').trimEnd()}\n`).join('');
}
