/** Violent and extreme winds: sections 4.8.7.14.8 and .9 of the threshold post. */
import { defineThrow, type Dice } from '../core/dice.ts';
import { rollD6s } from './checks.ts';
import type { Ship } from './ship.ts';

const HURRICANE_FORCE = 10;
const HURRICANE_TIMES = 4;
const RESISTANCE_PER_CLASS = 1.5;
const FURLED_PARTS = 10;

const DAMAGE = defineThrow('ship.wind-damage', 'wind damage', 1, 6);

/** A heavy ship counts one force less. */
export const feltForce = (ship: Ship, force: number): number => Math.max(0, force - Number(ship.heavy));

/** The d6 that the wind inflicts every half hour. */
export function damageDice(ship: Ship, masts: number, force: number): number {
  const felt = feltForce(ship, force);
  return Math.floor((felt * felt * masts * (felt >= HURRICANE_FORCE ? HURRICANE_TIMES : 1)) / ship.class);
}

export const resistanceOf = (ship: Ship): number => Math.floor(RESISTANCE_PER_CLASS * ship.class);

/** What is left of a roll after furling, which comes first, and resistance. */
export const damageTaken = (ship: Ship, rolled: number, furled: boolean): number =>
  Math.max(0, (furled ? Math.floor(rolled / FURLED_PARTS) : rolled) - resistanceOf(ship));

/** Half an hour's damage. Dice that could not beat her resistance are not rolled. */
export function rollWindDamage(
  dice: Dice,
  ship: Ship,
  masts: number,
  force: number,
  furled: boolean,
): number {
  const count = damageDice(ship, masts, force);
  if (damageTaken(ship, 6 * count, furled) === 0) return 0;
  const rolled = rollD6s(dice, DAMAGE, count);
  const taken = damageTaken(ship, rolled, furled);
  dice.say?.(
    `${rolled}${furled ? ', a tenth of it furled' : ''}, less resistance ${resistanceOf(ship)}: ${taken}`,
  );
  return taken;
}
