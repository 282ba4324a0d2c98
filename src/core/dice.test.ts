import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineHandful, defineThrow, KeyedDice, RecordedDice } from './dice.ts';
import { keyOf, mix } from './hash.ts';
import { times } from './lists.ts';
import { mean } from './maths.ts';

const D6 = defineThrow('test/d6', 'Sign', 1, 6);
const THREE_D10 = defineThrow('test/3d10', 'Speed', 3, 10);
const onDay = (day) => new KeyedDice(mix(keyOf('saltmarsh'), day));

test('every pair of faces on consecutive days is equally likely', () => {
  const counts = new Array(36).fill(0);
  for (let day = -18_000; day < 18_000; day++)
    counts[6 * onDay(day).roll(D6) + onDay(day + 1).roll(D6) - 7]++;
  const chiSquared = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(66.6); // the 99.9th percentile for 35 degrees of freedom
});

test('any three throws of one day are independent, whatever their ids and numbers', () => {
  const ids = ['sign', 'column', 'row'].map((id) => defineThrow(`test/${id}`, id, 1, 6));
  const throws = ids.flatMap((each) => [0, 1, 2, 8].map((nth) => [each, nth]));
  const days = times(21_600, (day) => throws.map(([each, nth]) => onDay(day).roll(each, nth) - 1));
  const chiSquared = (a, b, c) => {
    const counts = new Array(216).fill(0);
    for (const faces of days) counts[36 * faces[a] + 6 * faces[b] + faces[c]]++;
    return counts.reduce((total, count) => total + (count - 100) ** 2 / 100, 0);
  };
  const all = times(12, (a) => times(a, (b) => times(b, (c) => chiSquared(a, b, c)))).flat(2);
  // With 215 degrees of freedom, 1 in 200,000 is above 319; and 220 of them average 215 ± 1.4.
  expect(Math.max(...all)).toBeLessThan(319);
  expect(Math.abs(mean(all) - 215)).toBeLessThan(6);
});

test('a throw shows the same total whatever was thrown before it, and whether or not it is recorded', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(50), (key, nth) => {
      const recorded = new RecordedDice(key);
      recorded.roll(D6);
      expect(recorded.roll(THREE_D10, nth)).toBe(new KeyedDice(key).roll(THREE_D10, nth));
    }),
  );
});

test('numbered throws differ from each other', () => {
  expect(new Set(times(60, (nth) => onDay(1).roll(D6, nth))).size).toBe(6);
});

test("the GM's dice are used in order, and the rest are rolled", () => {
  const dice = new RecordedDice(7, [4, 0, 2]);
  expect(dice.roll(D6)).toBe(4);
  dice.roll(THREE_D10);
  const keyed = new RecordedDice(7);
  keyed.roll(THREE_D10);
  expect(dice.steps[1].dice.faces).toEqual([10, 2, keyed.steps[0].dice.faces[2]]);
});

test('a d6 of 7 is refused, by its place in the list', () => {
  expect(() => new RecordedDice(7, [7]).roll(D6)).toThrow('die 1 (Sign) is a d6, which cannot show 7');
});

test('dice that no rule called for are refused', () => {
  const dice = new RecordedDice(7, [1, 2, 3]);
  dice.roll(D6);
  expect(() => dice.checkAllUsed()).toThrow('takes 1 dice, not 3. Leave out 2, 3.');
});

test('the dice of one throw are independent of each other', () => {
  const threeD6 = defineThrow('test/3d6', 'Strength', 3, 6);
  const counts = new Array(216).fill(0);
  for (let day = 0; day < 43_200; day++) {
    const dice = new RecordedDice(onDay(day).key);
    dice.roll(threeD6);
    counts[dice.steps[0].dice.faces.reduce((index, face) => 6 * index + face - 1, 0)]++;
  }
  const chiSquared = counts.reduce((total, count) => total + (count - 200) ** 2 / 200, 0);
  expect(chiSquared).toBeLessThan(284.8); // the 99.9th percentile for 215 degrees of freedom
});

const TENS_AND_UNITS = defineHandful(
  [defineThrow('test/units', 'Units', 1, 6), defineThrow('test/tens', 'Tens', 1, 4)],
  [10, 20, 30, 40].flatMap((tens) => times(6, (units) => tens + units + 1)),
);

test('a handful gives the result of the faces that it shows, whether or not it is recorded', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(50), (key, nth) => {
      const recorded = new RecordedDice(key);
      const result = recorded.read(TENS_AND_UNITS, nth);
      const [units, tens] = recorded.steps.map((step) => step.dice.faces[0]);
      expect(result).toBe(10 * tens + units);
      expect(result).toBe(new KeyedDice(key).read(TENS_AND_UNITS, nth));
    }),
  );
});

test("a handful takes the GM's dice first, and rolls the rest", () => {
  const keyed = new KeyedDice(7).read(TENS_AND_UNITS);
  expect(new RecordedDice(7, [5, 3]).read(TENS_AND_UNITS)).toBe(35);
  expect(new RecordedDice(7, [5]).read(TENS_AND_UNITS)).toBe(keyed - (keyed % 10) + 5);
});
