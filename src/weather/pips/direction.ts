/** Where the wind comes from: never from a side that terrain blocks, and from the south with sand. */
import { turnBetween } from '../../core/compass.ts';
import { InputError } from '../../core/errors.ts';
import { at, times } from '../../core/lists.ts';
import { mod, round } from '../../core/maths.ts';
import { count, type Roll } from './roll.ts';
import type { Profile } from './season.ts';

/** A side is a quarter of the compass. */
const HALF_SIDE_DEG = 45;

export const SANDSTORMS_FROM_DEG = 180;

const isFrom = (sideDeg: number, windFromDeg: number): boolean =>
  Math.abs(turnBetween(sideDeg, windFromDeg)) < HALF_SIDE_DEG;

/** Turns a wind from a blocked side by quarters of that side until it is clear, so that no one bearing is favoured. */
export function createSteering(blockedDeg: readonly number[]): (windFromDeg: number) => number {
  if (blockedDeg.length === 0) return (windFromDeg) => windFromDeg;
  const isOpen = (bearingDeg: number): boolean => !blockedDeg.some((side) => isFrom(side, bearingDeg));
  const turns = times(17, (turn) => (turn % 2 ? 1 : -1) * Math.ceil(turn / 2) * (HALF_SIDE_DEG / 2));
  const steered = times(360, (bearingDeg) => {
    const open = turns.map((turn) => mod(round(bearingDeg + turn), 360)).find(isOpen);
    if (open !== undefined) return open;
    throw new InputError('each blocks a quarter of the compass, and none is left. Take one out.', [
      'blockedWinds',
    ]);
  });
  return (windFromDeg) => at(steered, round(windFromDeg) % 360);
}

export const isSandstorm = (
  roll: Roll,
  profile: Profile,
  windFromDeg: number,
  sandFromDeg: number,
): boolean => profile.dusty && count(roll, 3) === 3 && isFrom(sandFromDeg, windFromDeg);
