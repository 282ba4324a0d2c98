import { expect, test } from 'vitest';
import { resolveClimate } from '../climate/resolve.ts';
import { baselinesOf, baselinesTable } from './baselines.ts';

const climate = resolveClimate({
  highC: { midsummer: 40, startOfAutumn: 33, midautumn: 24, startOfWinter: 20, midwinter: 18 },
  humidityPct: { startOfAutumn: 39, midautumn: 36 },
  threshold: { long: 5, short: 2.5 },
});

const rowOf = (units, name) =>
  baselinesTable(baselinesOf(climate), units).rows.find(([from]) => from === name);

test("the trends are the post's for Sydney", () => {
  expect(rowOf('metric', 'midsummer')[2]).toBe('-1° every 6.5 days');
  expect(rowOf('metric', 'autumn')).toEqual([
    'autumn',
    33,
    '-1° every 5.1 days',
    39,
    '-1% every 15.2 days',
    5,
    2.5,
  ]);
});

test('in °F the trends and thresholds scale as the tables do', () => {
  expect(rowOf('imperial', 'winter')).toMatchObject({ 1: 68, 2: '-1° every 12.7 days', 5: 9, 6: 4.5 });
});

test("a desert's baselines say how few of its spells rain", () => {
  expect(baselinesTable(baselinesOf(resolveClimate('cairo')), 'metric').notes[0]).toContain('midsummer 0%');
});
