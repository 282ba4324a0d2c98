/** A table with its headings across the top: commas, semicolons, tabs, pipes or spaces, under any title rows. */
import Papa from 'papaparse';
import { InputError } from '../../core/errors.ts';
import { at, memo } from '../../core/lists.ts';
import type { Records } from '../../fit/records.ts';
import { type Column, DISTINCT_CELLS } from './cells.ts';
import { indexOfHeading, type Named, parseColumns, type ReadOptions } from './choose.ts';
import { meaningOf } from './headings.ts';
import { readSheet, unrecognised } from './sheet.ts';

export const DELIMITERS = [',', ';', '\t', '|'];

/** How far down a file its headings may be. */
const MOST_TITLE_LINES = 100;
const MOST_HEADING_LENGTH = 20_000;

export const topLines = (text: string): string[] =>
  text.split('\n', MOST_TITLE_LINES).map((line) => line.slice(0, MOST_HEADING_LENGTH));

export const cellsOf = (line: string, delimiter: string): string[] =>
  (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.trim());

/** Turns the spaces of a table that was typed in columns into tabs. A unit in brackets stays with its heading. */
const withTabs = (text: string): string =>
  text
    .replace(/^ +/gm, '')
    .replace(/\b(wet|rain|rainy) (days)/gi, '$1_$2')
    .replace(/ +(?![ (°[])/g, '\t');

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly headings: string[];
  readonly known: number;
}

/** The line, and the delimiter, that give the most headings that we know. */
function findHeader(text: string, named: readonly Named[]): Header {
  const headers = topLines(text).flatMap((content, line) =>
    DELIMITERS.map((delimiter) => {
      const headings = cellsOf(content.replace(/^#\s*/, ''), delimiter);
      const roles = new Set([
        ...headings.flatMap((heading) => meaningOf(heading)?.role ?? []),
        ...named.filter(({ heading }) => indexOfHeading(heading, headings) >= 0).map(({ role }) => role),
      ]);
      return { line, delimiter, headings, known: headings.length > 1 ? roles.size : 0 };
    }),
  );
  const merit = ({ known, headings }: Header) => 2 * known + Number(headings.filter(Boolean).length > 2);
  return headers.reduce((best, header) => (merit(header) > merit(best) ? header : best));
}

const isUnit = (cell = ''): boolean => /^\W*(deg ?)?(c|f|mm|in)\W*$/i.test(cell);

/** Units in a row of their own belong to the headings above them. */
function withUnitRow({ headings, delimiter, line }: Header, text: string): string[] {
  const units = cellsOf(topLines(text)[line + 1] ?? '', delimiter);
  const isUnitRow = !units.some((cell) => /\d/.test(cell)) && units.some(isUnit);
  if (!isUnitRow) return headings;
  // In a table typed with spaces, the blanks under the date leave no cells.
  const blanks = isUnit(units[0]) ? headings.length - units.length : 0;
  return headings.map(
    (heading, index) => `${heading} (${units[index - blanks]?.replace(/[()]/g, '') ?? ''})`,
  );
}

function columnsOf(
  text: string,
  { line, delimiter }: Header,
  headings: string[],
  indices: number[],
  firstLine: number,
): Column[] {
  const cells = indices.map((): string[] => []);
  const kept = indices.map(() => memo((cell: string) => cell, DISTINCT_CELLS));
  const lines: number[] = [];
  let row = line + firstLine;
  const body = text.slice(text.split('\n', line + 1).join('\n').length + 1);
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    // The fast mode makes a list of all the lines first.
    fastMode: false,
    step({ data }) {
      row++;
      if (data.every((cell) => cell.trim() === '')) return;
      if (delimiter === ',' && data.some((cell, index) => index >= headings.length && /^\d+$/.test(cell))) {
        throw new InputError(
          `line ${row} has more cells than there are headings. If its numbers have decimal commas, save it with semicolons.`,
        );
      }
      lines.push(row);
      indices.forEach((index, column) => at(cells, column).push(at(kept, column)(data[index] ?? '')));
    },
  });
  return indices.map((index, column) => ({
    heading: at(headings, index),
    cells: at(cells, column),
    lineOf: (each) => at(lines, each),
  }));
}

/** `firstLine` is where the text starts in its file. */
export function readCsv(original: string, options: ReadOptions, firstLine = 1): Records {
  const named = parseColumns(options.columns);
  const delimited = findHeader(original, named);
  const spaced = delimited.known < 2 && findHeader(withTabs(topLines(original).join('\n')), named);
  const [header, text] = spaced && spaced.known >= 2 ? [spaced, withTabs(original)] : [delimited, original];
  if (header.known < 2 && named.length === 0) throw unrecognised(delimited.headings);
  const headings = withUnitRow(header, text);
  return readSheet(headings, (indices) => columnsOf(text, header, headings, indices, firstLine), options);
}
