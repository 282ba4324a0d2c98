/** Records from any table whose columns have been chosen: a row a day, or a row a month. */
import { InputError, quote } from '../../core/errors.ts';
import { at, times } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import { chooseName } from '../../core/names.ts';
import { QUANTITIES, type Records } from '../../fit/records.ts';
import { type Column, numbersOf, reportUnreadable } from './cells.ts';
import { chooseColumns, parseColumns, type ReadOptions } from './choose.ts';
import { type Dated, dateInYear, datesOf, dayNumberOf, monthNamed } from './dates.ts';
import type { Role } from './headings.ts';
import { type Sheet, valuesOf } from './quantities.ts';

/** `columnsAt` is asked once, for the columns that are wanted, so that a wide file's others need never be kept. */
export function readSheet(
  headings: readonly string[],
  columnsAt: (indices: number[]) => Column[],
  options: ReadOptions,
): Records {
  const choices = [...chooseColumns(headings, parseColumns(options.columns))];
  if (!choices.some(([role]) => QUANTITIES.some((quantity) => quantity === role)))
    throw unrecognised(headings);
  const columns = columnsAt(choices.flatMap(([, { indices }]) => indices));
  const chosen = new Map(
    choices.map(([role, { indices, unit }]) => [role, { unit, columns: columns.splice(0, indices.length) }]),
  );
  const notes: string[] = [];
  const station = oneStation({ headings, chosen }, options.station);
  const { kind, times } = timesOf(station, notes);
  const dated = times.flatMap((time, row) => (Number.isNaN(time) ? [] : [row]));
  if (dated.length === 0) throw new InputError('there are headings, but no dated rows under them.');
  const sheet = withRows(station, dated);
  const rows = dated.map((row) => at(times, row));
  return { kind, rows, values: valuesOf(sheet, kind, options, notes), notes, ...whereaboutsOf(sheet) };
}

export function unrecognised(headings: readonly string[]): InputError {
  const seen = headings.slice(0, 8).map(quote).join(', ');
  return new InputError(
    `no heading is recognised as a high, a low or precipitation among ${seen}. Name them: --columns date=…,high=…,low=…,precipitation=…`,
  );
}

const columnOf = ({ chosen }: Sheet, role: Role): Column | undefined => chosen.get(role)?.columns[0];

function withRows(sheet: Sheet, rows: readonly number[]): Sheet {
  const narrowed = (column: Column): Column => ({
    heading: column.heading,
    cells: rows.map((row) => at(column.cells, row)),
    lineOf: (row) => column.lineOf(at(rows, row)),
  });
  const entries = [...sheet.chosen].map(
    ([role, each]) => [role, { ...each, columns: each.columns.map(narrowed) }] as const,
  );
  return { ...sheet, chosen: new Map(entries) };
}

/** A value that fills fewer rows than this is a footnote or a repeated heading, not a station. */
const LEAST_STATION_ROWS = 12;

function oneStation(sheet: Sheet, wanted: string | undefined): Sheet {
  const columns = [columnOf(sheet, 'name'), columnOf(sheet, 'station')].filter(
    (column) => column !== undefined,
  );
  const stationsIn = ({ cells, heading }: Column) => {
    const counts = new Map<string, number>();
    for (const cell of cells) counts.set(cell.trim(), (counts.get(cell.trim()) ?? 0) + 1);
    return [...counts]
      .filter(([name, count]) => name && name !== heading && count >= LEAST_STATION_ROWS)
      .map(([name]) => name);
  };
  const [labels] = columns;
  if (!labels) return sheet;
  if (wanted !== undefined) {
    const name = chooseName('station', wanted, columns.flatMap(stationsIn));
    const isWanted = (row: number) => columns.some(({ cells }) => cells[row]?.trim() === name);
    return withRows(sheet, times(labels.cells.length, (row) => row).filter(isWanted));
  }
  const names = stationsIn(labels);
  if (new Set(names.map((name) => name.toLowerCase())).size <= 1) return sheet;
  throw new InputError(
    `this holds ${names.length} stations, such as ${names.slice(0, 3).map(quote).join(', ')}. Choose one with --station.`,
  );
}

