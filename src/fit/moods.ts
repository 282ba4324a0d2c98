/** What only daily records can tell: how far the weather strays from its means, and how long it stays there. */
import { resolveCurve } from '../climate/curve.ts';
import { YEAR_DAYS, yearlyMean } from '../climate/months.ts';
import type { ClimateSpec } from '../climate/spec.ts';
import { at } from '../core/lists.ts';
import { clamp, lerp, round, round1, round2, sum } from '../core/maths.ts';
import { gregorian } from './records.ts';
import { lag1Of, meanOf, rainTallies, tally, type Tally } from './tallies.ts';

/** With fewer days than this, an estimate from the means is better than a measurement. */
const LEAST_DAYS = 200;
const LEAST_WET_DAYS = 10;

/** A month with few days leans on a wider figure, which counts as this many. */
const PRIOR_DAYS = 20;

const leaning = ({ total, count }: Tally, prior: number): number =>
  (total + PRIOR_DAYS * prior) / (count + PRIOR_DAYS);

const pooled = (tallies: readonly Tally[]): Tally => ({
  total: sum(tallies.map(({ total }) => total)),
  count: sum(tallies.map(({ count }) => count)),
});

/** Days in rising order, with the month of each. */
export interface Run {
  readonly days: readonly number[];
  readonly months: readonly number[];
}

/** Departures are taken from the very curve that the climate will follow, so that nothing is counted twice. */
export function temperatureMoods(
  { days, months }: Run,
  dailyC: readonly number[],
  monthlyC: number[],
): ClimateSpec {
  const usual = resolveCurve(monthlyC);
  const departures = days.map((day, row) => at(dailyC, row) - usual(gregorian().seasonPhase(day + 0.5, 0)));
  const squares = tally(months, (row) => at(departures, row) * at(departures, row));
  if (pooled(squares).count < LEAST_DAYS) return {};
  const highSdC = squares.map((month, index) => {
    const season = pooled([at(squares, (index + 11) % 12), month, at(squares, (index + 1) % 12)]);
    return round2(Math.sqrt(leaning(month, meanOf(season.count > 0 ? season : pooled(squares)))));
  });
  const lag1 = lag1Of(days, departures);
  return Number.isNaN(lag1) ? { highSdC } : { highSdC, highLag1: round2(clamp(lag1, 0, 0.98)) };
}

export function rainMoods(
  { days, months }: Run,
  mm: readonly number[],
  wetShares: readonly number[],
): ClimateSpec {
  const { heavy, afterWet } = rainTallies(days, months, mm);
  const { total, count } = pooled(afterWet);
  if (pooled(heavy).count < LEAST_DAYS || count < LEAST_WET_DAYS) return {};
  const byChance = sum(afterWet.map((month, index) => month.count * at(wetShares, index)));
  const clustering = count > byChance ? Math.max(0, (total - byChance) / (count - byChance)) : 0;
  const heavyShare = yearlyMean(heavy.map(meanOf));
  return {
    wetAfterWetPct: afterWet.map((month, index) =>
      round(100 * leaning(month, lerp(at(wetShares, index), 1, clustering))),
    ),
    ...(!Number.isNaN(heavyShare) && { heavyDaysPerYear: Math.min(365, round1(YEAR_DAYS * heavyShare)) }),
  };
}
