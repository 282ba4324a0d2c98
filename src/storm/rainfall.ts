/** A climate's rainfall already counts its storms, so the seed's are drier where they would add much to it. */
import type { Climate } from '../climate/climate.ts';
import { memoWeakly, times } from '../core/lists.ts';
import { clamp, mean, round } from '../core/maths.ts';
import type { StormRules } from './spec.ts';

/** What a storm of full rain adds, on average, to a place that it passes within 600 nautical miles of. */
// prettier-ignore
const ADDED = {
  natural: { cycloneMm: 24,  galeMm: 8,  mostPctOfYear: 2 },
  hex:     { cycloneMm: 170, galeMm: 25, mostPctOfYear: 10 },
};
const LEAST_PCT = 10;

const yearMmOf = memoWeakly(
  (climate: Climate) => 365 * mean(times(12, (month) => climate.normalsAt(month / 12).precipitationMmPerDay)),
);

export function rainPctIn(climate: Climate, rules: StormRules, wintry: boolean): number {
  const { cycloneMm, galeMm, mostPctOfYear } = ADDED[rules];
  const addedMm = climate.storms.perYear * (wintry ? galeMm : cycloneMm);
  return addedMm > 0 ? round(clamp((mostPctOfYear * yearMmOf(climate)) / addedMm, LEAST_PCT, 100)) : 100;
}