/** The dates of the rows, and the column to blame for a bad one. */
function datesIn(sheet: Sheet, notes: string[]): [Column, (Dated | undefined)[]] {
  const [date, year, month, day] = (['date', 'year', 'month', 'day'] as const).map((role) =>
    columnOf(sheet, role),
  );
  // "Date" may hold only the day of the month, and "day" the day of the week.
  const dayOfMonth = [day, date].find((column) =>
    column?.cells.some((cell) => /^\s*\d\d?(\.0)?\s*$/.test(cell)),
  );
  if (year && month && dayOfMonth) {
    const [years, days] = [numbersOf(year).values, numbersOf(dayOfMonth).values];
    const dateAt = (cell: string, row: number) => ({
      year: at(years, row),
      month: monthNamed(cell) || Number(cell),
      day: days[row],
    });
    return [dayOfMonth, month.cells.map(dateAt)];
  }
  const dayOfYear = columnOf(sheet, 'dayOfYear');
  if (year && dayOfYear && !date) {
    const years = numbersOf(year).values;
    return [dayOfYear, numbersOf(dayOfYear).values.map((count, row) => dateInYear(at(years, row), count))];
  }
  const column = date ?? day ?? month;
  if (!column)
    throw new InputError('no column is recognised as the date or the month. Name it: --columns date=…');
  const repeats = column.cells.filter(
    (cell, row) => cell === column.cells[row - 1] && year?.cells[row] === year?.cells[row - 1],
  );
  if (column === month && repeats.length > column.cells.length / 2) {
    throw new InputError(
      'each month has many rows, but no column is recognised as the day. Name it: --columns day=…',
    );
  }
  return [column, datesOf(column, notes)];
}

/** Each row's day number or month. Rows of totals, footnotes and repeated headings have neither. */
function timesOf(sheet: Sheet, notes: string[]): { kind: Records['kind']; times: number[] } {
  const [column, dates] = datesIn(sheet, notes);
  const isMonthly = dates.every((date) => !date?.day || date.day === 1);
  const monthOf = ({ month }: Dated) => (month >= 1 && month <= 12 ? month - 1 : NaN);
  const times = dates.map((date) => (date ? (isMonthly ? monthOf(date) : dayNumberOf(date)) : NaN));
  const lacksMonths = isMonthly && new Set(times.filter((time) => time >= 0)).size < 12;
  const isMeantAsOne = (cell: string) =>
    (lacksMonths ? /^(?!\s*(year|annual|total|$))/i : /^\s*\d/).test(cell);
  const faulty = times.flatMap((time, row) =>
    Number.isNaN(time) && isMeantAsOne(at(column.cells, row)) ? [row] : [],
  );
  reportUnreadable(
    column,
    faulty,
    isMonthly ? 'a month, such as January or 1' : 'a date, such as 2020-01-31',
    notes,
  );
  return { kind: isMonthly ? 'monthly' : 'daily', times };
}

function whereaboutsOf(sheet: Sheet): Pick<Records, 'name' | 'latitudeDeg' | 'heightM'> {
  const firstNumber = (role: Role, most: number) => {
    const column = columnOf(sheet, role);
    return (
      column &&
      numbersOf({ ...column, cells: column.cells.slice(0, 12) }).values.find(
        (value) => Math.abs(value) <= most,
      )
    );
  };
  const [latitudeDeg, heightM] = [firstNumber('latitude', 90), firstNumber('height', 9000)];
  return {
    name: (columnOf(sheet, 'name') ?? columnOf(sheet, 'station'))?.cells[0]?.trim() || undefined,
    latitudeDeg: latitudeDeg && round1(latitudeDeg),
    heightM: heightM && round(heightM),
  };
}

/** Records from columns that are already in hand. */
export function readColumns(columns: readonly Column[], options: ReadOptions): Records {
  const headings = columns.map(({ heading }) => heading);
  return readSheet(headings, (indices) => indices.map((index) => at(columns, index)), options);
}
