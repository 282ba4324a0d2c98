import { InputError, quote, within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { mod } from '../core/maths.ts';
import { chooseName } from '../core/names.ts';
import type { Calendar } from './calendar.ts';
import type { Dates } from './dates.ts';
import type { CalendarSpec, MonthSpec } from './spec.ts';
import type { Run } from './years.ts';

/** How many of a month's days in the week come before its `day`, or undefined if that day is outside the week. */
function placeInMonth(runs: readonly Run[], day: number): number | undefined {
  let left = day - 1;
  let counted = 0;
  for (const { days, inWeek } of runs) {
    if (left < days) return inWeek ? counted + left : undefined;
    left -= days;
    if (inWeek) counted += days;
  }
  return undefined;
}

export function createWeek(
  spec: CalendarSpec & { months: MonthSpec[]; weekdays: string[] },
  dates: Dates,
  parse: (text: string) => number,
): Calendar['weekdayOf'] {
  const { weekdays, knownDay, weekRestarts = 'never' } = spec;
  if (weekdays.length === 0) return () => undefined;
  const indexOf = (name: string) => weekdays.indexOf(chooseName('weekday', name, weekdays));
  const fixedStarts = spec.months.map(({ startsOn }, index) =>
    startsOn === undefined ? undefined : within(['months', index, 'startsOn'], () => indexOf(startsOn)),
  );

  function weekIn(year: number, month: number) {
    const months = dates.monthsOf(year);
    const { runs, weekDaysBefore } = at(months, month - 1);
    const restart = { never: 0, year: at(months, 0).weekDaysBefore, month: weekDaysBefore }[weekRestarts];
    return { year, month, runs, fixedStart: fixedStarts[month - 1], sinceRestart: weekDaysBefore - restart };
  }

  let last: ReturnType<typeof weekIn> | undefined;

  /** The weekday, unwrapped, if every restart of the week were on weekday `shift`. */
  function count(dayNumber: number, shift: number): number | undefined {
    const { year, month, day } = dates.dateOf(dayNumber);
    if (last?.year !== year || last.month !== month) last = weekIn(year, month);
    const place = placeInMonth(last.runs, day);
    return place === undefined ? undefined : place + (last.fixedStart ?? shift + last.sinceRestart);
  }

  function shiftFor({ date, weekday }: { date: string; weekday: string }): number {
    const unshifted = count(parse(date), 0);
    if (unshifted === undefined)
      throw new InputError(`${quote(date)} is outside the week. Give another date.`);
    return indexOf(weekday) - unshifted;
  }

  const shift = knownDay ? within(['knownDay'], () => shiftFor(knownDay)) : 0;
  return (day) => {
    const counted = count(day, shift);
    return counted === undefined ? undefined : mod(counted, weekdays.length);
  };
}
