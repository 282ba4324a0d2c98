/** Rowing: section 4.8.7.15.6 of the threshold post. */
import { KM_PER_MILE } from '../core/units.ts';
import { safeKmh } from './sailing.ts';
import type { Condition, Ship } from './ship.ts';

/** The post's 264 feet a minute. */
const OAR_MPH = 3;

/** House rules: a crew rows for eight hours, and an hour's rest gives back half an hour. */
export const MOST_ROWING_HOURS = 8;
export const REST_SHARE = 0.5;

/** House rule: the share of a head wind's speed that is lost from the rowers'. */
const WINDAGE = 0.08;

export const rowingCapacityKg = (ship: Ship): number => ship.rowers * ship.rowerKg;

export const weightKg = (ship: Ship, { cargoTonnes }: Condition): number =>
  1000 * (ship.weightTonnes + cargoTonnes);

/** Her speed under oars: nothing, unless the rowers could carry her. */
export function rowingKmh(ship: Ship, condition: Condition, headWindKmh = 0): number {
  const share = rowingCapacityKg(ship) / weightKg(ship, condition);
  if (share <= 1) return 0;
  const stillKmh = Math.min(safeKmh(ship), OAR_MPH * KM_PER_MILE * share);
  return Math.max(0, stillKmh - WINDAGE * Math.max(0, headWindKmh));
}
