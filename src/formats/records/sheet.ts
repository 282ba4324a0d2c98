/** Records from any table whose columns have been chosen: a row an hour, a day or a month. */
import { InputError, quote } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import { chooseName } from '../../core/names.ts';
import { type Origin, QUANTITIES, type Records } from '../../fit/records.ts';
import { type Column, numbersOf, rowsWhere } from './cells.ts';
import { chooseColumns, parseColumns, type ReadOptions } from './choose.ts';
import type { Role } from './headings.ts';
import { areReadings, daysFrom } from './hourly.ts';
import { columnOf, type Sheet, valuesOf } from './quantities.ts';
import { hoursIn, timesOf } from './row-times.ts';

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
  const { kind, times: all } = timesOf(station, notes);
  const dated = rowsWhere(all, (time) => !Number.isNaN(time));
  if (dated.length === 0) throw new InputError('there are headings, but no dated rows under them.');
  const sheet = dated.length < all.length ? withRows(station, dated) : station;
  const rows = dated.map((row) => at(all, row));
  const values = valuesOf(sheet, kind, options, notes);
  const hours = hoursIn(sheet).map((hour, row) => 24 * at(rows, row) + hour);
  const rainIsRate = /rate|(\/|per )h/i.test(columnOf(sheet, 'precipitationMm')?.heading ?? '');
  const isHourly = kind === 'daily' && areReadings(rows, hours);
  const figures = isHourly ? daysFrom({ hours, values, rainIsRate }, notes) : { rows, values };
  return { kind, ...figures, notes, ...originOf(sheet) };
}

export function unrecognised(headings: readonly string[]): InputError {
  const seen = headings.slice(0, 8).map(quote).join(', ');
  return new InputError(
    `no heading is recognised as a high, a low or precipitation among ${seen}. Name the columns (--columns), as in: date=…,high=…,low=…,precipitation=…`,
  );
}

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
    const isWanted = (_: string, row: number) => columns.some(({ cells }) => cells[row]?.trim() === name);
    return withRows(sheet, rowsWhere(labels.cells, isWanted));
  }
  const names = stationsIn(labels);
  if (new Set(names.map((name) => name.toLowerCase())).size <= 1) return sheet;
  throw new InputError(
    `this holds ${names.length} stations, such as ${names.slice(0, 3).map(quote).join(', ')}. Choose a station (--station).`,
  );
}

function originOf(sheet: Sheet): Origin {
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
