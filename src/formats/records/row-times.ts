/** When each row of a table is, from whichever columns give its date. */
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Records } from '../../fit/records.ts';
import { type Column, numbersOf, reportUnreadable, rowsWhere } from './cells.ts';
import { type Dated, dateInYear, datesOf, dayNumberOf, hourIn, monthNamed } from './dates.ts';
import { columnOf, type Sheet } from './quantities.ts';

/** Whether a column holds the time of day alone: `14:00`, `14` or `1400`. */
const isClock = ({ cells }: Column): boolean =>
  /^\s*\d\d?(:\d\d|\s*$|00\s*$)/.test(cells.find((cell) => /\d/.test(cell)) ?? '');

function clockHours(cells: readonly string[]): number[] {
  const numbers = cells.map((cell) => (cell.includes(':') ? hourIn(cell) : parseFloat(cell)));
  return numbers.some((each) => each >= 2000 && each <= 2400)
    ? numbers.map((each) => Math.floor(each / 100) + (each % 100) / 60)
    : numbers;
}

/** Each row's hours from the midnight of its date. A date with no time is at midnight, as spreadsheets write it. */
export function hoursIn(sheet: Sheet): number[] {
  const [hour, time, date] = (['hour', 'time', 'date'] as const).map((role) => columnOf(sheet, role));
  const clock = [hour, time].find((column) => column && isClock(column));
  return clock ? clockHours(clock.cells) : ((time ?? date)?.cells.map((cell) => hourIn(cell) || 0) ?? []);
}

/** The dates of the rows, and the column to blame for a bad one. */
function datesIn(sheet: Sheet, notes: string[]): [Column, (Dated | undefined)[]] {
  const [year, month, day, time] = (['year', 'month', 'day', 'time'] as const).map((role) =>
    columnOf(sheet, role),
  );
  const date = columnOf(sheet, 'date') ?? (time && month && isClock(time) ? undefined : time);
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
    throw new InputError(
      'no column is recognised as the date or the month. Name the column (--columns), as in: date=…',
    );
  const repeats = column.cells.filter(
    (cell, row) => cell === column.cells[row - 1] && year?.cells[row] === year?.cells[row - 1],
  );
  if (column === month && repeats.length > column.cells.length / 2) {
    throw new InputError(
      'each month has many rows, but no column is recognised as the day. Name the column (--columns), as in: day=…',
    );
  }
  return [column, datesOf(column, notes)];
}

/** Each row's day number or month. Rows of totals, footnotes and repeated headings have neither. */
export function timesOf(sheet: Sheet, notes: string[]): { kind: Records['kind']; times: number[] } {
  const [column, dates] = datesIn(sheet, notes);
  const isMonthly = dates.every((date) => !date?.day || date.day === 1);
  const monthOf = ({ month }: Dated) => (month >= 1 && month <= 12 ? month - 1 : NaN);
  const times = dates.map((date) => (date ? (isMonthly ? monthOf(date) : dayNumberOf(date)) : NaN));
  const lacksMonths = isMonthly && new Set(times.filter((time) => time >= 0)).size < 12;
  const isMeantAsOne = (cell: string) =>
    (lacksMonths ? /^(?!\s*(year|annual|total|$))/i : /^\s*\d/).test(cell);
  const faulty = rowsWhere(times, (time, row) => Number.isNaN(time) && isMeantAsOne(at(column.cells, row)));
  reportUnreadable(
    column,
    faulty,
    isMonthly ? 'a month, such as January or 1' : 'a date, such as 2020-01-31',
    notes,
  );
  return { kind: isMonthly ? 'monthly' : 'daily', times };
}
