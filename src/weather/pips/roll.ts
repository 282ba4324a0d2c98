/** Three d6 in order, packed three bits a die so that a century of rolls costs next to nothing. */
import { times } from '../../core/lists.ts';

export type Roll = number;

export const rollOf = (first: number, second: number, third: number): Roll =>
  first | (second << 3) | (third << 6);

export const facesOf = (roll: Roll): number[] => times(3, (die) => (roll >> (3 * die)) & 7);

/** How many of the dice show a face. */
export const count = (roll: Roll, face: number): number =>
  +((roll & 7) === face) + +(((roll >> 3) & 7) === face) + +(roll >> 6 === face);

export const ALL_ROLLS: readonly Roll[] = times(216, (index) =>
  rollOf(1 + (index % 6), 1 + (Math.floor(index / 6) % 6), 1 + Math.floor(index / 36)),
);

export const written = (roll: Roll): string => facesOf(roll).join('-');

/** Reads `5-1-1`, `5,1,1` or `511`. */
export function parseRoll(text: string): Roll | undefined {
  const match = /^([1-6])[-, ]*([1-6])[-, ]*([1-6])$/.exec(text.trim());
  return match ? rollOf(Number(match[1]), Number(match[2]), Number(match[3])) : undefined;
}
