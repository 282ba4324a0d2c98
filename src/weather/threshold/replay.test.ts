import { expect, test } from 'vitest';
import { times } from '../../core/lists.ts';
import { createReplay } from './replay.ts';

/** The steps taken to answer for these days. */
function stepsFor(days) {
  let steps = 0;
  days.forEach(
    createReplay(
      () => ({}),
      () => ++steps,
    ),
  );
  return steps;
}

test('a far day takes at most a decade of steps', () => {
  for (const day of [-365_242_199, 365_242_199]) expect(stepsFor([day])).toBeLessThan(3653);
});

test('looking at yesterday and tomorrow steps no day twice', () => {
  expect(stepsFor(times(9000, (day) => [day + 1, day, day + 2, day + 1]).flat())).toBe(9002);
});

test('days in reverse are each stepped at most twice', () => {
  expect(stepsFor(times(9000, (day) => 8999 - day))).toBeLessThanOrEqual(18_000);
});
