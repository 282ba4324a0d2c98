/** The figures by which a run of days, real or generated, is judged. */
import { YEAR_DAYS, yearlyMean } from '../../src/climate/months.ts';
import { at, times } from '../../src/core/lists.ts';
import { sum, TAU } from '../../src/core/maths.ts';
import { cos, sin } from '../../src/core/portable.ts';
import { mergeDays } from '../../src/fit/merge.ts';
import { gregorian, type Records } from '../../src/fit/records.ts';
import { lag1Of, meanOf, monthsOf, rainTallies, tally } from '../../src/fit/tallies.ts';

/** Days in rising order, with gaps or without. A missing value is NaN. */
interface DailySeries {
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

/** Daily records, ready for `statisticsOf`. */
export function seriesOf(files: readonly Records[]): DailySeries {
  const { days, values } = mergeDays(files);
  const missing = days.map(() => NaN);
  const { highC = missing, lowC = missing, precipitationMm = missing } = values;
  return { days, highC, lowC, precipitationMm };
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
