/** The dice name a kind of rain; the climate says how much water that is. House rules, all of it. */
import { clamp, lerp } from '../core/maths.ts';
import type { Precipitation, RainForm } from './weather.ts';

export interface Rain {
  /** A day of it never brings less or more than this, in any climate. */
  readonly leastMm: number;
  readonly mostMm: number;
  /** Its mean in the leanest climate and in the richest. */
  readonly leanMm: number;
  readonly richMm: number;
  readonly leastHours: number;
  readonly mostHours: number;
  readonly form: RainForm;
  readonly precipitation: Precipitation;
}

type Pair = readonly [number, number];

function rain(mm: Pair, meanMm: Pair, hours: Pair, form: RainForm, precipitation: Precipitation): Rain {
  const [[leastMm, mostMm], [leanMm, richMm], [leastHours, mostHours]] = [mm, meanMm, hours];
  return { leastMm, mostMm, leanMm, richMm, leastHours, mostHours, form, precipitation };
}

/** A wet day has at least 1 mm, and heavy rain at least 10, as in weather records. */
// prettier-ignore
export const RAIN = {
  //             mm a day   mean mm    hours
  drizzle:  rain([1, 6],    [1.3, 4],  [4, 14], 'steady',   'drizzle'),
  light:    rain([1, 9.5],  [1.5, 8],  [2, 9],  'steady',   'rain'),
  showers:  rain([1, 25],   [1.5, 14], [2, 8],  'showers',  'rain'),
  moderate: rain([5, 70],   [6, 45],   [4, 14], 'steady',   'rain'),
  heavy:    rain([10, 200], [12, 90],  [4, 14], 'steady',   'rain'),
  thunder:  rain([4, 150],  [7, 70],   [1, 5],  'thunder',  'rain'),
  downpour: rain([15, 300], [18, 130], [2, 8],  'downpour', 'rain'),
} as const;

/** The share of all days on which a system's dice give each kind of rain. */
export type RainOdds = readonly (readonly [Rain, number])[];

/** Where between lean (0) and rich (1) the rain must lie for these odds to bring the climate's millimetres. */
export function richnessOf(mmPerDay: number, odds: RainOdds): number {
  let lean = 0;
  let rich = 0;
  for (const [kind, share] of odds) {
    lean += kind.leanMm * share;
    rich += kind.richMm * share;
  }
  return rich > lean ? clamp((mmPerDay - lean) / (rich - lean), 0, 1) : 0;
}

/** `luck` is uniform in [0, 1). Most days fall short of the mean and a few go well over it, as real rain does. */
export function millimetresOf(kind: Rain, richness: number, luck: number): number {
  const meanMm = lerp(kind.leanMm, kind.richMm, richness);
  const departure = luck + 1.5 * luck * luck - 1; // from −1 to 1.5, with mean 0
  return meanMm + departure * Math.min(meanMm - kind.leastMm, (kind.mostMm - meanMm) / 1.5);
}
