import { expect, test } from 'vitest';
import { resolveCalendar } from '../../calendar/resolve.ts';
import { times } from '../../core/lists.ts';
import { mean } from '../../core/maths.ts';
import { createCycle } from './cycle.ts';

const context = { seed: 1, calendar: resolveCalendar(), latitudeDeg: 50 };

function run(spec, count = 3650, name = 'coconuts') {
  const cycle = createCycle(name, spec, context);
  return times(count, (day) => cycle.on(day));
}

test('a value stays within three steps of its baseline, plus the surge in the short phase', () => {
  const days = run({ baseline: 20, step: 2, surge: 15, phases: ['plenty', 'shortage'] });
  const rangeIn = (wanted) => {
    const values = days.filter(({ phase }) => phase === wanted).map(({ value }) => value);
    return [Math.min(...values), Math.max(...values)];
  };
  expect([rangeIn('plenty'), rangeIn('shortage')]).toEqual([
    [14, 26],
    [29, 41],
  ]);
});

test('the phase changes exactly when the total passes the threshold', () => {
  run({}, 500).forEach((day, index, days) => {
    expect(day.turned).toBe(Math.abs(day.total) > day.threshold);
    expect(day.turned).toBe(day.phase !== (days[index - 1]?.phase ?? 'calm'));
  });
});

test('the baseline follows the seasons, and the value keeps to its limits', () => {
  const values = run({ baseline: { midwinter: 0, midsummer: 50 }, least: 0 }, 365).map(({ value }) => value);
  expect(Math.min(...values)).toBe(0);
  expect(mean(values.slice(185, 205))).toBeGreaterThan(48);
});

test('each name has its own series, whatever its letter case', () => {
  expect(run({}, 20, 'Coconuts')).toEqual(run({}, 20));
  expect(run({}, 20, 'meteors')).not.toEqual(run({}, 20));
});

test("a day's working ends in its value", () => {
  const cycle = createCycle('ale', { surge: 9 }, context);
  for (let day = -5; day < 30; day++)
    expect(cycle.explain(day).at(-1).text.split('= ')[1]).toBe(`${cycle.on(day).value}`);
});

test('three phases, or limits the wrong way round, are refused', () => {
  expect(() => run({ phases: ['a', 'b', 'c'] })).toThrow('a cycle has two phases');
  expect(() => run({ least: 5, most: 1 })).toThrow('least (5) is above most (1)');
});
