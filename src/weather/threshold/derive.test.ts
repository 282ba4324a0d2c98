import { expect, test } from 'vitest';
import { KeyedDice } from '../../core/dice.ts';
import { mix } from '../../core/hash.ts';
import { Accumulator, rollAccumulator } from './accumulator.ts';
import { LASTS } from './derive.ts';

const DAYS = 40_000;

test('each threshold lasts as long as the table says', () => {
  LASTS.threshold.forEach((threshold, column) => {
    const state = new Accumulator();
    let [turns, afterOneDay] = [0, 0];
    for (let day = 0; day < DAYS; day++) {
      const turnedYesterday = state.turned;
      rollAccumulator(new KeyedDice(mix(1492, day)), state, state, { long: threshold, short: threshold });
      turns += state.turned;
      afterOneDay += state.turned && turnedYesterday;
    }
    expect(Math.abs(DAYS / turns / LASTS.days[column] - 1)).toBeLessThan(0.03);
    expect(Math.abs(afterOneDay / turns - LASTS.oneDay[column])).toBeLessThan(0.02);
  });
});
