import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { resolveCurve } from './curve.ts';
import { phaseInMonth } from './months.ts';

const months = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 100 })), {
  minLength: 12,
  maxLength: 12,
});
const during = (curve, month, latitudeDeg) =>
  times(100, (step) => curve(phaseInMonth(month, (step + 0.5) / 100, latitudeDeg)));

test('named points are joined by straight lines, across any that are left out and across new year', () => {
  const curve = resolveCurve({ midsummer: 40, startOfAutumn: 33, midautumn: 24, startOfSpring: 18 });
  expect([0.5, 0.5625, 0.625, 0.75].map(curve)).toEqual([40, 36.5, 33, 24]);
  expect(curve(0)).toBe(20);
  expect(curve(0.25)).toBeCloseTo(18 + 22 / 3);
});

test('midsummer and midwinter alone make a year that lingers at both', () => {
  const curve = resolveCurve({ midsummer: 30, midwinter: 10 });
  expect([0, 0.25, 0.5].map((phase) => curve(phase).toFixed(6))).toEqual([
    '10.000000',
    '20.000000',
    '30.000000',
  ]);
  expect(curve(0.45)).toBeGreaterThan(29.4);
});

test('one point holds all year', () => {
  expect([0, 0.3, 0.99].map(resolveCurve({ midspring: 7 }))).toEqual([7, 7, 7]);
});

test('each month keeps its mean and its limits, in either hemisphere', () => {
  fc.assert(
    fc.property(months, fc.constantFrom(50, -30), (means, latitudeDeg) => {
      const curve = resolveCurve(means, { latitudeDeg, least: 0 });
      means.forEach((wanted, month) => {
        const values = during(curve, month, latitudeDeg);
        expect(mean(values)).toBeCloseTo(wanted, 1);
        expect(Math.min(...values)).toBeGreaterThanOrEqual(0);
      });
    }),
    { numRuns: 40 },
  );
});

test('months join without a step', () => {
  const curve = resolveCurve([3, 5, 9, 15, 20, 22, 25, 24, 19, 14, 8, 4]);
  const days = times(365, (day) => curve(day / 365));
  expect(Math.max(...days.map((value, day) => Math.abs(value - at(days, (day + 1) % 365))))).toBeLessThan(
    0.3,
  );
});

test('a list that is not twelve long is refused', () => {
  expect(() => resolveCurve([1, 2, 3])).toThrow('this list has 3 numbers');
});
