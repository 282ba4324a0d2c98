/** Rolling a period's dice, with the extra dice that carry the weather on from the period before. */
import type { PeriodHours } from '../../climate/dice/pips.ts';
import { defineThrow, KeyedDice, type Dice } from '../../core/dice.ts';
import { mix } from '../../core/hash.ts';
import { at, memo } from '../../core/lists.ts';
import { count, type Roll } from './reading.ts';

export const EXTRA_DICE: Readonly<Record<PeriodHours, number>> = { 24: 1, 12: 2, 6: 3 };

const FIRST = defineThrow('pips.first', 'first die', 1, 6);
const SECOND = defineThrow('pips.second', 'second die', 1, 6);
const THIRD = defineThrow('pips.third', 'third die', 1, 6);
const EXTRA = defineThrow('pips.extra', 'extra die', 1, 6);

export const written = (roll: Roll): string => roll.join('-');

/** Reads `5-1-1`, `5,1,1` or `511`. */
export function parseRoll(text: string): Roll | undefined {
  const match = /^([1-6])[-, ]*([1-6])[-, ]*([1-6])$/.exec(text.trim());
  return match ? [Number(match[1]), Number(match[2]), Number(match[3])] : undefined;
}

/** An extra die that was seen in the previous period replaces the first die that was not. */
function swapIn(roll: Roll, extra: number, previous: Roll, dice: Dice): Roll {
  if (count(previous, extra) === 0) {
    dice.say?.(`No ${extra} in the previous ${written(previous)}, so it is dropped.`);
    return roll;
  }
  const unseen = roll.findIndex((face) => count(previous, face) === 0);
  if (unseen < 0) {
    dice.say?.(`All three dice were in the previous ${written(previous)}, so the ${extra} is dropped.`);
    return roll;
  }
  const swapped: Roll = [
    unseen === 0 ? extra : roll[0],
    unseen === 1 ? extra : roll[1],
    unseen === 2 ? extra : roll[2],
  ];
  dice.say?.(
    `The ${extra} was in the previous ${written(previous)} and replaces the ${at(roll, unseen)}: ${written(swapped)}.`,
  );
  return swapped;
}

/** The final dice of a day's `nth` period. */
export function rollPeriod(dice: Dice, nth: number, previous: Roll | undefined, extraDice: number): Roll {
  let roll: Roll = [dice.roll(FIRST, nth), dice.roll(SECOND, nth), dice.roll(THIRD, nth)];
  if (!previous) return roll;
  for (let extra = 0; extra < extraDice; extra++) {
    roll = swapIn(roll, dice.roll(EXTRA, 3 * nth + extra), previous, dice);
  }
  return roll;
}

/** Two runs of continuity dice from different starts agree within a few days, and all but never differ after 16. */
const WARM_UP_DAYS = 16;
const RUN_DAYS = 128;

/** A day's rolls are `rolls[first]` onwards, and the roll before them is the previous period's. */
export interface DayRolls {
  readonly rolls: readonly Roll[];
  readonly first: number;
}

/** Every day's rolls, replayed from fixed restart days, so that any date costs the same and never changes. */
export function createRolls(key: number, periods: number, extraDice: number): (day: number) => DayRolls {
  const runAt = memo((run: number) => {
    const rolls: Roll[] = [];
    let previous: Roll | undefined;
    for (let day = run * RUN_DAYS - WARM_UP_DAYS; day < (run + 1) * RUN_DAYS; day++) {
      const dice = new KeyedDice(mix(key, day));
      for (let nth = 0; nth < periods; nth++)
        rolls.push((previous = rollPeriod(dice, nth, previous, extraDice)));
    }
    return rolls;
  }, 16);
  return (day) => {
    const run = Math.floor(day / RUN_DAYS);
    return { rolls: runAt(run), first: (day - run * RUN_DAYS + WARM_UP_DAYS) * periods };
  };
}
