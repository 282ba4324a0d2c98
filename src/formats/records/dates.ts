/** Dates as records spell them. Whether the day or the month comes first is settled by the whole column. */
import { MONTH_NAMES } from '../../calendar/built-in.ts';
import type { CalendarDate } from '../../calendar/calendar.ts';
import { InputError, quote } from '../../core/errors.ts';
import { memo } from '../../core/lists.ts';
import { mod } from '../../core/maths.ts';
import { gregorian } from '../../fit/records.ts';
import type { Column } from './cells.ts';

const NAMES = MONTH_NAMES.map((name) => name.toLowerCase());

/** The month, from 1, that is called `Sep`, `Sept.` or `September`; else 0. */
export function monthNamed(word: string): number {
  const start = word.trim().toLowerCase().replace(/\.$/, '');
  return start.length < 3 ? 0 : 1 + NAMES.findIndex((name) => name.startsWith(start));
}

/** A date with no day stands for a whole month. */
export type Dated = Omit<CalendarDate, 'day'> & { readonly day?: number };

/** Two numbers before a year, in an order that is not yet known. */
interface Unordered {
  readonly first: number;
  readonly second: number;
  readonly year: number;
}

/** The century moves no day within its year, so a wrong one does no harm. */
const fullYear = (digits: string): number =>
  Number(digits) + (digits.length > 2 ? 0 : Number(digits) < 50 ? 2000 : 1900);

const TIME_OF_DAY = /(?:^|t|[\s,]+)(\d\d?):(\d\d)(.*)$/i;
/** A spreadsheet's count of days, with the time as a fraction. */
const DAY_COUNT = /^(\d{5})[.,](\d+)$/;
const SECONDS_A_DAY = 86_400;

const newYearsDay = memo((year: number) => gregorian().dayOf({ year, month: 1, day: 1 }));

function readDigits(digits: string): Dated | undefined {
  const part = (from: number, to: number) => Number(digits.slice(from, to));
  if (digits.length === 8) return { year: part(0, 4), month: part(4, 6), day: part(6, 8) };
  if (digits.length === 6) return { year: part(0, 4), month: part(4, 6) };
  // A spreadsheet's count of days, or Unix seconds at a local midnight.
  if (digits.length === 5) return gregorian().dateOf(newYearsDay(1900) - 2 + Number(digits));
  if (digits.length < 9 || digits.length > 10) return undefined;
  return gregorian().dateOf(newYearsDay(1970) + Math.round(Number(digits) / SECONDS_A_DAY));
}

const withoutTime = (cell: string): string =>
  cell.trim().slice(0, 60).replace(TIME_OF_DAY, '').replace(DAY_COUNT, '$1');

function readDate(written: string): Dated | Unordered | undefined {
  const text = written.replace(/^(\d+)[.,]0$/, '$1');
  const [a, b, c, ...more] = text.match(/\d+/g) ?? [];
  const month = text
    .match(/[a-z]{3,}/gi)
    ?.map(monthNamed)
    .find(Boolean);
  if (more.length > 0) return undefined;
  if (month) {
    if (a === undefined || b === undefined) return { year: Number(a ?? 0), month };
    return a.length === 4
      ? { year: Number(a), month, day: Number(b) }
      : { year: fullYear(b), month, day: Number(a) };
  }
  if (a === undefined || /[a-z]{4}/i.test(text)) return undefined;
  if (b === undefined) return a.length <= 2 ? { year: 0, month: Number(a) } : readDigits(a);
  if (a.length === 4)
    return { year: Number(a), month: Number(b), day: c === undefined ? undefined : Number(c) };
  if (c === undefined) return b.length === 4 ? { year: Number(b), month: Number(a) } : undefined;
  return { first: Number(a), second: Number(b), year: fullYear(c) };
}

/** The hours from the midnight of a cell's date to its time, or NaN if it gives none. */
export function hourIn(cell: string): number {
  const text = cell.trim().slice(0, 60);
  if (/^\d{9,10}$/.test(text))
    return (mod(Number(text) + SECONDS_A_DAY / 2, SECONDS_A_DAY) - SECONDS_A_DAY / 2) / 3600;
  const fraction = DAY_COUNT.exec(text)?.[2];
  if (fraction) return Math.round(24 * 60 * Number(`0.${fraction}`)) / 60;
  const [, hours, minutes, rest = ''] = TIME_OF_DAY.exec(text) ?? [];
  const half = /\b([ap])\.?m\b/i.exec(rest.replace(/^:\d+/, ''))?.[1]?.toLowerCase();
  return (half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)) + Number(minutes) / 60;
}

const isUnordered = (date: Dated | Unordered | undefined): date is Unordered =>
  date !== undefined && 'first' in date;

export function datesOf(column: Column, notes: string[]): (Dated | undefined)[] {
  // The rows of one day come together, and share its date.
  let last: { text: string; date: ReturnType<typeof readDate> } | undefined;
  const dates = column.cells.map((cell) => {
    const text = withoutTime(cell);
    if (last?.text !== text) last = { text, date: readDate(text) };
    return last.date;
  });
  const rowWhere = (test: (date: Unordered) => boolean) =>
    dates.findIndex((date) => isUnordered(date) && test(date));
  const example = (row: number) => `${quote(column.cells[row] ?? '')} (line ${column.lineOf(row)})`;
  const [any, dayFirst, monthFirst] = [
    rowWhere(() => true),
    rowWhere(({ first }) => first > 12),
    rowWhere(({ second }) => second > 12),
  ];
  const mend = 'Write the dates with the year first, as 2020-01-31.';
  if (dayFirst >= 0 && monthFirst >= 0) {
    throw new InputError(
      `the date ${example(dayFirst)} has its day first, but ${example(monthFirst)} its month. ${mend}`,
    );
  }
  if (any >= 0 && dayFirst < 0 && monthFirst < 0) {
    throw new InputError(
      `the date ${example(any)} is ambiguous: its day or its month could come first. ${mend}`,
    );
  }
  if (any >= 0) notes.push(`Dates have the ${dayFirst >= 0 ? 'day' : 'month'} first.`);
  return dates.map((date) => {
    if (!isUnordered(date)) return date;
    const { first, second, year } = date;
    return dayFirst >= 0 ? { year, month: second, day: first } : { year, month: first, day: second };
  });
}

const monthSpan = memo((months: number) => {
  const [year, month] = [Math.floor(months / 12), (months % 12) + 1];
  return {
    firstDay: gregorian().dayOf({ year, month, day: 1 }),
    days: gregorian().monthsOf(year)[month - 1]?.days ?? 0,
  };
}, 10_000);

/** The day number of a date, or NaN if there is no such date. */
export function dayNumberOf({ year, month, day = NaN }: Dated): number {
  if (!(year >= 1 && year <= 9999 && month >= 1 && month <= 12 && Number.isInteger(year + month + day)))
    return NaN;
  const { firstDay, days } = monthSpan(year * 12 + month - 1);
  return day >= 1 && day <= days ? firstDay + day - 1 : NaN;
}

/** The date of a year's `count`th day, if it has one. */
export function dateInYear(year: number, count: number): Dated | undefined {
  const day = dayNumberOf({ year, month: 1, day: 1 }) + count - 1;
  const date = Number.isInteger(day) && count <= 366 && count >= 1 ? gregorian().dateOf(day) : undefined;
  return date?.year === year ? date : undefined;
}
