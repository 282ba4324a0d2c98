/**
 * Reading the three dice. The faces are 1 sun, 2 part cloud, 3 wind, 4 cloud, 5 cold and 6 rain (reconstructed).
 * Temperature, wind and sky each read all three, so one 1 can cancel a 5, a 3 and a 6 at once.
 */
import type { CancellingId, CancellingSpec } from '../../climate/dice/pips.ts';
import { BEAUFORT } from '../../core/beaufort.ts';
import { at } from '../../core/lists.ts';
import { RAIN, type Rain } from '../fill-rain.ts';
import { count, type Roll } from './roll.ts';

export const STEP_C = 5;

/** The post's first month of spring. */
export const NISANNU = { dayC: 22, nightC: 15, cancelling: 'very-dry' } as const;

export interface Wind {
  readonly name: string;
  readonly leastForce: number;
  readonly mostForce: number;
  readonly leastKmh: number;
  readonly mostKmh: number;
}

/** By how far the 3s outnumber the 1s, from −1. The last is reached only at sea. */
// prettier-ignore
const WINDS: readonly Wind[] = ([
  // name          forces
  ['dead calm',      0, 0],
  ['light breeze',   1, 2],
  ['light wind',     3, 4],
  ['strong wind',    5, 6],
  ['dangerous wind', 7, 8],
  ['raging wind',    9, 10],
] as const).map(([name, leastForce, mostForce]) => ({
  name, leastForce, mostForce,
  leastKmh: at(BEAUFORT, leastForce).fromKmh,
  mostKmh: at(BEAUFORT, mostForce + 1).fromKmh - 1,
}));

export type Cancelling = Required<CancellingSpec>;

/** The first, fifth and sixth are house rules. Arid nights are very dry. */
// prettier-ignore
export const CANCELLING: Readonly<Record<CancellingId, Cancelling>> = {
  //                   automatically        by each
  'rainless':        { sixes: 3, fours: 1, by: [1, 2], foursAreSixes: false },
  'arid':            { sixes: 2, fours: 1, by: [1, 2], foursAreSixes: false },
  'very-dry':        { sixes: 1, fours: 0, by: [1, 2], foursAreSixes: false },
  'wet-season':      { sixes: 0, fours: 0, by: [1],    foursAreSixes: false },
  'nothing-cancels': { sixes: 0, fours: 0, by: [],     foursAreSixes: false },
  'fours-are-sixes': { sixes: 0, fours: 0, by: [],     foursAreSixes: true },
};

export interface Sky {
  readonly name: string;
  readonly leastCloudPct: number;
  readonly mostCloudPct: number;
  /** The 6s that survive. */
  readonly sixes: number;
}

// prettier-ignore
const SKY = {
  clear:    { name: 'clear',         leastCloudPct: 0,  mostCloudPct: 8,   sixes: 0 },
  partly:   { name: 'partly cloudy', leastCloudPct: 25, mostCloudPct: 45,  sixes: 0 },
  some:     { name: 'some cloud',    leastCloudPct: 50, mostCloudPct: 70,  sixes: 0 },
  overcast: { name: 'overcast',      leastCloudPct: 90, mostCloudPct: 100, sixes: 0 },
  light:    { name: 'light rain',    leastCloudPct: 80, mostCloudPct: 100, sixes: 1 },
  moderate: { name: 'moderate rain', leastCloudPct: 92, mostCloudPct: 100, sixes: 2 },
  heavy:    { name: 'heavy rain',    leastCloudPct: 98, mostCloudPct: 100, sixes: 3 },
} satisfies Record<string, Sky>;

/** By the 6s that survive. */
export const RAIN_OF_SIXES: readonly (Rain | undefined)[] = [
  undefined,
  RAIN.light,
  RAIN.moderate,
  RAIN.heavy,
];

/** Steps warmer than the season: each 1 is one up and each 5 is one down. */
export const warmthOf = (roll: Roll): number => count(roll, 1) - count(roll, 5);

/** At sea the wind reads one step stronger (house rule), or ships would mostly lie becalmed. */
export function windOf(roll: Roll, atSea: boolean): Wind {
  const excess = Math.max(count(roll, 3) - count(roll, 1), -1);
  return at(WINDS, excess + (atSea ? 2 : 1));
}

/** The automatic cancellations come first. Then each cancelling die takes a 6 if there is one, or else a 4. */
export function skyOf(roll: Roll, cancelling: Cancelling): Sky {
  const fours = cancelling.foursAreSixes ? 0 : count(roll, 4);
  const sixes = count(roll, 6) + count(roll, 4) - fours;
  let cancellers = 0;
  for (const face of cancelling.by) cancellers += count(roll, face);

  const sixesLeft = Math.max(sixes - cancelling.sixes, 0) - cancellers;
  if (sixesLeft > 0) return sixesLeft === 1 ? SKY.light : sixesLeft === 2 ? SKY.moderate : SKY.heavy;
  const spareCancellers = -sixesLeft;
  if (fours - cancelling.fours - spareCancellers > 0) return SKY.overcast;
  if (sixes > 0) return SKY.some;
  return count(roll, 1) === 0 && count(roll, 2) > 0 ? SKY.partly : SKY.clear;
}

/** All that a roll says, in one season. */
export interface Reading {
  readonly warmth: number;
  readonly landWind: Wind;
  readonly seaWind: Wind;
  readonly daySky: Sky;
  readonly nightSky: Sky;
}

export const readingOf = (roll: Roll, byDay: Cancelling, byNight: Cancelling): Reading => ({
  warmth: warmthOf(roll),
  landWind: windOf(roll, false),
  seaWind: windOf(roll, true),
  daySky: skyOf(roll, byDay),
  nightSky: skyOf(roll, byNight),
});

/** The result from which storms are born: a strong wind or worse, or three 6s. */
export const isExtreme = (roll: Roll): boolean =>
  count(roll, 3) - count(roll, 1) >= 2 || count(roll, 6) === 3;
