/** What a row of the benchmark is, and how it is timed. */
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { Bench } from 'tinybench';

export interface Row {
  readonly work: string;
  readonly unit: string;
  readonly target: { readonly least: number } | { readonly most: number };
  /** `rollMs` is the time of one yardstick roll, measured just before. */
  measure(rollMs: number): number | Promise<number>;
}

/** The median time of one call, in milliseconds, after a warm-up. `prepare` runs untimed before each call. */
export function medianMs(run: () => unknown, prepare?: () => unknown): number {
  const bench = new Bench({ time: 500, iterations: 5, warmupTime: 150, warmupIterations: 2, throws: true });
  const [task] = bench.add('row', run, { async: false, beforeEach: () => void prepare?.() }).runSync();
  if (task?.result.state !== 'completed') throw new Error('the benchmark did not finish');
  return task.result.latency.p50;
}

const ROLLS = 1000;

/** The yardstick: a roll of 3d6 by the most used JavaScript dice library. */
export function yardstickMs(): number {
  return (
    medianMs(() => {
      let total = 0;
      for (let roll = 0; roll < ROLLS; roll++) total += new DiceRoll('3d6').total;
      return total;
    }) / ROLLS
  );
}
