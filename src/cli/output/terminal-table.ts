/** A table within a screen's width. Cells wrap between words; failing that it closes up, and failing that it splits. */
import { at, times } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import { plainText } from '../../report/escape.ts';
import { isNumberColumn, type Table } from '../../report/table.ts';
import type { Screen } from './screen.ts';
import { widthOf, wrapLines } from './wrap.ts';

const GAPS = [2, 1];
/** A longer word may be broken. Any two columns then fit the narrowest screen. */
const LONGEST_WORD = 19;

interface Column {
  /** The heading, and then a cell for each row. */
  readonly cells: readonly string[];
  readonly right: boolean;
  readonly least: number;
  readonly most: number;
}

const widest = (texts: readonly string[]) => texts.reduce((most, text) => Math.max(most, widthOf(text)), 1);

function columnOf(table: Table, index: number): Column {
  const cells = [table.headings, ...table.rows].map((row) => plainText(String(row[index] ?? '')));
  const least = Math.min(LONGEST_WORD, widest([...new Set(cells)].flatMap((cell) => cell.split(' '))));
  return { cells, right: isNumberColumn(table, index), least, most: widest(cells) };
}

/** Narrows the widest columns until they fit, if they can. */
function widthsWithin(columns: readonly Column[], room: number): number[] | undefined {
  for (let cap = room; cap > 0; cap--) {
    const widths = columns.map(({ least, most }) => clamp(cap, least, most));
    if (sum(widths) <= room) return widths;
  }
  return undefined;
}

function rowText(columns: readonly Column[], widths: readonly number[], gap: number, row: number): string {
  const cells = columns.map(({ cells }, index) => wrapLines(at(cells, row), at(widths, index)));
  return times(Math.max(...cells.map((cell) => cell.length)), (line) => {
    const padded = columns.map(({ right }, index) => {
      const text = at(cells, index)[line] ?? '';
      const padding = ' '.repeat(Math.max(0, at(widths, index) - widthOf(text)));
      return right ? padding + text : text + padding;
    });
    return `${padded.join(' '.repeat(gap)).trimEnd()}\n`;
  }).join('');
}

/** Each part of a table that is split starts with its first column. */
function partsOf(columns: readonly Column[], screen: Screen): string[] {
  const first = at(columns, 0);
  for (const gap of GAPS) {
    const widths = widthsWithin(columns, screen.columns - gap * (columns.length - 1));
    if (!widths) continue;
    const [heading = '', ...body] = first.cells.map((_, row) => rowText(columns, widths, gap, row));
    return [screen.dim(heading) + body.join('')];
  }
  const half = Math.ceil((columns.length + 1) / 2);
  return [columns.slice(0, half), [first, ...columns.slice(half)]].flatMap((part) => partsOf(part, screen));
}

export function terminalTable(table: Table, screen: Screen): string {
  const columns = table.headings.map((_, index) => columnOf(table, index));
  return [
    ...(table.title ? [screen.bold(screen.paragraph(table.title))] : []),
    ...partsOf(columns, screen),
    ...(table.notes?.length ? [table.notes.map((note) => screen.paragraph(note)).join('')] : []),
  ].join('\n');
}
