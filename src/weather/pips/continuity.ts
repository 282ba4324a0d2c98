/** Rolling a period's dice, with the extra dice that carry the weather on from the period before. */
import type { PeriodHours } from '../../climate/dice/pips.ts';
import { defineThrow, KeyedDice, type Dice } from '../../core/dice.ts';
import { mix } from '../../core/hash.ts';
import { memo } from '../../core/lists.ts';
import { faceOf, rollOf, withFace, written, type Roll } from './roll.ts';

export const EXTRA_DICE: Readonly<Record<PeriodHours, number>> = { 24: 1, 12: 2, 6: 3 };

const FIRST = defineThrow('pips.first', 'first die', 1, 6);
const SECOND = defineThrow('pips.second', 'second die', 1, 6);
const THIRD = defineThrow('pips.third', 'third die', 1, 6);
const EXTRA = defineThrow('pips.extra', 'extra die', 1, 6);

const NO_DIE = 3;

/** A bit for each face that a roll has. */
const facesIn = (roll: Roll): number =>
  (1 << faceOf(roll, 0)) | (1 << faceOf(roll, 1)) | (1 << faceOf(roll, 2));

/** 1 if a face is among those seen, else 0. Sums of these stand in for branches, which dice would always mispredict. */
const shows = (seen: number, face: number): number => (seen >> face) & 1;

/** An extra die that was seen in the previous period replaces the first die that was not. Gives that die, or none. */
function dieReplaced(roll: Roll, extra: number, seen: number): number {
  const pastFirst = shows(seen, faceOf(roll, 0));
  const pastSecond = pastFirst & shows(seen, faceOf(roll, 1));
  const pastThird = pastSecond & shows(seen, faceOf(roll, 2));
  return (pastFirst + pastSecond + pastThird) | (NO_DIE * (1 - shows(seen, extra)));
}

function swapWorking(roll: Roll, extra: number, previous: Roll): string {
  const die = dieReplaced(roll, extra, facesIn(previous));
  if (!shows(facesIn(previous), extra))
    return `No ${extra} in the previous ${written(previous)}, so it is dropped.`;
  if (die === NO_DIE)
    return `All three dice were in the previous ${written(previous)}, so the ${extra} is dropped.`;
  const swapped = written(withFace(roll, die, extra));
  return `The ${extra} was in the previous ${written(previous)} and replaces the ${faceOf(roll, die)}: ${swapped}.`;
}

/** The final dice of a day's `nth` period. */
export function rollPeriod(dice: Dice, nth: number, previous: Roll | undefined, extraDice: number): Roll {
  let roll = rollOf(dice.roll(FIRST, nth), dice.roll(SECOND, nth), dice.roll(THIRD, nth));
  if (previous === undefined) return roll;
  const seen = facesIn(previous);
  for (let extra = 0; extra < extraDice; extra++) {
    const face = dice.roll(EXTRA, 3 * nth + extra);
    dice.say?.(swapWorking(roll, face, previous));
    roll = withFace(roll, dieReplaced(roll, face, seen), face);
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
    const rolls = new Array<Roll>((WARM_UP_DAYS + RUN_DAYS) * periods);
    let filled = 0;
    let previous: Roll | undefined;
    for (let day = run * RUN_DAYS - WARM_UP_DAYS; day < (run + 1) * RUN_DAYS; day++) {
      const dice = new KeyedDice(mix(key, day));
      for (let nth = 0; nth < periods; nth++)
        rolls[filled++] = previous = rollPeriod(dice, nth, previous, extraDice);
    }
    return rolls;
  }, 16);
  let last: { run: number; rolls: readonly Roll[] } | undefined;
  return (day) => {
    const run = Math.floor(day / RUN_DAYS);
    if (last?.run !== run) last = { run, rolls: runAt(run) };
    return { rolls: last.rolls, first: (day - run * RUN_DAYS + WARM_UP_DAYS) * periods };
  };
}
