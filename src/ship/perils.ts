/**
 * House rules, all of them. By the post's damage dice alone a furled ship rides out any hurricane unhurt, though
 * its Beaufort table warns of capsizing from force 9 and of lost masts from 10.
 */
import { defineThrow, type Dice } from '../core/dice.ts';
import { happens, percentile, rollD6s } from './checks.ts';
import type { Ship } from './ship.ts';
import { feltForce, resistanceOf } from './wind-damage.ts';

/** Each half hour's chances, in percent, for a merchantman with her sails furled and her head or stern to the sea. */
// prettier-ignore
const PERIL_PCT: Readonly<Record<number, { capsize: number; eachMast: number }>> = {
  9:  { capsize: 0.01, eachMast: 0 },
  10: { capsize: 0.04, eachMast: 0.2 },
  11: { capsize: 0.18, eachMast: 1 },
  12: { capsize: 0.45, eachMast: 3 },
};

export const PERIL_FORCE = 9;
const MERCHANTMAN_CLASS = 23;
const BEAM_ON_TIMES = 3;
const UNDER_SAIL_TIMES = 3;
/** The share of the risk of capsizing that is left with every mast gone. */
const MASTLESS_SHARE = 0.5;
/** A rogue wave's chance of capsizing a merchantman, for each metre of its height. */
const ROGUE_CAPSIZE_PCT_PER_M = 1;

const CAPSIZING = percentile('capsize', 'does she capsize?');
const DISMASTING = percentile('dismast', 'does a mast go?');
const BOARDING = defineThrow('ship.boarding-sea', 'does a sea break aboard?', 1, 20);
const SEA_DAMAGE = defineThrow('ship.sea-damage', 'damage from the sea', 1, 6);
const ROGUE_DAMAGE = defineThrow('ship.rogue-damage', 'damage from the wave', 1, 6);
const ROGUE_CAPSIZING = percentile('rogue-capsize', 'does the wave capsize her?');
const GROUNDING = defineThrow('ship.grounding', 'damage from striking', 1, 6);

/** How a ship meets a gale. */
export interface Posture {
  readonly masts: number;
  readonly furled: boolean;
  readonly beamOn: boolean;
}

const smallness = (ship: Ship): number => MERCHANTMAN_CLASS / ship.class;

export function capsizePct(ship: Ship, force: number, { masts, furled, beamOn }: Posture): number {
  const usualPct = PERIL_PCT[feltForce(ship, force)]?.capsize ?? 0;
  const tophamper = MASTLESS_SHARE + ((1 - MASTLESS_SHARE) * masts) / Math.max(1, ship.masts);
  return (
    usualPct * smallness(ship) * tophamper * (beamOn ? BEAM_ON_TIMES : 1) * (furled ? 1 : UNDER_SAIL_TIMES)
  );
}

export const dismastPct = (ship: Ship, force: number, { masts, furled }: Posture): number =>
  (PERIL_PCT[feltForce(ship, force)]?.eachMast ?? 0) * masts * (furled ? 1 : UNDER_SAIL_TIMES);

export const capsizes = (dice: Dice, ship: Ship, force: number, posture: Posture): boolean =>
  happens(dice, CAPSIZING, capsizePct(ship, force, posture));

export const losesMast = (dice: Dice, ship: Ship, force: number, posture: Posture): boolean =>
  happens(dice, DISMASTING, dismastPct(ship, force, posture));

/** From force 9 a sea breaks aboard on a 1 in 20, or on 1-2 if she is beam-on: a d6 a metre, less her class. */
export function rollBreakingSea(
  dice: Dice,
  ship: Ship,
  force: number,
  heightM: number,
  beamOn: boolean,
): number {
  if (force < PERIL_FORCE || dice.roll(BOARDING) > (beamOn ? 2 : 1)) return 0;
  return Math.max(0, rollD6s(dice, SEA_DAMAGE, Math.floor(heightM)) - ship.class);
}

/** A rogue wave, or a tsunami in harbour: 3d6 a metre less her resistance, and it may roll her over. */
export function rollGreatWave(
  dice: Dice,
  ship: Ship,
  heightM: number,
): { damage: number; capsized: boolean } {
  const damage = Math.max(0, rollD6s(dice, ROGUE_DAMAGE, Math.floor(3 * heightM)) - resistanceOf(ship));
  const chancePct = damage > 0 ? ROGUE_CAPSIZE_PCT_PER_M * heightM * smallness(ship) : 0;
  return { damage, capsized: happens(dice, ROGUE_CAPSIZING, chancePct) };
}

/** Half an hour on a lee shore: a d6 for each force over 4, squared. Her resistance is no help against rock. */
export function rollGrounding(dice: Dice, force: number): number {
  const over = Math.max(0, force - 4);
  return rollD6s(dice, GROUNDING, over * over);
}
