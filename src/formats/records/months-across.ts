/** A table with the months across the top, such as a Wikipedia climate box that was copied from the page. */
import Papa from 'papaparse';
import { MONTH_NAMES } from '../../calendar/built-in.ts';
import { at } from '../../core/lists.ts';
import type { Records } from '../../fit/records.ts';
import { type Column, lineAt } from './cells.ts';
import type { ReadOptions } from './choose.ts';
import { cellsOf, DELIMITERS, topLines } from './csv.ts';
import { monthNamed } from './dates.ts';
import { readColumns } from './sheet.ts';

const MONTHS_IN_A_ROW = new RegExp(
  MONTH_NAMES.map((name) => `\\b${name.slice(0, 3)}[a-z]{0,6}`).join('[^a-z\\d]{1,20}'),
  'i',
);

/** The same figure in the other units, which a browser may put on a line of its own. */
const SECOND_UNITS = /\s{0,4}\((?:[-−–]?[\d.,]+|trace|[—–-])\)/gi;

const FIGURE = /^([-−–+]?[\d.,]+|[—–-]|trace|n\/?a)$/i;

/** The months of a table, as its first column. */
export const MONTH_COLUMN: Column = { heading: 'month', cells: MONTH_NAMES, lineOf: () => 1 };

export const hasMonthsAcross = (text: string): boolean => MONTHS_IN_A_ROW.test(topLines(text).join('\n'));

/** A label and its twelve figures. */
type Row = readonly [label: string, figures: readonly string[]];

function delimitedRows(body: string, heading: string, delimiter: string): Row[] {
  const january = Math.max(
    1,
    cellsOf(heading, delimiter).findIndex((cell) => monthNamed(cell) === 1),
  );
  const { data } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  return data.map((cells) => [cells.slice(0, january).join(' ').trim(), cells.slice(january, january + 12)]);
}

/** With only spaces or line breaks between cells, a row is some words and then at least twelve figures. */
function spacedRows(body: string): Row[] {
  const rows: Row[] = [];
  const words: string[] = [];
  let figures: string[] = [];
  for (const word of [...body.split(/\s+/), 'end']) {
    if (FIGURE.test(word)) {
      figures.push(word);
      continue;
    }
    if (figures.length >= 12) rows.push([words.splice(0).join(' '), figures.slice(0, 12)]);
    else words.push(...figures);
    if (words.length > 0 || !/^(year|annual)?$/i.test(word)) words.push(word);
    figures = [];
  }
  return rows;
}

export function readMonthsAcross(text: string, options: ReadOptions): Records {
  const found = MONTHS_IN_A_ROW.exec(text);
  const [start, end] = [found?.index ?? 0, (found?.index ?? 0) + (found?.[0].length ?? 0)];
  const heading = text.slice(text.lastIndexOf('\n', start) + 1, end);
  const body = text.slice(end).replace(SECOND_UNITS, '');
  const delimiter = DELIMITERS.find((each) => heading.split(each).length >= 12);
  const rows = delimiter ? delimitedRows(body, heading, delimiter) : spacedRows(body);
  const lineOf = (label: string) => lineAt(text, Math.max(start, text.indexOf(label, end)));
  const columns = rows
    .filter(([, figures]) => figures.length === 12)
    .map(([label, cells]) => ({ heading: label, cells, lineOf: () => lineOf(at(label.split(' ('), 0)) }));
  const name = /climate data for ([^\n\t(,]+)/i.exec(text.slice(0, start))?.[1]?.trim();
  return { ...readColumns([MONTH_COLUMN, ...columns], options), name };
}
