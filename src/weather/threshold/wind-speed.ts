/** Wind speed (4.8.7.14.1). */
import { forceOf } from '../../core/beaufort.ts';
import { defineThrow, type Dice } from '../../core/dice.ts';
import { round2 } from '../../core/maths.ts';

const STEP_1 = defineThrow('wind/speed/5d10', 'Wind speed, step 1', 5, 10);
const STEP_2 = defineThrow('wind/speed/d100', 'Wind speed, step 2', 1, 100);
const STEP_3 = defineThrow('wind/speed/4d6', 'Wind speed, step 3', 4, 6);
const STEP_4 = defineThrow('wind/speed/2d6', 'Wind speed, step 4', 2, 6);
const STEP_6 = defineThrow('wind/speed/bias', 'Wind speed, step 6', 2, 6);

const SIGNIFICANT_CHANGE_C = 2;

/** What the weather is doing: `turning` is the first day of a spell, and `wet` any later one. */
export const OUTCOMES = ['fair', 'turning', 'wet', 'clearing'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const isTurn = (outcome: Outcome): boolean => outcome === 'turning' || outcome === 'clearing';

/** What the wind takes from the day's weather. */
export interface Conditions {
  readonly outcome: Outcome;
  /** The day's variation in temperature. */
  readonly changeC: number;
}

/** Storms are born from the throw that makes the gales: a divisor of 8 or less, which 70 throws in 1,296 give. */
export const EXTREME_SHARE = 70 / 1296;

export const rollsExtreme = (dice: Dice): boolean => dice.roll(STEP_3) <= 8;

/** Steps 1 to 4, which give 3 to 133 km/h. `nth` numbers the winds of a day. */
export function rollPlainSpeed(dice: Dice, nth = 0): number {
  const points = dice.roll(STEP_1, nth) + dice.roll(STEP_2, nth) / 2;
  const divisor = dice.roll(STEP_3, nth);
  // 4.84 has no exact binary form, and would round some whole results down.
  const divided = Math.floor((points * 484) / (divisor * 100));
  const kmh = divided + dice.roll(STEP_4, nth);
  dice.say?.(`${points} × 4.84 / ${divisor} rounds down to ${divided}; + ${kmh - divided} = ${kmh} km/h`);
  return kmh;
}

function addSignificantChange(dice: Dice, kmh: number, changeC: number): number {
  const significant = Math.abs(changeC) >= SIGNIFICANT_CHANGE_C;
  if (dice.say && significant)
    dice.say(`Step 5: ${Math.abs(changeC)} °C is a significant change, so + 4 = ${kmh + 4}`);
  return kmh + 4 * Number(significant);
}

function addBias(dice: Dice, kmh: number, outcome: Outcome, nth: number): number {
  if (outcome === 'wet') return kmh;
  const bias = dice.roll(STEP_6, nth);
  const biased = (outcome === 'turning' ? kmh : kmh / 2) + bias + 5;
  dice.say?.(`Step ${outcome === 'turning' ? `6a: ${kmh}` : `6b: ${kmh} / 2`} + ${bias} + 5 = ${biased}`);
  return biased;
}

function shelter(dice: Dice, kmh: number, outcome: Outcome, yesterdayKmh: number | undefined): number {
  if (yesterdayKmh === undefined || isTurn(outcome)) return kmh;
  const sheltered = round2((kmh + yesterdayKmh) / 2);
  dice.say?.(`Step 7, a sheltered sea: half of ${kmh} + half of yesterday's ${yesterdayKmh} = ${sheltered}`);
  return sheltered;
}

/** Steps 1 to 7. Give `yesterdayKmh`, the wind at this time yesterday, only on a sheltered sea. */
export function rollSpeed(
  dice: Dice,
  nth: number,
  { outcome, changeC }: Conditions,
  yesterdayKmh: number | undefined,
): number {
  const stirred = addSignificantChange(dice, rollPlainSpeed(dice, nth), changeC);
  const kmh = shelter(dice, addBias(dice, stirred, outcome, nth), outcome, yesterdayKmh);
  dice.say?.(`${kmh} km/h is force ${forceOf(kmh).force}, ${forceOf(kmh).name}`);
  return kmh;
}
