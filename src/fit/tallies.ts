/** A run of days, added up by calendar month. */
import { HEAVY_DAY_MM, WET_DAY_MM } from '../climate/climate.ts';
import { at, times } from '../core/lists.ts';
import { gregorian } from './records.ts';

/** One calendar month's values, over all years. */
export interface Tally {
  total: number;
  count: number;
}

export const meanOf = ({ total, count }: Tally): number => total / count;

export const monthsOf = (days: readonly number[]): number[] =>
  days.map((day) => gregorian().dateOf(day).month - 1);

/** Adds up each row's value under its month, passing over NaN. */
export function tally(months: readonly number[], valueAt: (row: number) => number): Tally[] {
  const tallies = times(12, () => ({ total: 0, count: 0 }));
  months.forEach((month, row) => {
    const value = valueAt(row);
    if (Number.isNaN(value)) return;
    const into = at(tallies, month);
    into.total += value;
    into.count++;
  });
  return tallies;
}

const atLeast = (mm: number, least: number): number => (Number.isNaN(mm) ? NaN : Number(mm >= least));

/** By month: whether a day is wet, whether it is heavy, and whether a day after a wet one is wet. */
export function rainTallies(days: readonly number[], months: readonly number[], mm: readonly number[]) {
  const followsWet = (row: number) => days[row - 1] === at(days, row) - 1 && at(mm, row - 1) >= WET_DAY_MM;
  return {
    wet: tally(months, (row) => atLeast(at(mm, row), WET_DAY_MM)),
    heavy: tally(months, (row) => atLeast(at(mm, row), HEAVY_DAY_MM)),
    afterWet: tally(months, (row) => (followsWet(row) ? atLeast(at(mm, row), WET_DAY_MM) : NaN)),
  };
}

/** The correlation of each day's departure with the next day's. */
export function lag1Of(days: readonly number[], departures: readonly number[]): number {
  let [products, squares] = [0, 0];
  for (let row = 1; row < days.length; row++) {
    const [before, after] = [at(departures, row - 1), at(departures, row)];
    if (at(days, row) !== at(days, row - 1) + 1 || Number.isNaN(before + after)) continue;
    products += before * after;
    squares += (before * before + after * after) / 2;
  }
  return products / squares;
}
