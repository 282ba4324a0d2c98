import fc from 'fast-check';
import { expect, test } from 'vitest';
import { impossibilities } from '../../test/support/impossible.ts';
import { SYSTEM_IDS } from '../map/site.ts';
import { PRECIPITATIONS } from '../weather/weather.ts';
import { contradictionIn } from './pin-rules.ts';
import { createWorld } from './world.ts';

const SPEC = { seed: 'saltmarsh', climate: 'paris', places: { Oasis: 'cairo' } };
const date = '1492-07-04';
const pinned = (...pins) => createWorld({ ...SPEC, pins });
const hoursOf = (world, when, where?) => world.day(when, where).hours;

test('pinned snow comes with cloud and cold, even in July', () => {
  const day = pinned({ date, precipitation: 'snow' }).day(date);
  expect(day).toMatchObject({ precipitation: 'snow', highC: 0 });
  expect(day.cloudPct).toBeGreaterThan(80);
  expect(day.summary).toMatch(/snow/i);
});

test.each(SYSTEM_IDS)('under %s, a pin changes no hour of another day or place', (system) => {
  const plain = createWorld({ ...SPEC, system });
  const world = createWorld({ ...SPEC, system, pins: [{ date, at: 'Oasis', highC: -20, windKmh: 90 }] });
  expect(world.day(date, 'Oasis').highC).toBe(-20);
  for (const [when, where] of [['1492-07-03', 'Oasis'], ['1492-07-05', 'Oasis'], [date]])
    expect(hoursOf(world, when, where)).toEqual(hoursOf(plain, when, where));
});

test('a range holds to its last day, everywhere', () => {
  const days = pinned({ date, to: '1492-07-06', windKmh: 111 }).days('1492-07-03', 5, 'Oasis');
  expect(days.map((day) => day.windKmh === 111)).toEqual([false, true, true, true, false]);
});

test('a pinned wind blows through the night too', () => {
  const hours = pinned({ date, to: '1492-07-06', windKmh: 25, windFromDeg: 90 })
    .days(date, 3)
    .flatMap((day) => day.hours);
  expect(
    hours.filter(({ windKmh, windFromDeg }) => windFromDeg !== 90 || Math.abs(windKmh - 25) > 8),
  ).toEqual([]);
});

test('a pin on hours leaves the other hours alone', () => {
  const before = hoursOf(pinned(), date);
  const after = hoursOf(pinned({ date, hours: '14-17', precipitation: 'rain', precipitationMm: 10 }), date);
  expect(after.slice(14, 17).map((hour) => hour.precipitationMm)).toEqual([3.3, 3.4, 3.3]);
  expect(after.toSpliced(14, 3)).toEqual(before.toSpliced(14, 3));
});

test('two pins on a day both hold if they can, and otherwise the later wins', () => {
  expect(pinned({ date, lowC: 3 }, { date, highC: 30 }).day(date)).toMatchObject({ lowC: 3, highC: 30 });
  expect(pinned({ date, highC: 30 }, { date, precipitation: 'snow' }).day(date).precipitation).toBe('snow');
});

test('a reroll gives another day, and each draw its own', () => {
  const days = [pinned(), pinned({ date, draw: 1 }), pinned({ date, draw: 2 })].map((world) =>
    JSON.stringify(world.day(date).weather),
  );
  expect(new Set(days).size).toBe(3);
});

test('a radius counts hexes', () => {
  const map = { hexMiles: 6, terrain: '.......\n'.repeat(7) };
  const world = createWorld({ map, pins: [{ date, at: '0404', radius: 2, highC: 77 }] });
  const hexes = Array.from({ length: 49 }, (_, hex) => world.day(date, world.geography.hexSite(hex)));
  expect(hexes.filter((day) => day.highC === 77)).toHaveLength(19);
});

test.each([
  [{ lowC: 10, highC: 5 }, 'lowC (10) is above its highC (5)'],
  [{ precipitation: 'snow', highC: 25 }, 'snow needs a highC of at most 4, not 25'],
  [{ precipitation: 'rain', cloudPct: 0 }, 'nothing falls'],
  [{ precipitation: 'none', precipitationMm: 5 }, 'both wet and dry'],
  [{ hours: '20-3', fog: true }, 'not some hours of one day'],
  [{ to: '1492-07-01', fog: true }, 'ends before it starts'],
  [{}, 'sets nothing'],
])('%j is refused', (values, message) => {
  expect(() => pinned({ date, ...values })).toThrow(message);
});

test('any pin that is taken holds exactly, and leaves a possible day', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const values = fc.record(
    {
      highC: whole(-20, 40),
      lowC: whole(-25, 25),
      cloudPct: whole(0, 100),
      humidityPct: whole(0, 100),
      precipitation: fc.constantFrom(...PRECIPITATIONS),
      precipitationMm: whole(0, 80),
      windKmh: whole(0, 150),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.constantFrom(...SYSTEM_IDS), whole(1, 12), values, (system, month, pin) => {
      fc.pre(Object.keys(pin).length > 0 && !contradictionIn(pin, false));
      const when = `1492-${month}-10`;
      const day = createWorld({ ...SPEC, system, pins: [{ date: when, ...pin }] }).day(when);
      expect(day.weather).toMatchObject({ ...pin });
      expect(impossibilities(day)).toEqual([]);
      if (pin.precipitation) expect(day.hours.map((hour) => hour.precipitation)).toContain(pin.precipitation);
    }),
    { numRuns: 250 },
  );
});
