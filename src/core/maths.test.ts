import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acos, asin, pow } from './portable.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test("powers and inverse sines agree with the engine's own", () => {
  fc.assert(
    fc.property(between(0.01, 200), between(0, 3), between(-1, 1), (base, power, sine) => {
      expect(pow(base, power) / Math.pow(base, power)).toBeCloseTo(1, 12);
      expect(asin(sine)).toBeCloseTo(Math.asin(sine), 7);
      expect(acos(sine)).toBeCloseTo(Math.acos(sine), 7);
    }),
  );
});

test('the ends are exact, so polar night has no daylight at all', () => {
  expect([acos(1), acos(-1), pow(0, 0.16), pow(0, 0), pow(1, 128)]).toEqual([0, Math.PI, 0, 1, 1]);
});
