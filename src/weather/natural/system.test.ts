import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { likeness } from '../../../scripts/realism/space.ts';
import { correlation } from '../../../scripts/realism/statistics.ts';
import { impossibilities } from '../../../test/support/impossible.ts';
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { InputError } from '../../core/errors.ts';
import { times } from '../../core/lists.ts';
import { mean } from '../../core/maths.ts';
import { instantAt } from '../instant.ts';
import { createWorld } from '../../world/world.ts';
import { COLUMNS, makeLattice, ROWS } from './lattice.ts';

const worldOf = (climate, more = {}) => createWorld({ seed: 'natural', climate, storms: false, ...more });
const yearsOf = (climate, years: number, more = {}) => worldOf(climate, more).days(0, 365 * years);
const share = (items, test) => items.filter(test).length / items.length;
const meanOf = (items, field: string) => mean(items.map((item) => item[field] ?? item.weather[field]));
const wet = (day) => day.precipitationMm >= 1;

describe('natural weather', () => {
  it.each([
    {
      highC: 31,
      lowC: 25,
      highSdC: 1.4,
      highLag1: 0.35,
      precipitationMm: 180,
      wetDays: 11,
      wetAfterWetPct: 48,
    },
    { highC: -9, lowC: -16, highSdC: 6, highLag1: 0.7, precipitationMm: 12, wetDays: 3, wetAfterWetPct: 25 },
    {
      highC: 140,
      lowC: 20,
      highSdC: 20,
      highLag1: 0.9,
      precipitationMm: 2500,
      wetDays: 24,
      wetAfterWetPct: 93,
    },
  ])('gives back the climate that it is given: a high of $highC °C', (climate) => {
    const days = yearsOf(climate, 400);
    const highs = days.map((day) => day.highC);
    const near = (value: number, target: number, within: number) =>
      expect(Math.abs(value - target)).toBeLessThan(within);
    near(mean(highs), climate.highC, 0.08 * climate.highSdC);
    near(meanOf(days, 'lowC'), climate.lowC, 0.1 * climate.highSdC);
    near(Math.sqrt(mean(highs.map((high) => (high - climate.highC) ** 2))) / climate.highSdC, 1, 0.04);
    near(correlation(highs.slice(1), highs.slice(0, -1)), climate.highLag1, 0.02);
    near(share(days, wet), climate.wetDays / 30.44, 0.015);
    near(
      share(
        days.slice(1).filter((_, n) => wet(days[n])),
        wet,
      ),
      climate.wetAfterWetPct / 100,
      0.025,
    );
    near((meanOf(days, 'precipitationMm') * 30.44) / climate.precipitationMm, 1, 0.06);
  });

  it('has as many heavy days as the climate says', () => {
    for (const heavyDaysPerYear of [52, 70]) {
      const days = yearsOf({ highC: 20, precipitationMm: 200, wetDays: 10, heavyDaysPerYear }, 60);
      expect(share(days, (day) => day.precipitationMm >= 10)).toBeCloseTo(heavyDaysPerYear / 365, 2);
    }
  });

  it('never rains in a climate with no rain', () => {
    expect(yearsOf({ highC: 30, precipitationMm: 0 }, 5).some((day) => day.precipitationMm !== 0)).toBe(
      false,
    );
  });

  it('has no impossible day in any climate that can be written', () => {
    const anyClimate = fc.record({
      highC: fc.integer({ min: -90, max: 150 }),
      precipitationMm: fc.constantFrom(0, 0.2, 40, 3000),
      windKmh: fc.constantFrom(0, 15, 120),
      highSdC: fc.constantFrom(0, 4, 15),
      cloudPct: fc.constantFrom(0, 50, 100),
      humidityPct: fc.constantFrom(0, 60, 100),
      latitudeDeg: fc.integer({ min: -90, max: 90 }),
    });
    fc.assert(
      fc.property(
        anyClimate,
        (climate) => void expect(worldOf(climate).days(0, 20).flatMap(impossibilities)).toEqual([]),
      ),
      { numRuns: 60 },
    );
  });

  it('gives a day the same whatever was asked before, and the same again with its working', () => {
    const world = worldOf('chicago', { places: { Far: { eastKm: 300 } } });
    const { home } = world.geography;
    const system = world.layers.systemOf(home.region);
    const inOrder = times(40, (day) => system.weatherAt(home, day));
    fc.assert(
      fc.property(fc.nat(39), fc.integer(), (day, other) => {
        system.weatherAt(world.site('Far'), other % 2 ? day : other);
        expect(system.work(home, day).weather).toEqual(inOrder[day]);
      }),
    );
    expect(system.work(home, 0).steps.map(({ text }) => text)).toContain(
      'Weather here drifts in from the west.',
    );
    expect(() => system.work(home, 0, { faces: [3] })).toThrow(InputError);
  });

  it('has no jump at midnight, even in a continental winter', () => {
    const days = yearsOf('minneapolis', 3);
    for (const [n, day] of days.slice(1).entries())
      expect(instantAt(day.shape, 0).temperatureC).toBeCloseTo(instantAt(days[n].shape, 24).temperatureC);
  });

  describe('in a rainy port', () => {
    const days = yearsOf('brest', 20, { places: { East: { eastKm: 111 }, North: { northKm: 400 } } });
    const [wetDays, dryDays] = [days.filter(wet), days.filter((day) => !wet(day))];

    it('makes wet days cloudier, damper and windier, with a narrower range', () => {
      for (const field of ['cloudPct', 'humidityPct', 'windKmh'])
        expect(meanOf(wetDays, field)).toBeGreaterThan(meanOf(dryDays, field));
      const range = (some) => meanOf(some, 'highC') - meanOf(some, 'lowC');
      expect(range(wetDays)).toBeLessThan(range(dryDays) - 1);
    });

    it('drops the glass in the twelve hours before rain', () => {
      const breaks = days.filter((day, n) => day.precipitationMm >= 3 && days[n - 1]?.precipitationMm === 0);
      const world = worldOf('brest');
      const falling = ({ day, weather }) => {
        const before = (hours: number) =>
          world.instantAt(world.site(), day + (weather.rainStartHour - hours) / 24);
        return before(0).pressureHpa < before(12).pressureHpa;
      };
      expect(share(breaks, falling)).toBeGreaterThan(0.7);
    });

    it('carries long rain through midnight, and starts or stops none there', () => {
      const pairs = days.slice(1).map((day, n) => [days[n].weather, day.weather]);
      const endsLate = ([{ rainStartHour, rainHours }]) => rainStartHour + rainHours === 24;
      const startsEarly = ([, { rainStartHour, rainHours }]) => rainHours > 0 && rainStartHour === 0;
      expect(share(pairs, endsLate)).toBeGreaterThan(0.04);
      expect(share(pairs, (pair) => endsLate(pair) !== startsEarly(pair))).toBe(0);
    });

    it('sweeps rain from west to east', () => {
      const east = worldOf('brest', { places: { East: { eastKm: 111 } } }).days(0, days.length, 'East');
      const middle = ({ weather }) => weather.rainStartHour + weather.rainHours / 2;
      const later = days.flatMap((day, n) =>
        wet(day) && wet(east[n]) ? [middle(east[n]) - middle(day)] : [],
      );
      expect(share(later, (hours) => Math.abs(hours) <= 4)).toBeGreaterThan(0.8);
      expect(share(later, (hours) => hours > 0)).toBeGreaterThan(2 * share(later, (hours) => hours < 0));
    });
  });

  it.each([
    [50, false, 1],
    [-50, false, -1],
    [50, true, -1],
  ])('blows along the isobars at latitude %d (mirrored: %s)', (latitudeDeg, mirrored, hand) => {
    const places = { E: { eastKm: 400 }, W: { eastKm: -400 }, N: { northKm: 400 }, S: { northKm: -400 } };
    const world = worldOf({ like: 'cold-ocean', latitudeDeg }, { places, mirrored });
    const days = world.days(0, 1500);
    const slope = (to: string, from: string) =>
      days.map(
        ({ day }) => world.day(day, to).weather.pressureHpa - world.day(day, from).weather.pressureHpa,
      );
    const blowing = (part) => days.map((day) => -day.windKmh * part(day.windFromDeg));
    expect(hand * correlation(blowing(cosDeg), slope('E', 'W'))).toBeGreaterThan(0.4);
    expect(hand * correlation(blowing(sinDeg), slope('S', 'N'))).toBeGreaterThan(0.4);
    expect(mean(blowing(sinDeg)) > 0).toBe(!mirrored);
  });

  it('has calms and gales at sea, and fog, thunder, hail, ice, blizzards and dust where they belong', () => {
    const seen = (climate: string) =>
      new Set(
        yearsOf(climate, 15).flatMap(({ weather, beaufort }) => [
          weather.precipitation,
          weather.rainForm,
          `force ${beaufort}`,
          weather.fogUntilHour && 'fog',
          ...weather.events,
        ]),
      );
    expect([...seen('open-ocean')]).toEqual(expect.arrayContaining(['force 0', 'force 8']));
    expect([...seen('chicago')]).toEqual(
      expect.arrayContaining(['fog', 'thunder', 'hail', 'freezing-rain', 'blizzard']),
    );
    expect(seen('desert')).toContain('dust-storm');
    expect([...seen('singapore')].filter((kind) => /snow|sleet|hail|blizzard|dust/.test(kind))).toEqual([]);
  });

  it.each([
    ['san-juan', 1, false, -1],
    ['cairo', 1_000_000, false, 0],
    ['paris', 1492, false, 1],
    ['paris', 1_000_000, true, -1],
  ])(
    'is alike nearby and unlike far off at %s in year %d (mirrored: %s)',
    (climate, year, mirrored, drift) => {
      const figures = likeness(climate, year, 5, mirrored);
      expect(figures.nearCorrelation).toBeGreaterThan(0.9);
      expect(figures.nearSameState).toBeGreaterThan(0.8);
      expect(figures.farCorrelation).toBeLessThan(0.3);
      if (drift !== 0) expect(drift * figures.eastwardDrift).toBeGreaterThan(0.2);
    },
  );
});

describe('the lattice', () => {
  it('has no chance correlation that would bias warmth or rain', () => {
    const table = makeLattice();
    const column = (index: number, offset = 0) =>
      times(ROWS, (row) => table[(row + offset) * COLUMNS + index]);
    for (const [a, b] of [
      [column(0), column(1)],
      [column(0), column(0, 1)],
      [column(1), column(1, 1)],
    ])
      expect(Math.abs(correlation(a, b))).toBeLessThan(0.005);
  });
});
