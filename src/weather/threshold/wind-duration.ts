/** Wind duration, and when each of a day's five winds ends (4.8.7.14.4). Hours count from midnight, past 24. */
import { defineThrow, type Dice } from '../../core/dice.ts';
import { counted } from '../../core/measures.ts';
import { clock } from './figures.ts';

/** The highest d% that gives 1 hour, 2 hours, and so on to 12. A 00 is 12 hours and another roll. */
export const DURATION_UP_TO: readonly number[] = [6, 14, 26, 40, 54, 66, 74, 84, 87, 93, 95, 99];

const DURATION = defineThrow('wind/duration', 'Wind duration', 1, 100);

export const DAY_STARTS = 4;
export const NIGHT_STARTS = 16;
export const NIGHT_ENDS = 28;

/** The first two winds, counting from 0, blow by day, and the rest by night. */
export const FIRST_NIGHT_WIND = 2;

/** Each wind has eight numbers to itself, in case it must roll again. */
export function rollDuration(dice: Dice, nth = 0, again = 0): number {
  const percent = dice.roll(DURATION, 8 * nth + again);
  if (percent === 100) return 12 + rollDuration(dice, nth, again + 1);
  return DURATION_UP_TO.findIndex((most) => percent <= most) + 1 - (percent % 2) / 2;
}

/** When the wind that starts at `fromHour` shifts. */
export function rollEnd(dice: Dice, nth: number, fromHour: number): number {
  if (nth === 4) {
    dice.say?.(`The last wind lasts from ${clock(fromHour)} to ${clock(NIGHT_ENDS)}`);
    return NIGHT_ENDS;
  }
  const hours = rollDuration(dice, nth);
  const rolledEnd = fromHour + hours;
  const end = Math.min(nth === 1 ? Math.max(rolledEnd, NIGHT_STARTS) : rolledEnd, NIGHT_ENDS);
  const how = end > rolledEnd ? 'but it lasts until' : end < rolledEnd ? 'cut short at' : 'until';
  dice.say?.(`${counted(hours, 'hour')} from ${clock(fromHour)}, ${how} ${clock(end)}`);
  return end;
}
