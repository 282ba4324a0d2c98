/** House rules: three tempers of captain. Safe speed nearly always binds, so they differ most in when they reef. */
import type { Ship } from '../../ship/ship.ts';
import { damageDice, feltForce, resistanceOf } from '../../ship/wind-damage.ts';
import type { Temper } from './spec.ts';

export interface Captain {
  /** The share of her safe speed that she is trimmed to, by day and in the dark or fog. */
  readonly trim: number;
  readonly blindTrim: number;
  /** Sails are furled once this much on every damage die would beat her resistance. */
  readonly fearedFace: number;
  /** The force that keeps her in port. */
  readonly staysInForce: number;
  /** The longest run for shelter, in hours, from a gale and from a great storm. */
  readonly galeHours: number;
  readonly stormHours: number;
  /** Each half hour's chance, from force 6 or in thunder, that a gust finds her over her safe speed. */
  readonly gustPct: number;
  /** Reefs a force late, and is still under sail when force 10 comes. */
  readonly reefsLate: boolean;
  /** Stays in port through the event system's closed winter. */
  readonly keepsSeason: boolean;
}

// prettier-ignore
const TABLE = [
  //          trim  blind  feared  stays in  gale  storm  gust
  ['cautious', 0.85, 0.7,  5,      7,        12,   36,    0],
  ['ordinary', 0.95, 0.85, 3.7,    8,        3,    18,    0.01],
  ['reckless', 1,    1,    2.5,    10,       0,    0,     0.25],
] as const;

export const CAPTAINS = Object.fromEntries(
  TABLE.map(([temper, trim, blindTrim, fearedFace, staysInForce, galeHours, stormHours, gustPct]) => [
    temper,
    {
      trim,
      blindTrim,
      fearedFace,
      staysInForce,
      galeHours,
      stormHours,
      gustPct,
      reefsLate: temper === 'reckless',
      keepsSeason: temper === 'cautious',
    },
  ]),
) as Readonly<Record<Temper, Captain>>;

/** No captain furls in a wind that harms no preset, and none carries sail from force 10. */
const LEAST_FURLING_FORCE = 6;
export const NO_SAIL_FORCE = 10;

export function wouldFurl(captain: Captain, ship: Ship, masts: number, force: number): boolean {
  if (force < LEAST_FURLING_FORCE) return false;
  if ((captain.reefsLate ? feltForce(ship, force) : force) >= NO_SAIL_FORCE) return true;
  return captain.fearedFace * damageDice(ship, masts, force) > resistanceOf(ship);
}
