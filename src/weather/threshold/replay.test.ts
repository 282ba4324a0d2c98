import { expect, test } from 'vitest';
import { times } from '../../core/lists.ts';
import { Replay } from './replay.ts';

/** The steps taken to answer for these days. */
function stepsFor(days) {
  let steps = 0;
  const replay = new Replay({ blank: () => ({}), step: () => ++steps });
  for (const day of days) replay.on(day);
  return steps;
}

test('a far day takes at most 320 steps', () => {
  for (const day of [-365_242_199, 365_242_199]) expect(stepsFor([day])).toBeLessThanOrEqual(320);
});

test('looking at yesterday and tomorrow steps no day twice', () => {
  expect(stepsFor(times(8990, (day) => [day + 1, day, day + 2, day + 1]).flat())).toBe(8992);
});

test('days in reverse take about three steps each', () => {
  expect(stepsFor(times(8992, (day) => 8991 - day))).toBeLessThanOrEqual(3.1 * 8992);
});
