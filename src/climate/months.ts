/** Earth's months, in which real places' figures come, and where each lies among the seasons. */
import { at } from '../core/lists.ts';
import { mod, sum } from '../core/maths.ts';

export const MONTH_DAYS: readonly number[] = [31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
export const YEAR_DAYS = 365.25;
export const MEAN_MONTH_DAYS = YEAR_DAYS / 12;

/** The days of the year gone when each month starts. */
export const MONTH_STARTS = MONTH_DAYS.map((_, month) => sum(MONTH_DAYS.slice(0, month)));

/** The days of the year gone at midwinter, as the Gregorian calendar has it: mid-January, or mid-July in the south. */
const midwinterDay = (latitudeDeg: number): number => 14.4 + (latitudeDeg < 0 ? YEAR_DAYS / 2 : 0);

export const dayOfYearAt = (seasonPhase: number, latitudeDeg: number): number =>
  mod(seasonPhase * YEAR_DAYS + midwinterDay(latitudeDeg), YEAR_DAYS);

/** The season phase when `share` of a month (0 is January) has gone. */
export function phaseInMonth(month: number, share: number, latitudeDeg: number): number {
  const day = at(MONTH_STARTS, month) + share * at(MONTH_DAYS, month);
  return mod((day - midwinterDay(latitudeDeg)) / YEAR_DAYS, 1);
}

/** The month (0 is January) that holds a day of the year. */
export function monthOfDay(dayOfYear: number): number {
  const month = Math.floor(dayOfYear / 31);
  return month < 11 && dayOfYear >= at(MONTH_STARTS, month + 1) ? month + 1 : month;
}

/** The year's mean of twelve monthly means. */
export const yearlyMean = (months: readonly number[]): number =>
  sum(months.map((value, month) => value * at(MONTH_DAYS, month))) / YEAR_DAYS;
