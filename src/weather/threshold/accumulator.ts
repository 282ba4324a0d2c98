/** Change builds up until it passes a threshold (4.8.7.8 to 4.8.7.12). Weather and cycles both run on this. */
import type { Dice } from '../../core/dice.ts';
import { round } from '../../core/maths.ts';
import { plus, round3 } from './figures.ts';
import { defineTriple, rollThousandths, signOf, THRESHOLD_C, VARIATION_C } from './variation.ts';

/** The base thresholds for the time of year. */
export interface Bases {
  readonly long: number;
  readonly short: number;
}

/** One day's figures. A step reads yesterday's and fills in today's, which may be the same object. */
export class Accumulator {
  /** The short threshold is active from here on: in weather, it is wet. */
  inShort = false;
  /** Today's total passed the threshold, so tomorrow starts afresh. */
  turned = false;
  /** The variation that drives the total: in weather, the temperature's. */
  change = 0;
  /** The day's move of the active threshold. */
  shift = 0;
  /** The accumulated change, with its sign. */
  total = 0;
  /** The threshold that the total was held against. */
  threshold = 0;
  /** How far the dice have moved that threshold from its base. */
  drift = 0;
}

export const TEMPERATURE = defineTriple('temperature', 'Temperature', VARIATION_C);
export const THRESHOLD = defineTriple('threshold', 'Threshold', THRESHOLD_C);

/** A sum of decimals that equals the threshold on paper must not pass it by a binary rounding error. */
const HAIR = 1e-9;

/** What a day hands on to the next: nothing, after a turn. */
export const carriedTotal = ({ turned, total }: Accumulator): number => (turned ? 0 : total);

export const carriedDrift = ({ turned, drift }: Accumulator): number => (turned ? 0 : drift);

/** Totals today's change and shift. `base` is the active threshold's, and `push` any further addition to the total. */
export function accumulate(yesterday: Accumulator, today: Accumulator, base: number, push: number): void {
  // Yesterday's total, and the trend of half as much again.
  today.total = 1.5 * carriedTotal(yesterday) + today.change + push;
  today.threshold = Math.max(base + carriedDrift(yesterday) + today.shift, 0);
  today.drift = today.threshold - base;
  today.turned = Math.abs(today.total) > today.threshold + HAIR;
  today.inShort = yesterday.inShort !== today.turned;
}

/** A day on which nothing but the change feeds the total. */
export function rollAccumulator(
  dice: Dice,
  yesterday: Accumulator,
  today: Accumulator,
  bases: Bases,
  driver = TEMPERATURE,
): void {
  today.change = rollThousandths(dice, driver, signOf(yesterday.change)) / 1000;
  today.shift = rollThousandths(dice, THRESHOLD, signOf(yesterday.shift)) / 1000;
  accumulate(yesterday, today, yesterday.inShort ? bases.short : bases.long, 0);
}

/** How much of a whole cycle's thresholds the total has come to. */
export function severityOf({ total }: Accumulator, { long, short }: Bases): number {
  return long + short > 0 ? Math.abs(total) / (long + short) : 1;
}

/** The sums of `accumulate`, in words. */
export function workingOf(yesterday: Accumulator, today: Accumulator, push = 0): string[] {
  const { change, shift, total, threshold } = today;
  const base = threshold - today.drift;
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
