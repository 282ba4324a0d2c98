import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { impossibilities } from '../../test/support/impossible.ts';
import { turnBetween } from '../core/compass.ts';
import { feltTemperature } from './felt.ts';
import { finish } from './finish.ts';
import { hoursOf } from './hours.ts';
import { instantAt } from './instant.ts';
import { bake } from './bake.ts';
import { shapeDay } from './shape.ts';
import { PRECIPITATIONS, RAIN_FORMS, type Weather } from './weather.ts';

const day = (changes: Partial<Weather> = {}) =>
  finish({
    highC: 22,
    lowC: 12,
    humidityPct: 70,
    cloudPct: 30,
    precipitation: 'none',
    precipitationMm: 0,
    rainForm: 'steady',
    rainStartHour: 0,
    rainHours: 0,
    windKmh: 10,
    windFromDeg: 270,
    pressureHpa: 1013,
    fogUntilHour: 0,
    events: [],
    ...changes,
  });

const INLAND = { daylightHours: 12, onshoreDeg: undefined, spans: [] };
const shapeOf = (weather: Weather, more = {}) => shapeDay(weather, weather, weather, { ...INLAND, ...more });
const hoursFor = (changes: Partial<Weather>, more = {}) => hoursOf(shapeOf(day(changes), more), 24);
const where = (hours, test) => hours.filter(test).map(({ hour }) => hour);

const between = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const anyDay = fc
  .record({
    highC: between(-12, 25),
    lowC: between(-20, 15),
    humidityPct: between(-5, 110),
    cloudPct: between(0, 100),
    precipitation: fc.constantFrom(...PRECIPITATIONS),
    precipitationMm: fc.oneof(fc.constant(0), between(0, 1), between(0, 90)),
    rainForm: fc.constantFrom(...RAIN_FORMS),
    rainStartHour: fc.nat(23),
    rainHours: fc.nat(24),
    windKmh: between(0, 120),
    windFromDeg: between(-360, 360),
    pressureHpa: between(960, 1040),
    fogUntilHour: fc.constantFrom(0, 0, 9, 24),
  })
  .map(day);
const anySpans = fc.subarray([
  { fromHour: 0, toHour: 6, precipitationMmPerHour: 0.7, precipitation: 'snow', temperatureC: 99 },
  { fromHour: 6, toHour: 9.5, windKmh: 44, cloudPct: 0 },
  { fromHour: 12.5, toHour: 24, precipitationMmPerHour: 2, precipitation: 'rain' },
]);
const anyShape = fc
  .tuple(anyDay, anyDay, anyDay, between(0, 24), fc.constantFrom(undefined, 90), anySpans)
  .map(([a, b, c, daylightHours, onshoreDeg, spans]) =>
    shapeDay(a, b, c, { daylightHours, onshoreDeg, spans }),
  );
const RUNS = { numRuns: 400 };

describe('finishing a day', () => {
  it('changes nothing the second time', () => {
    fc.assert(
      fc.property(anyDay, (weather) => void expect(finish({ ...weather })).toEqual(weather)),
      RUNS,
    );
  });

  it.each([
    ['rain', -3, -9, 'snow'],
    ['rain', 3, -1, 'sleet'],
    ['rain', 9, 2, 'rain'],
    ['snow', 3, 0, 'snow'],
    ['snow', 8, -6, 'sleet'],
    ['snow', 20, 10, 'rain'],
    ['freezing-rain', 0, -4, 'freezing-rain'],
    ['hail', 25, 15, 'hail'],
  ])('turns %s between %d and %d °C into %s', (precipitation, highC, lowC, kind) => {
    expect(day({ precipitation, highC, lowC, precipitationMm: 9, rainHours: 24 }).precipitation).toBe(kind);
  });
});

