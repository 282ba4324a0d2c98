import { expect, test } from 'vitest';
import { statisticsOf } from '../../scripts/realism/climatology.ts';
import { bell, mix, unit } from '../core/hash.ts';
import { times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { fitClimate } from './fit.ts';
import { gregorian } from './records.ts';

/** Forty years with a spread of 3 °C and a lag-1 of 0.7; a quarter of days have 12 mm, and half of those come after another. */
const days = times(14_610, (day) => 700_000 + day);
let departure = 0;
const highC = days.map(
  (day) =>
    15 +
    10 * Math.cos((2 * Math.PI * day) / 365.2425) +
    (departure = 0.7 * departure + 3 * Math.sqrt(0.51) * bell(mix(1, day))),
);
let wet = false;
const precipitationMm = days.map((day) => {
  wet = unit(mix(2, day)) < (wet ? 0.5 : 1 / 6);
  return wet ? 12 : 0;
});
const series = { days, highC, lowC: highC.map((high) => high - 7), precipitationMm };

test('the statistics of a known process come back', () => {
  const found = statisticsOf(series);
  expect(found.highSdC).toBeCloseTo(3, 0.7);
  expect(found.highLag1).toBeCloseTo(0.7, 1.4);
  expect(found.wetShare).toBeCloseTo(0.25, 1.4);
  expect(found.wetAfterWet).toBeCloseTo(0.5, 1.3);
  expect(found.yearMm).toBeCloseTo(12 * 365.25 * found.heavyDayShare);
});

test('a fit finds the same process', () => {
  const { days: rows, ...values } = series;
  const { spec } = fitClimate([{ kind: 'daily', rows, values, notes: [] }]);
  expect(mean(spec.highSdC)).toBeCloseTo(3, 0.7);
  expect(spec.highLag1).toBeCloseTo(0.7, 1.4);
  expect(mean(spec.wetAfterWetPct) / 100).toBeCloseTo(0.5, 1.3);
  expect(spec.heavyDaysPerYear / 365).toBeCloseTo(0.25, 1.4);
});

test('gaps in the dry season do not make a place wetter', () => {
  const monsoon = days.map((day) => (gregorian().dateOf(day).month === 7 ? 10 : day % 5 === 0 ? 0 : NaN));
  expect(statisticsOf({ ...series, precipitationMm: monsoon }).yearMm).toBeCloseTo(310);
});
