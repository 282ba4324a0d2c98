/** Stretches of the campaign's calendar: a month, a season or a year. */
import { respelt, type Calendar } from './calendar.ts';
import { MOST } from './spec.ts';
import { InputError } from '../core/errors.ts';
import { at, times } from '../core/lists.ts';
import { chooseName, findName } from '../core/names.ts';
import { capital } from '../core/text.ts';

const PERIOD_KINDS = ['year', 'season', 'month'] as const;

/** About fourteen of Earth's years, and 160 pages. */
export const MOST_DAYS = 5000;
/** A season takes in each month that has at least this share of its days. */
const LEAST_SHARE_IN_SEASON = 0.25;

export interface Days {
  readonly firstDay: number;
  readonly days: number;
}

export interface MonthSpan extends Days {
  readonly name: string;
  readonly year: number;
  readonly festival: boolean;
}

export interface Period extends Days {
  readonly kind: (typeof PERIOD_KINDS)[number];
  /** `1492 DR`, `Winter 1492 DR` or `Ches 1492 DR`. */
  readonly title: string;
  /** Without the year: empty for a whole one. */
  readonly name: string;
  readonly months: readonly MonthSpan[];
}

export const daysOf = ({ firstDay, days }: Days): number[] => times(days, (index) => firstDay + index);

export const lastDayOf = ({ firstDay, days }: Days): number => firstDay + days - 1;

export const middleOf = ({ firstDay, days }: Days): number => firstDay + Math.floor(days / 2);

export const yearName = ({ era }: Calendar, year: number): string => `${year} ${era}`.trim();

export function monthOf(calendar: Calendar, day: number): MonthSpan {
  const date = calendar.dateOf(day);
  const { name, days, festival } = at(calendar.monthsOf(date.year), date.month - 1);
  return { name, days, festival, year: date.year, firstDay: day - date.day + 1 };
}

/** Every month that has one of these days, whole. */
export function monthsOver(calendar: Calendar, span: Days): MonthSpan[] {
  const months: MonthSpan[] = [];
  for (let day = span.firstDay; day <= lastDayOf(span); day = lastDayOf(at(months, months.length - 1)) + 1)
    months.push(monthOf(calendar, day));
  return months;
}

export const yearOf = (calendar: Calendar, day: number): Days =>
  calendar.spanOfYear(calendar.dateOf(day).year);

/** `Ches 1492 DR` */
export const monthTitle = (calendar: Calendar, { name, year }: MonthSpan): string =>
  `${name} ${yearName(calendar, year)}`;

function periodOver(calendar: Calendar, kind: Period['kind'], name: string, months: MonthSpan[]): Period {
  const [first, last] = [at(months, 0), at(months, months.length - 1)];
  const years = (first.year === last.year ? '' : `${first.year}–`) + yearName(calendar, last.year);
  const days = lastDayOf(last) + 1 - first.firstDay;
  return { kind, name, title: `${name} ${years}`.trim(), months, firstDay: first.firstDay, days };
}

function seasonAround(calendar: Calendar, latitudeDeg: number, day: number): Period {
  const name = calendar.seasonName(day, latitudeDeg);
  const farthest = Math.min(calendar.seasonYearDays, MOST_DAYS);
  let [first, last] = [day, day];
  while (last - first < farthest && calendar.seasonName(first - 1, latitudeDeg) === name) first--;
  while (last - first < farthest && calendar.seasonName(last + 1, latitudeDeg) === name) last++;
  const months = monthsOver(calendar, { firstDay: first, days: last - first + 1 }).filter((month) => {
    const shared = Math.min(last, lastDayOf(month)) - Math.max(first, month.firstDay) + 1;
    return shared >= LEAST_SHARE_IN_SEASON * month.days || (month.firstDay <= day && day <= lastDayOf(month));
  });
  return periodOver(calendar, 'season', capital(name), months);
}

function numberedYear(calendar: Calendar, year: number): Days {
  const span = Math.abs(year) <= MOST.years && calendar.spanOfYear(year);
  if (span && calendar.dateOf(span.firstDay).year === year) return span;
  throw new InputError(`this calendar has no year ${year}. Give another.`);
}

/**
 * `wanted` is `year`, `season` or `month`, for the one that holds `day`; a year's number; the name of one of that
 * year's months; or a season's name, for the one that is under way or comes next.
 */
export function periodOf(calendar: Calendar, latitudeDeg: number, day: number, wanted: string): Period {
  const numbered = /^-?\d+$/.test(wanted);
  const year = numbered ? numberedYear(calendar, Number(wanted)) : yearOf(calendar, day);
  const months = monthsOver(calendar, year);
  const kind = numbered ? 'year' : findName(wanted, PERIOD_KINDS);
  if (kind === 'year') return periodOver(calendar, kind, '', months);
  if (kind === 'season') return seasonAround(calendar, latitudeDeg, day);
  const ofMonth = (month: MonthSpan) => periodOver(calendar, 'month', month.name, [month]);
  if (kind === 'month') return ofMonth(monthOf(calendar, day));

  const ahead = daysOf({ firstDay: day, days: Math.min(Math.ceil(calendar.seasonYearDays), MOST_DAYS) });
  const seasons = ahead.map((each) => calendar.seasonName(each, latitudeDeg));
  const names = [...new Set([...PERIOD_KINDS, ...seasons, ...months.map(({ name }) => name)])];
  const name = chooseName('month or season', findName(wanted, names) ?? respelt(wanted), names);
  const month = months.find((each) => each.name === name);
  return month ? ofMonth(month) : seasonAround(calendar, latitudeDeg, day + seasons.indexOf(name));
}

export function refuseTooLong({ days }: Days, mend: string): void {
  if (days > MOST_DAYS) throw new InputError(`that is ${days} days, and the limit is ${MOST_DAYS}. ${mend}`);
}
