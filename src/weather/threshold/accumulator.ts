/** Change builds up until it passes a threshold (4.8.7.8 to 4.8.7.12). Weather and cycles both run on this. */
import type { Dice } from '../../core/dice.ts';
import { round } from '../../core/maths.ts';
import { plus, round3 } from './figures.ts';
import { defineTriple, rollVariation, signOf, THRESHOLD_C, VARIATION_C, type Sign } from './variation.ts';

/** The base thresholds for the time of year. */
export interface Bases {
  readonly long: number;
  readonly short: number;
}

export interface Accumulator {
  /** The short threshold is active from here on: in weather, it is wet. */
  readonly inShort: boolean;
  /** Today's total passed the threshold, so tomorrow starts afresh. */
  readonly turned: boolean;
  /** The accumulated change, with its sign. */
  readonly total: number;
  /** The threshold that the total was held against. */
  readonly threshold: number;
  /** How far the dice have moved that threshold from its base. */
  readonly drift: number;
  readonly changeSign: Sign;
  readonly shiftSign: Sign;
}

export const AT_REST: Accumulator = {
  inShort: false,
  turned: false,
  total: 0,
  threshold: 0,
  drift: 0,
  changeSign: 0,
  shiftSign: 0,
};

const TEMPERATURE = defineTriple('temperature', 'Temperature');
const THRESHOLD = defineTriple('threshold', 'Threshold');

/** A sum of decimals that equals the threshold on paper must not pass it by a binary rounding error. */
const HAIR = 1e-9;

/** The day's variation that drives the total: in weather, the temperature's. */
export const rollChange = (dice: Dice, yesterday: Accumulator, triple = TEMPERATURE): number =>
  rollVariation(dice, triple, VARIATION_C, yesterday.changeSign);

/** The day's change to the active threshold. */
export const rollShift = (dice: Dice, yesterday: Accumulator): number =>
  rollVariation(dice, THRESHOLD, THRESHOLD_C, yesterday.shiftSign);

export const activeBase = ({ inShort }: Accumulator, bases: Bases): number =>
  inShort ? bases.short : bases.long;

/** What a day hands on to the next: nothing, after a turn. */
export const carriedTotal = ({ turned, total }: Accumulator): number => (turned ? 0 : total);

export const carriedDrift = ({ turned, drift }: Accumulator): number => (turned ? 0 : drift);

/** `base` is the active threshold's. `push` is any addition to the total beyond the day's change. */
export function accumulate(
  yesterday: Accumulator,
  change: number,
  shift: number,
  base: number,
  push = 0,
): Accumulator {
  // Yesterday's total, and the trend of half as much again.
  const total = 1.5 * carriedTotal(yesterday) + change + push;
  const threshold = Math.max(base + carriedDrift(yesterday) + shift, 0);
  const turned = Math.abs(total) > threshold + HAIR;
  return {
    inShort: yesterday.inShort !== turned,
    turned,
    total,
    threshold,
    drift: threshold - base,
    changeSign: signOf(change),
    shiftSign: signOf(shift),
  };
}

/** A day on which nothing but the change feeds the total. */
export function rollAccumulator(dice: Dice, yesterday: Accumulator, bases: Bases): Accumulator {
  const change = rollChange(dice, yesterday);
  return accumulate(yesterday, change, rollShift(dice, yesterday), activeBase(yesterday, bases));
}

/** How much of a whole cycle's thresholds the total has come to. */
export function severityOf({ total }: Accumulator, { long, short }: Bases): number {
  return long + short > 0 ? Math.abs(total) / (long + short) : 1;
}

/** The sums of `accumulate`, in words. */
export function workingOf(
  yesterday: Accumulator,
  change: number,
  shift: number,
  base: number,
  push = 0,
): string[] {
  const { total, threshold } = accumulate(yesterday, change, shift, base, push);
  const [carried, drift] = [carriedTotal(yesterday), carriedDrift(yesterday)];
  const pushed = push === 0 ? '' : ` ${plus(push)} from humidity over 100%`;
  const floored = base + drift + shift < 0 ? ', as it cannot fall below 0' : '';
  return [
    `Total: ${round3(carried)} so far ${plus(carried / 2)} trend ${plus(change)} today${pushed} = ${round3(total)}`,
    `${yesterday.inShort ? 'Short' : 'Long'} threshold: base ${round3(base)} ${plus(drift)} so far ` +
      `${plus(shift)} today = ${round3(threshold)}${floored}`,
  ];
}

/** The length of a spell whose dice have not been rolled yet. */
export const usualSpellDays = ({ short }: Bases): number => Math.max(round(short), 1);
