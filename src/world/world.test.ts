import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { times } from '../core/lists.ts';
import { SYSTEM_IDS } from '../map/site.ts';
import { createWorld } from './world.ts';

const whole = (day) => ({ ...day.toJSON(), hours: day.hours });

describe.each(SYSTEM_IDS)('under %s', (system) => {
  const spec = { seed: 'saltmarsh', climate: 'manila', system };

  test('a day is the same alone, in a range, in reverse order and after other queries', () => {
    const anyDay = fc.integer({ min: -400_000_000, max: 400_000_000 });
    fc.assert(
      fc.property(anyDay, fc.array(anyDay, { maxLength: 3 }), (first, others) => {
        const alone = times(4, (index) => whole(createWorld(spec).day(first + index)));
        expect(createWorld(spec).days(first, 4).map(whole)).toEqual(alone);
        const used = createWorld(spec);
        for (const other of others) whole(used.day(other));
        expect(times(4, (index) => whole(used.day(first + 3 - index))).reverse()).toEqual(alone);
      }),
      { numRuns: 8 },
    );
  });

  test("the campaign's today changes no weather", () => {
    expect(whole(createWorld({ ...spec, today: '1300-01-01' }).day('1492-03-04'))).toEqual(
      whole(createWorld(spec).day('1492-03-04')),
    );
  });

  test('another seed, or another draw, gives other weather', () => {
    const highs = (world) => world.days(0, 20).map((day) => day.highC);
    const world = createWorld(spec);
    expect(highs(createWorld({ ...spec, seed: 'ghosts' }))).not.toEqual(highs(world));
    expect(highs(world.otherDraw(1))).not.toEqual(highs(world));
  });

  test('a place a kilometre higher is 6.5 °C colder', () => {
    const at = (heightM) => createWorld({ ...spec, places: { Keep: { heightM } } }).day(100, 'Keep');
    expect(at(0).highC - at(1000).highC).toBeCloseTo(6.5, 0.5);
  });
});

test('each place has its own climate and system', () => {
  const world = createWorld({ climate: 'bergen', places: { Oasis: { climate: 'cairo', system: 'pips' } } });
  expect(world.day('1492-07-01', 'oasis').highC).toBeGreaterThan(world.day('1492-07-01').highC);
  expect(world.explain('1492-07-01', 'Oasis').some((step) => step.dice?.sides === 6)).toBe(true);
});

test('a day has as many hours as its calendar', () => {
  expect(createWorld({ calendar: { extends: 'gregorian', hoursPerDay: 30 } }).day().hours).toHaveLength(30);
});

test.each([1.5, NaN, 1e12])('%d is refused as a day number', (day) => {
  expect(() => createWorld().day(day)).toThrow('is not a day number');
});

test('a seed is the same in any letter case, however its accents are encoded', () => {
  expect(createWorld({ seed: 'Cafe\u0301' }).seed).toBe(createWorld({ seed: 'caf\u00e9' }).seed);
});

test.each(['threshold', 'pips'])(
  "under %s, a hex's hours are its own, whatever hex was asked before",
  (system) => {
    const terrain = times(12, (row) => (row < 8 ? '..ff.....~~~~~' : '~~~~~~~~~~~~..')).join('\n');
    const open = () => createWorld({ system, climate: 'sydney', map: { hexMiles: 40, terrain } });
    const shared = open();
    const hexes = times(14 * 4, (index) => `${1 + (index % 14)}.${1 + 3 * Math.floor(index / 14)}`);
    const winds = (world, hex) =>
      world.day('1492-03-04', hex).hours.map((hour) => [hour.windKmh, hour.windFromDeg]);
    const together = hexes.map((hex) => winds(shared, hex));
    expect(new Set(together.map(String)).size).toBeGreaterThan(1);
    expect(together).toEqual(hexes.map((hex) => winds(open(), hex)));
  },
);

test("a rerolled day's working is that of the day shown, without the pins that the reroll replaced", () => {
  const date = '1492-07-04';
  const world = createWorld({
    climate: 'moscow',
    pins: [
      { date, windKmh: 90 },
      { date, draw: 1 },
    ],
  });
  const working = world
    .explain(date)
    .map(({ text }) => text)
    .join('\n');
  expect(world.day(date).highC).not.toBe(createWorld({ climate: 'moscow' }).day(date).highC);
  expect(working).toContain(`for a high of ${world.day(date).highC} °C`);
  expect(working).not.toContain('windKmh=90');
});
