/** The arithmetic of months and leap days. Years here always run through zero; `dates.ts` numbers them. */
import { InputError, quote, within } from '../core/errors.ts';
import { memo } from '../core/lists.ts';
import { sum } from '../core/maths.ts';
import type { Month } from './calendar.ts';
import { MOST, type LeapSpec, type MonthSpec, type YearRule } from './spec.ts';
import { yearCycle, type YearCycle } from './year-rule.ts';

interface Leap {
  readonly cycle: YearCycle;
  readonly days: number;
  readonly inWeek: boolean;
  readonly afterDay: number;
}

/** A run of days in a month that are all in the week, or all outside it. */
export interface Run {
  readonly days: number;
  readonly inWeek: boolean;
}

/** A month as it falls in one year. */
export interface LaidMonth extends Month {
  readonly firstDay: number;
  /** How many days in the week came before it, since year 1 began. */
  readonly weekDaysBefore: number;
  readonly runs: readonly Run[];
}

export interface Years {
  readonly meanDays: number;
  /** How much later than a whole number of mean years a year starts, on average. */
  readonly meanLeadDays: number;
  /** The most days that each month can have. */
  readonly longest: readonly number[];
  firstDayOf(year: number): number;
  yearOf(day: number): number;
  monthsOf(year: number): readonly LaidMonth[];
}

const daysIn = (runs: readonly Run[]): number => sum(runs.map((run) => run.days));

const weekDaysIn = (runs: readonly Run[]): number => daysIn(runs.filter((run) => run.inWeek));

function readMonth({ name, days, festival = false, inWeek = !festival, leap = [] }: MonthSpec) {
  if (name.trim() === '') throw new InputError('a month needs a name.', ['name']);
  if (!Number.isInteger(days) || days < 0 || days > MOST.monthDays)
    throw new InputError(`a month cannot have ${days} days. Give 0 to ${MOST.monthDays}.`, ['days']);

  const readLeap = (given: YearRule | LeapSpec): Leap => {
    const spec = typeof given === 'object' ? given : { every: given };
    const extra = spec.days ?? 1;
    return {
      cycle: yearCycle(spec.every),
      days: extra,
      inWeek: extra < 0 ? inWeek : (spec.inWeek ?? inWeek),
      afterDay: spec.afterDay ?? Infinity,
    };
  };
  const leaps = leap.map((given, index) => within(['leap', index], () => readLeap(given)));
  const shortest = days + daysIn(leaps.filter((each) => each.days < 0));
  if (shortest < 0)
    throw new InputError(`${quote(name)} has ${days} days, so it cannot lose more than that.`, ['leap']);
  const longest = days + daysIn(leaps.filter((each) => each.days > 0));
  return { name, days, festival, inWeek, leaps, shortest, longest };
}

/** A month's days in order, with each leap day that is unlike its neighbours in its place. */
function runsOf(month: Run, leaps: readonly Leap[]): Run[] {
  const { inWeek } = month;
  const plainDays = month.days + daysIn(leaps.filter((leap) => leap.inWeek === inWeek));
  const unlike = leaps.filter((leap) => leap.inWeek !== inWeek).sort((a, b) => a.afterDay - b.afterDay);
  const runs: Run[] = [];
  let laid = 0;
  for (const leap of unlike) {
    const upTo = Math.min(leap.afterDay, plainDays);
    runs.push({ days: upTo - laid, inWeek }, leap);
    laid = upTo;
  }
  return [...runs, { days: plainDays - laid, inWeek }];
}

export function createYears(specs: readonly MonthSpec[]): Years {
  if (specs.length > MOST.months) throw new InputError(`the limit is ${MOST.months} months.`);
  if (specs.flatMap((month) => month.leap ?? []).length > MOST.leapRules)
    throw new InputError(`the limit is ${MOST.leapRules} leap rules.`);
  const months = specs.map((spec, index) => within([index], () => readMonth(spec)));
  if (!months.some((month) => month.shortest > 0))
    throw new InputError('a year needs days. Give a month such as { name: Thaw, days: 30 }.');

  const leaps = months.flatMap((month) => month.leaps);
  const weekLeaps = leaps.filter((leap) => leap.inWeek);
  const commonDays = daysIn(months);
  const commonWeekDays = weekDaysIn(months);
  const meanDays = commonDays + sum(leaps.map((leap) => leap.days * leap.cycle.share));

  const daysBefore = (year: number, common: number, counted: readonly Leap[]) =>
    counted.reduce((days, leap) => days + leap.days * leap.cycle.countBefore(year), (year - 1) * common);
  const firstDayOf = (year: number) => daysBefore(year, commonDays, leaps);

  function yearOf(day: number): number {
    let year = Math.floor(day / meanDays) + 1;
    while (firstDayOf(year) > day) year--;
    while (firstDayOf(year + 1) <= day) year++;
    return year;
  }

  function lay(year: number): LaidMonth[] {
    let firstDay = firstDayOf(year);
    let weekDaysBefore = daysBefore(year, commonWeekDays, weekLeaps);
    return months.map((month) => {
      const due = month.leaps.filter((leap) => leap.cycle.picks(year));
      const runs = due.length > 0 ? runsOf(month, due) : [month];
      const days = daysIn(runs);
      const laid = { name: month.name, festival: month.festival, days, firstDay, weekDaysBefore, runs };
      firstDay += days;
      weekDaysBefore += weekDaysIn(runs);
      return laid;
    });
  }

  return {
    meanDays,
    meanLeadDays: sum(leaps.map((leap) => leap.days * leap.cycle.meanLead)),
    longest: months.map((month) => month.longest),
    firstDayOf,
    yearOf,
    monthsOf: memo(lay, 64),
  };
}
