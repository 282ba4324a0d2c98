/** The figures by which a run of days, real or generated, is judged. */
import { YEAR_DAYS, yearlyMean } from '../climate/months.ts';
import { at, times } from '../core/lists.ts';
import { cos, sin, sum, TAU } from '../core/maths.ts';
import { gregorian } from './records.ts';

export const WET_DAY_MM = 1;
export const HEAVY_DAY_MM = 10;

/** Days in rising order, with gaps or without. A missing value is NaN. */
export interface DailySeries {
  /** Gregorian day numbers. */
  readonly days: readonly number[];
  readonly highC: readonly number[];
  readonly lowC: readonly number[];
  readonly precipitationMm: readonly number[];
}

export interface Statistics {
  /** Of the high's departure from a three-harmonic yearly fit. */
  readonly highSdC: number;
  readonly highLag1: number;
  readonly wetShare: number;
  readonly wetAfterWet: number;
  readonly yearMm: number;
  readonly heavyDayShare: number;
  /** January first. */
  readonly monthlyHighC: readonly number[];
  readonly monthlyLowC: readonly number[];
}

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

/** What is left of some values after a least-squares fit of a mean and three yearly harmonics. */
function harmonicDepartures(days: readonly number[], values: readonly number[]): number[] {
  const rows = times(days.length, (row) => row).filter((row) => !Number.isNaN(values[row]));
  const angles = rows.map((row) => TAU * gregorian().seasonPhase(at(days, row) + 0.5, 0));
  const waves = [1, 2, 3].flatMap((turns) =>
    [cos, sin].map((wave) => angles.map((angle) => wave(turns * angle))),
  );
  const left = rows.map((row) => at(values, row));
  const dot = (a: number[], b: number[]) => a.reduce((total, value, row) => total + value * at(b, row), 0);
  // Gram-Schmidt: take each term out of the later terms, and out of the values.
  [rows.map(() => 1), ...waves].forEach((term, index) => {
    const size = dot(term, term);
    for (const later of [...waves.slice(index), left]) {
      const share = dot(later, term) / size;
      later.forEach((value, row) => (later[row] = value - share * at(term, row)));
    }
  });
  const departures = days.map(() => NaN);
  rows.forEach((row, index) => (departures[row] = at(left, index)));
  return departures;
}

/** Each figure is taken by calendar month and weighted by the month's length, so that gaps in one season do not bias it. */
export function statisticsOf({ days, highC, lowC, precipitationMm }: DailySeries): Statistics {
  const months = monthsOf(days);
  const means = (values: readonly number[]) => tally(months, (row) => at(values, row)).map(meanOf);
  const departures = harmonicDepartures(days, highC);
  const { wet, heavy, afterWet } = rainTallies(days, months, precipitationMm);
  const paired = wet.map((month, index) => (at(afterWet, index).count > 0 ? meanOf(month) : 0));
  const wetAgain = paired.map((share, month) => share && share * meanOf(at(afterWet, month)));
  return {
    highSdC: Math.sqrt(yearlyMean(means(departures.map((departure) => departure * departure)))),
    highLag1: lag1Of(days, departures),
    wetShare: yearlyMean(wet.map(meanOf)),
    wetAfterWet: sum(paired) > 0 ? yearlyMean(wetAgain) / yearlyMean(paired) : 0,
    yearMm: YEAR_DAYS * yearlyMean(means(precipitationMm)),
    heavyDayShare: yearlyMean(heavy.map(meanOf)),
    monthlyHighC: means(highC),
    monthlyLowC: means(lowC),
  };
}
