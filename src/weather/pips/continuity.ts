/** Rolling a period's dice, with the extra dice that carry the weather on from the period before. */
import type { PeriodHours } from '../../climate/dice/pips.ts';
import { defineHandful, defineThrow, KeyedDice, type Dice } from '../../core/dice.ts';
import { mix } from '../../core/hash.ts';
import { memo } from '../../core/lists.ts';
import { ALL_ROLLS, count, facesOf, written, type Roll } from './roll.ts';

export const EXTRA_DICE: Readonly<Record<PeriodHours, number>> = { 24: 1, 12: 2, 6: 3 };

const THREE = defineHandful(
  ['first', 'second', 'third'].map((die) => defineThrow(`pips.${die}`, `${die} die`, 1, 6)),
  ALL_ROLLS,
);
const EXTRA = defineThrow('pips.extra', 'extra die', 1, 6);

/** A bit for each face that a roll has. The dice are unpacked in place: a call for each slows short periods by 6%. */
const facesIn = (roll: Roll): number => (1 << (roll & 7)) | (1 << ((roll >> 3) & 7)) | (1 << (roll >> 6));

/** The lowest bit of each die whose face is not among `seen`. Bits stand in for branches, which dice would mispredict. */
const unseenIn = (roll: Roll, seen: number): number =>
  ((~seen >> (roll & 7)) & 1) |
  (((~seen >> ((roll >> 3) & 7)) & 1) << 3) |
  (((~seen >> (roll >> 6)) & 1) << 6);

function swapWorking(roll: Roll, swapped: Roll, extra: number, previous: Roll): string {
  if (count(previous, extra) === 0)
    return `No ${extra} in the previous ${written(previous)}, so it is dropped.`;
  const replaced = facesOf(roll).find((face) => count(previous, face) === 0);
  if (replaced === undefined)
    return `All three dice were in the previous ${written(previous)}, so the ${extra} is dropped.`;
  return `The ${extra} was in the previous ${written(previous)} and replaces the ${replaced}: ${written(swapped)}.`;
}

/** The final dice of a day's `nth` period. An extra die that was in the previous period replaces the first that was not. */
export function rollPeriod(dice: Dice, nth: number, previous: Roll | undefined, extraDice: number): Roll {
  let roll = dice.read(THREE, nth);
  if (previous === undefined) return roll;
  const seen = facesIn(previous);
  let unseen = unseenIn(roll, seen);
  for (let extra = 0; extra < extraDice; extra++) {
    const face = dice.roll(EXTRA, 3 * nth + extra);
    // The first unseen die's bit if the extra was seen, and otherwise 0.
    const die = unseen & (0 - unseen) & (0 - ((seen >> face) & 1));
    const swapped = (roll & ~(7 * die)) | Math.imul(face, die);
    dice.say?.(swapWorking(roll, swapped, face, previous));
    roll = swapped;
    unseen ^= die;
  }
  return roll;
}

/** Two runs of continuity dice from different starts agree within a few days, and all but never differ after 16. */
const WARM_UP_DAYS = 16;
const RUN_DAYS = 128;

/** A day's rolls are `rolls[first]` onwards, and the roll before them is the previous period's. */
export interface DayRolls {
  readonly rolls: ArrayLike<Roll>;
  readonly first: number;
}

/** Every day's rolls, replayed from fixed restart days, so that any date costs the same and never changes. */
export function createRolls(key: number, periods: number, extraDice: number): (day: number) => DayRolls {
  const runAt = memo((run: number) => {
    const rolls = new Uint16Array((WARM_UP_DAYS + RUN_DAYS) * periods);
    let filled = 0;
    let previous: Roll | undefined;
    for (let day = run * RUN_DAYS - WARM_UP_DAYS; day < (run + 1) * RUN_DAYS; day++) {
      const dice = new KeyedDice(mix(key, day));
      for (let nth = 0; nth < periods; nth++)
        rolls[filled++] = previous = rollPeriod(dice, nth, previous, extraDice);
    }
    return rolls;
  }, 16);
  let last: { run: number; rolls: Uint16Array } | undefined;
  return (day) => {
    const run = Math.floor(day / RUN_DAYS);
    if (last?.run !== run) last = { run, rolls: runAt(run) };
    return { rolls: last.rolls, first: (day - run * RUN_DAYS + WARM_UP_DAYS) * periods };
  };
}
