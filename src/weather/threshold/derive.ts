/** Thresholds that give a climate's wet days, and the mix of rain that they bring. House rules, all of it. */
import type { Normals } from '../../climate/climate.ts';
import { at } from '../../core/lists.ts';
import { clamp, lerp } from '../../core/maths.ts';
import { ln } from '../../core/portable.ts';
import type { Bases } from './accumulator.ts';
import { humidityAfter, RAIN_TYPES, rainTypeOf, RECOVERY_BONUS, recoveryOf, scoreOf } from './rain.ts';

// prettier-ignore
export const LASTS = {
  threshold: [0,    1,    2,    3,    4,    6,    8,    12,   18,   27,   40,   60,    100,   200,   400,   1000],
  // The mean days until the total passes it, over 300,000 days of dice.
  days:      [1.34, 1.76, 2.42, 3.13, 3.74, 4.71, 5.44, 6.49, 7.49, 8.50, 9.49, 10.49, 11.77, 13.46, 15.17, 17.44],
  // The share of those spells that are over in one day.
  oneDay:    [0.85, 0.67, 0.40, 0.17, 0.06, 0.00, 0.00, 0,    0,    0,    0,    0,     0,     0,     0,     0],
};

/** Reads one row of `LASTS` against the other. */
function readAcross(from: readonly number[], to: readonly number[], value: number): number {
  const above = from.findIndex((each, index) => index > 0 && each >= value);
  if (above < 0) return at(to, to.length - 1);
  const share = (value - at(from, above - 1)) / (at(from, above) - at(from, above - 1));
  return lerp(at(to, above - 1), at(to, above), Math.max(share, 0));
}

const daysUnder = (threshold: number): number => readAcross(LASTS.threshold, LASTS.days, threshold);

const thresholdLasting = (days: number): number => readAcross(LASTS.days, LASTS.threshold, days);

/** The total grows by half each day, so ten times this threshold would add only six fair days. */
const MOST_LONG = 100;

const SAMPLES = 64;

/** Spreads the samples evenly over (0, 1), in an order that each odd `stride` shuffles differently. */
const spread = (sample: number, stride: number): number => (((sample * stride) % SAMPLES) + 0.5) / SAMPLES;

/** Many spells are over in a day, and the rest tail off geometrically. */
function spellLength(meanDays: number, luck: number): number {
  const longerShare = 1 - readAcross(LASTS.days, LASTS.oneDay, meanDays);
  if (luck >= longerShare) return 1;
  return 2 + Math.floor(ln(luck / longerShare) / ln(1 - longerShare / (meanDays - 1)));
}

/** How weather goes, on average, at one time of year. */
export interface Rhythm extends Bases {
  /** The share of spells that bring rain. The rest pass as cloud and wind. */
  readonly rainingShare: number;
  /** The share of all days with each type of rain. */
  readonly typeShares: readonly number[];
}

interface Pace {
  readonly fairDays: number;
  readonly wetDays: number;
  readonly rainingShare: number;
}

/** Follows the humidity through a run of typical spells, which is far quicker than rolling their days. */
function sampleSpells({ fairDays, wetDays, rainingShare }: Pace, seasonalPct: number, wetSeason: boolean) {
  const daysByType = RAIN_TYPES.map(() => 0);
  const daysBetween = (fairDays + wetDays) / rainingShare - wetDays;
  let humidityPct = seasonalPct;
  let unrecovered = 0;
  let allDays = 0;
  for (let spell = 0; spell < SAMPLES; spell++) {
    const days = spellLength(wetDays, spread(spell, 39));
    const score = scoreOf({ humidityPct, seasonalPct, days, wetSeason });
    const rain = rainTypeOf(score, 1 + Math.floor(8 * spread(spell, 27)), wetSeason);
    daysByType[rain.type - 1] = at(daysByType, rain.type - 1) + days;
    allDays += days;
    for (let day = 0; day < days; day++) humidityPct = humidityAfter(rain, humidityPct);
    const recoveryDays = 1 + (daysBetween - 1) * (0.5 + spread(spell, 19));
    humidityPct = Math.min(humidityPct + recoveryOf(wetSeason) * recoveryDays, seasonalPct);
    if (humidityPct < seasonalPct) unrecovered++;
  }
  const wetShare = wetDays / (wetDays + daysBetween);
  return {
    typeShares: daysByType.map((days) => (wetShare * days) / allDays),
    meanBonus: (RECOVERY_BONUS * unrecovered) / SAMPLES,
  };
}

/** The lengths of fair and wet spells that the dice can give, as near to the climate's as they go. */
function paceFor({ wetShare, wetAfterWet }: Normals, short: number | undefined): Pace {
  const fairPerWet = 1 / clamp(wetShare, 1e-6, 0.99) - 1;
  const leastFairDays = daysUnder(RECOVERY_BONUS);
  const wantedWetDays = Math.max(1 / (1 - wetAfterWet), leastFairDays / fairPerWet);
  const wetDays = daysUnder(short ?? thresholdLasting(wantedWetDays));
  const fairDays = clamp(wetDays * fairPerWet, leastFairDays, daysUnder(MOST_LONG));
  return { fairDays, wetDays, rainingShare: clamp((wetShare * (fairDays + wetDays)) / wetDays, 1e-6, 1) };
}

/** A threshold that the GM wrote stands as written, and under a written long threshold every spell rains. */
export function rhythmOf(normals: Normals, wetSeason: boolean, long?: number, short?: number): Rhythm {
  const sample = (pace: Pace) => sampleSpells(pace, normals.humidityPct, wetSeason);
  const pace = paceFor(normals, short);
  short ??= thresholdLasting(pace.wetDays);
  if (long !== undefined) {
    const fairDays = daysUnder(long + RECOVERY_BONUS / 2);
    return { long, short, rainingShare: 1, ...sample({ ...pace, fairDays, rainingShare: 1 }) };
  }
  const { typeShares, meanBonus } = sample(pace);
  long = Math.max(thresholdLasting(pace.fairDays) - meanBonus, 0);
  return { long, short, rainingShare: pace.rainingShare, typeShares };
}
