import { expect, test } from 'vitest';
import { resolveCalendar } from '../calendar/resolve.ts';
import { chooseCycles, cycleChart, cyclesTable, seriesOf } from './cycle.ts';

const context = { seed: 1, calendar: resolveCalendar(), latitudeDeg: 50 };
const SAVED = { coconuts: { baseline: 20, unit: 'cp' }, meteors: { baseline: 2 } };

const chosen = (saved, name, given = {}) =>
  chooseCycles(saved, name, given, context).map(
    (cycle) => `${cycle.name} ${cycle.on(0).baseline} ${cycle.unit}`,
  );

test('with no name, every cycle of the campaign is shown', () => {
  expect(chosen(SAVED)).toEqual(['coconuts 20 cp', 'meteors 2 undefined']);
});

test("figures that are given override the campaign's, or make a new cycle", () => {
  expect(chosen(SAVED, 'Coconuts', { baseline: 5 })).toEqual(['coconuts 5 cp']);
  expect(chosen(SAVED, 'ale', { baseline: 5 })).toEqual(['ale 5 undefined']);
  expect(chosen({})).toEqual(['cycle 100 undefined']);
});

test('a misspelt name is refused', () => {
  expect(() => chosen(SAVED, 'coconut')).toThrow('Did you mean "coconuts"?');
});

test("the chart's bars run from the least value to the most, and the spreadsheet has every day", () => {
  const series = chooseCycles(SAVED, undefined, {}, context).map((cycle) => seriesOf(cycle, 0, 30));
  const bars = cycleChart(series[0])
    .rows.toSorted((a, b) => a[1] - b[1])
    .map((row) => row[3].length);
  expect([bars[0], bars.at(-1)]).toEqual([1, 20]);
  expect(cyclesTable(series).rows).toHaveLength(60);
});