describe('the hours of a day', () => {
  it('are never impossible, whatever is pinned over the day and however many there are', () => {
    fc.assert(
      fc.property(anyShape, anyDay, fc.integer({ min: 1, max: 60 }), (shape, pinned, count) => {
        expect(impossibilities({ ...shape.weather, hours: hoursOf(shape, count) })).toEqual([]);
        expect(impossibilities({ ...pinned, hours: hoursOf({ ...shape, weather: pinned }, count) })).toEqual(
          [],
        );
      }),
      RUNS,
    );
  });

  it('reach the high and the low', () => {
    fc.assert(
      fc.property(anyShape, fc.integer({ min: 4, max: 60 }), (shape, count) => {
        const temperatures = hoursOf({ ...shape, spans: [] }, count).map((hour) => hour.temperatureC);
        expect(Math.max(...temperatures)).toBe(shape.weather.highC);
        expect(Math.min(...temperatures)).toBe(shape.weather.lowC);
      }),
    );
  });

  it('are coldest at sunrise', () => {
    expect(where(hoursFor({}, { daylightHours: 16 }), (hour) => hour.temperatureC === 12)).toEqual([4]);
    expect(where(hoursFor({}, { daylightHours: 8 }), (hour) => hour.temperatureC === 12)).toContain(8);
  });

  it('pass through midnight without a jump', () => {
    fc.assert(
      fc.property(anyDay, anyDay, (a, b) => {
        fc.pre(Math.max(a.lowC, b.lowC) <= Math.min(a.highC, b.highC));
        const coast = { ...INLAND, onshoreDeg: 90 };
        const before = instantAt(shapeDay(a, a, b, coast), 24);
        const after = instantAt(shapeDay(a, b, b, coast), 0);
        for (const field of ['temperatureC', 'windKmh', 'pressureHpa'])
          expect(after[field]).toBeCloseTo(before[field]);
        expect(turnBetween(before.windFromDeg, after.windFromDeg)).toBeCloseTo(0);
      }),
    );
  });

  it('have steady rain from start to stop, and showers that come and go', () => {
    const wet = (rainForm) =>
      where(
        hoursFor({ precipitationMm: 8, rainForm, rainStartHour: 10, rainHours: 7 }),
        (h) => h.precipitationMm,
      );
    expect(wet('steady')).toEqual([10, 11, 12, 13, 14, 15, 16]);
    expect(wet('showers')).toEqual([10, 12, 13, 16]);
  });

  it('open a hailstorm with hail, thunder and a squall, and go on in rain', () => {
    const storm = {
      precipitation: 'hail',
      precipitationMm: 12,
      rainForm: 'thunder',
      rainStartHour: 15,
      rainHours: 3,
    };
    const hours = hoursFor(storm);
    expect(hours[15]).toMatchObject({ precipitation: 'hail', thunder: true });
    expect(hours[15].gustKmh).toBeGreaterThan(40);
    expect(hours[16].precipitation).toBe('rain');
    expect(hours[12].thunder).toBe(false);
  });

  it('take from a span only what it gives', () => {
    const [plain, spanned] = [[], [{ fromHour: 4, toHour: 8, windFromDeg: 10 }]].map((spans) =>
      hoursFor({}, { spans }),
    );
    expect(spanned).toEqual(plain.map((h) => (h.hour >= 4 && h.hour < 8 ? { ...h, windFromDeg: 10 } : h)));
  });

  it('have fog until it lifts, and dust in the heat of the day', () => {
    expect(where(hoursFor({ fogUntilHour: 7 }), (hour) => hour.visibilityKm < 1)).toEqual([3, 4, 5, 6]);
    expect(hoursFor({ events: ['sandstorm'] })[14]).toMatchObject({ murk: 'dust', visibilityKm: 0.3 });
  });

  it('on a coast have cloud and a land breeze at dawn, and a sea breeze in the afternoon', () => {
    const hours = hoursFor({ windKmh: 3, windFromDeg: 0 }, { onshoreDeg: 90 });
    expect(Math.abs(turnBetween(hours[15].windFromDeg, 270))).toBeLessThan(20);
    expect(Math.abs(turnBetween(hours[5].windFromDeg, 90))).toBeLessThan(40);
    expect(hours[6].cloudPct).toBeGreaterThan(hours[15].cloudPct + 20);
  });
});

describe('baking', () => {
  it('leaves unchanged hours as they were', () => {
    fc.assert(
      fc.property(anyShape, (shape) => {
        const baked = bake(shape, (instant) => instant);
        expect(hoursOf(baked, 24)).toEqual(hoursOf(shape, 24));
        expect(baked.weather.precipitationMm).toBe(shape.weather.precipitationMm);
      }),
    );
  });

  it("takes the day's values from the changed hours", () => {
    const squall = { windKmh: 106, precipitation: 'rain', precipitationMmPerHour: 10, temperatureC: 9 };
    const baked = bake(shapeOf(day()), (instant, hour) => (hour >= 18 ? { ...instant, ...squall } : instant));
    expect(baked.weather).toMatchObject({ lowC: 9, precipitationMm: 60, rainForm: 'downpour', windKmh: 34 });
    expect(impossibilities({ ...baked.weather, hours: hoursOf(baked, 20) })).toEqual([]);
  });
});

describe('felt temperature', () => {
  it("matches the weather services' tables", () => {
    expect(feltTemperature(-20, 50, 30)).toBeCloseTo(-33, 0);
    expect(feltTemperature(32.2, 70, 10)).toBeCloseTo(41, 0);
    expect(feltTemperature(20, 50, 10)).toBe(20);
  });
});
