/** The post names the rain but gives no millimetres. These house rules fit its five types to a climate's. */
import type { Normals } from '../../climate/climate.ts';
import { at } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import { RAIN, type Rain, type RainOdds } from '../fill-rain.ts';
import type { RainType } from './rain.ts';

// prettier-ignore
const FALLS_AS: readonly Readonly<Record<'usual' | 'frozen' | 'gentle', Rain>>[] = [
  { usual: RAIN.showers,  frozen: RAIN.showers,  gentle: RAIN.showers }, // type 1
  { usual: RAIN.drizzle,  frozen: RAIN.drizzle,  gentle: RAIN.drizzle }, // type 2
  { usual: RAIN.thunder,  frozen: RAIN.moderate, gentle: RAIN.showers }, // type 3
  { usual: RAIN.heavy,    frozen: RAIN.heavy,    gentle: RAIN.light },   // type 4
  { usual: RAIN.downpour, frozen: RAIN.downpour, gentle: RAIN.showers }, // type 5
];

/** A season with highs below this has snow where another would have thunder. */
const FROZEN_BELOW_C = 5;

export interface Rainfall {
  readonly frozen: boolean;
  /** The share of spells that fall gently whatever their type, where the climate has too little water. */
  readonly gentleShare: number;
  readonly odds: RainOdds;
  /** Multiplies the millimetres, where the climate has more water than these rains could bring. */
  readonly richer: number;
}

export function fallOf({ type }: RainType, { frozen }: Rainfall, gentle: boolean): Rain | undefined {
  const falls = FALLS_AS[type - 1];
  return gentle ? falls?.gentle : frozen ? falls?.frozen : falls?.usual;
}

/** `typeShares` is the share of all days with each type. Under written thresholds, each falls as rolled. */
export function rainfallOf(normals: Normals, typeShares: readonly number[], asWritten: boolean): Rainfall {
  const frozen = normals.highC < FROZEN_BELOW_C;
  const oddsOf = (manner: 'usual' | 'frozen' | 'gentle', weight: number): RainOdds =>
    FALLS_AS.map((falls, index) => [falls[manner], weight * at(typeShares, index)]);
  const mmOf = (odds: RainOdds, end: 'leanMm' | 'richMm') =>
    sum(odds.map(([rain, share]) => rain[end] * share));

  const manner = frozen ? 'frozen' : 'usual';
  if (asWritten) return { frozen, gentleShare: 0, odds: oddsOf(manner, 1), richer: 1 };
  const wantedMm = normals.precipitationMmPerDay;
  const leastMm = mmOf(oddsOf(manner, 1), 'leanMm');
  const spareMm = leastMm - mmOf(oddsOf('gentle', 1), 'leanMm');
  const gentleShare = spareMm > 0 ? clamp((leastMm - wantedMm) / spareMm, 0, 1) : 0;
  const odds = [...oddsOf(manner, 1 - gentleShare), ...oddsOf('gentle', gentleShare)];
  return { frozen, gentleShare, odds, richer: Math.max(wantedMm / mmOf(odds, 'richMm'), 1) };
}
