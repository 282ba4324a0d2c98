/** Dates to day numbers and back, with years numbered as the calendar numbers them. */
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { twoDigits } from '../core/text.ts';
import type { Calendar, CalendarDate } from './calendar.ts';
import { MOST } from './spec.ts';
import type { LaidMonth, Years } from './years.ts';

export interface Dates extends Pick<
  Calendar,
  'yearAfter' | 'spanOfYear' | 'dateOf' | 'dayOf' | 'numeric' | 'written'
> {
  readonly years: Years;
  monthsOf(year: number): readonly LaidMonth[];
  /** Like `dayOf`, but a day that this year lacks counts on from its month's start, where `dayOf` refuses it. */
  dayNear(date: CalendarDate): number;
}

export function createDates(years: Years, yearZero: boolean): Dates {
  const numbered = (year: number) => (yearZero || year > 0 ? year : year - 1);
  const throughZero = (year: number) => (yearZero || year > 0 ? year : year + 1);
  const monthsOf = (year: number) => years.monthsOf(throughZero(year));

  function monthAround(day: number) {
    if (!Number.isSafeInteger(day)) throw new InputError(`${day} is not a day. Give a date or a day number.`);
    const year = years.yearOf(day);
    const months = years.monthsOf(year);
    const index = months.findLastIndex((month) => month.firstDay <= day);
    const { firstDay, days } = at(months, index);
    return { year: numbered(year), month: index + 1, firstDay, endDay: firstDay + days };
  }

  /** Days mostly come in order, so the last month is kept. */
  let last = { year: 0, month: 0, firstDay: 0, endDay: 0 };

  function dateOf(time: number): CalendarDate {
    const day = Math.floor(time);
    if (!(day >= last.firstDay && day < last.endDay)) last = monthAround(day);
    return { year: last.year, month: last.month, day: day - last.firstDay + 1 };
  }

  function monthOf({ year, month }: CalendarDate): LaidMonth {
    if (!Number.isInteger(year) || Math.abs(year) > MOST.years)
      throw new InputError(`year ${year} is out of reach. Give a year from -${MOST.years} to ${MOST.years}.`);
    if (year === 0 && !yearZero) throw new InputError('this calendar has no year 0. Give year 1 or -1.');
    const months = monthsOf(year);
    const found = months[month - 1];
    if (found) return found;
    throw new InputError(
      `there is no month ${month}. Write year-month-day, with a month from 1 to ${months.length}.`,
    );
  }

  function dayOf(date: CalendarDate): number {
    const { name, days, firstDay } = monthOf(date);
    const { year, day } = date;
    if (Number.isInteger(day) && day >= 1 && day <= days) return firstDay + day - 1;
    if (days === 0) throw new InputError(`there is no ${name} in ${year}. Give a year that has it.`);
    const mend =
      days === 1 ? 'is a single day. Give day 1' : `has ${days} days. Give a day from 1 to ${days}`;
    throw new InputError(`there is no ${day} ${name}: ${name} ${year} ${mend}.`);
  }

  return {
    years,
    monthsOf,
    dateOf,
    dayOf,
    dayNear(date) {
      const possible = date.day >= 1 && date.day <= Math.max(1, years.longest[date.month - 1] ?? 0);
      return possible ? monthOf(date).firstDay + date.day - 1 : dayOf(date);
    },
    yearAfter: (year, count) => numbered(throughZero(year) + count),
    spanOfYear(year) {
      const firstDay = years.firstDayOf(throughZero(year));
      return { firstDay, days: years.firstDayOf(throughZero(year) + 1) - firstDay };
    },
    numeric(dayNumber) {
      const { year, month, day } = dateOf(dayNumber);
      return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
    },
    written(dayNumber) {
      const { year, month, day } = dateOf(dayNumber);
      const { name } = at(monthsOf(year), month - 1);
      return at(years.longest, month - 1) === 1 ? `${name} ${year}` : `${day} ${name} ${year}`;
    },
  };
}
