import { describe, expect, test } from 'vitest';
import { rollRule } from '../../report/rules.ts';
import { createWorld } from '../../world/world.ts';
import { THRESHOLD_RULES } from './rolls.ts';

const world = createWorld({ climate: 'sydney', system: 'threshold' });

function rolled(id, answers, faces = []) {
  const setting = { campaign: {}, world, site: world.site(), day: 0, units: 'metric', key: 7, faces };
  return rollRule(id, answers, setting);
}

const roll = (...args) => rolled(...args).values;

describe('a threshold day', () => {
  test("Sydney's four days follow from their dice, each carrying on from the last", () => {
    // prettier-ignore
    const days = [
      [[2, 4, 14, 5, 2, 12, 2, 3, 2],  28.6, 37.6,  { highC: 26.7, humidityPct: 38.9,  total: -1.9,   threshold: 4.95,  outcome: 'fair' }],
      [[1, 2, 9, 5, 4, 6, 6, 4, 14],   28.4, 37.53, { highC: 27.4, humidityPct: 38.63, total: -3.85,  threshold: 6.375, outcome: 'fair' }],
      [[2, 5, 8, 5, 1, 18, 1, 6, 16],  28.2, 37.46, { highC: 26.7, humidityPct: 39.26, total: -7.275, threshold: 3.375, outcome: 'turning' }],
      [[5, 6, 12, 6, 2, 5, 2, 2, 17],  28.0, 37.39, { highC: 30.1, humidityPct: 37.99, total: 2.1,    threshold: 1.87,  outcome: 'clearing' }],
    ];
    let carried = {};
    for (const [faces, high, seasonalHumidity, expected] of days) {
      // The post stops short of the rain's loss, so it is left out here too.
      const day = roll(
        'threshold',
        { ...carried, lost: 0, high, seasonalHumidity, long: 5.2, short: 2.5 },
        faces,
      );
      expect(day).toMatchObject(expected);
      carried = day.tomorrow;
    }
  });

  const SEASON = { high: 20, seasonalHumidity: 50, long: 5, short: 2 };
  const SMALL = [6, 1, 1, 6, 1, 1, 6, 1, 4]; // +0.1, +0.1, +0.1

  test('a total that only equals the threshold does not turn the weather', () => {
    expect(roll('threshold', { ...SEASON, long: 0.3, total: 0.2 }, SMALL).outcome).toBe('fair');
    expect(roll('threshold', { ...SEASON, long: 0.299, total: 0.2 }, SMALL).outcome).toBe('turning');
  });

  test('a threshold cannot drift below 0', () => {
    expect(roll('threshold', { ...SEASON, drift: -4 }, [6, 1, 1, 6, 1, 1, 1, 6, 20]).threshold).toBe(0);
  });

  test('a tenth of humidity over 100 feeds the total, but only in fair weather', () => {
    const faces = [6, 1, 10, 6, 6, 20, 6, 1, 4];
    expect(roll('threshold', { ...SEASON, seasonalHumidity: 99 }, faces)).toMatchObject({
      total: 1.2,
      humidityPct: 100,
    });
    expect(roll('threshold', { ...SEASON, seasonalHumidity: 99, wet: true }, faces).total).toBe(1);
  });

  test('a humid climate varies its humidity by the larger table', () => {
    expect(roll('threshold', { ...SEASON, humid: true }, [6, 1, 1, 6, 6, 20]).humidityPct).toBe(55.4);
  });

  test('humidity recovers 5 a day, or 10 in a wet season, and the long threshold is +2 until it has', () => {
    const after = (answers) => roll('threshold', { ...SEASON, ...answers }, SMALL);
    expect(after({ lost: 8 })).toMatchObject({ humidityPct: 47.1, threshold: 7.1 });
    expect(after({ lost: 3 })).toMatchObject({ humidityPct: 50.1, threshold: 5.1 });
    expect(after({ lost: 18, wetSeason: true }).humidityPct).toBe(42.1);
  });

  test('severity is the total over both bases', () => {
    expect(roll('threshold', { ...SEASON, long: 5.8, short: 1.5 }, [2, 4, 14]).severity).toBe(0.26);
  });
});

describe('rain', () => {
  // prettier-ignore
  test.each([
    // seasonal, now, days, d8, type, what each day leaves
    [40, 30, 1, 5, 3, [15]],
    [25, 35, 2, 4, 2, [21, 12.6]],
    [25, 45, 2, 8, 4, [18, 7.2]],
    [25, 45, 3, 8, 3, [22.5, 11.25, 5.63]],
    [25, 45, 1, 8, 5, [11.25]],
    [40, 55, 4, 3, 1, [36.67, 24.44, 16.3, 10.86]],
    [40, 55, 2, 3, 2, [33, 19.8]],
  ])('in a season of %d, humidity %d over %d days and a d8 of %d is type %d', (seasonalHumidity, humidity, spellDays, d8, type, humidityAfterPct) => {
    expect(roll('rain', { seasonalHumidity, humidity, spellDays }, [d8])).toMatchObject({ type, humidityAfterPct });
  });

  test('a tropical wet season adds 2 to the type, up to 5', () => {
    const spell = { seasonalHumidity: 25, humidity: 45, spellDays: 2, wetSeason: true };
    expect([1, 8].map((d8) => roll('rain', spell, [d8]).type)).toEqual([3, 5]);
  });
});

describe('wind', () => {
  const EXAMPLE_1 = [5, 5, 5, 5, 5, 46, 1, 2, 2, 2, 4, 5, 1, 2];
  const EXAMPLE_2 = [5, 6, 6, 6, 6, 53, 5, 6, 6, 6, 3, 4, 4, 5];
  const EXAMPLE_3 = [6, 6, 6, 6, 6, 72, 4, 4, 4, 4, 2, 3, 1, 1];

  test("the post's three speeds are 31, 32 and 21", () => {
    expect(roll('wind', { change: -2.5 }, EXAMPLE_1)).toEqual({ windKmh: 31, beaufort: 5 });
    expect(roll('wind', { change: 1.2, weather: 'turning' }, EXAMPLE_2)).toEqual({
      windKmh: 32,
      beaufort: 5,
    });
    expect(roll('wind', { change: 2.5, weather: 'clearing' }, EXAMPLE_3)).toEqual({
      windKmh: 21,
      beaufort: 4,
    });
  });

  test('a later wet day has no step 6', () => {
    expect(roll('wind', { weather: 'wet' }, EXAMPLE_1.slice(0, 12)).windKmh).toBe(42);
  });

  test('a sheltered sea averages with yesterday, except on a turn', () => {
    expect(roll('wind', { change: -2.5, yesterday: 26 }, EXAMPLE_1).windKmh).toBe(28.5);
    expect(roll('wind', { weather: 'turning', yesterday: 15 }, EXAMPLE_2).windKmh).toBe(32);
  });

  test('the direction counts steps from the base', () => {
    expect(roll('wind-direction', { baseTo: 90 }, [5, 19])).toMatchObject({
      windToDeg: 202.5,
      windFromDeg: 22.5,
    });
    expect(roll('wind-direction', { baseTo: 270 }, [1, 12]).windToDeg).toBe(225);
  });

  test('an odd d% takes off half an hour, and 00 rolls on', () => {
    const hours = (...faces) => roll('wind-duration', {}, faces).hours;
    expect([hours(1), hours(49), hours(96), hours(0, 7), hours(100, 100, 6)]).toEqual([
      0.5, 4.5, 12, 13.5, 25,
    ]);
  });

  test("the post's two schedules end their winds as the rule states", () => {
    const ends = (faces) => roll('wind-schedule', {}, faces).winds.map(({ toHour }) => toHour);
    expect(ends([74, 58, 96])).toEqual([11, 17, 28]);
    expect(ends([77, 40, 16, 53])).toEqual([11.5, 16, 19, 23.5, 28]);
  });

  test('speed holds for each half of a fair day, and is rolled at every shift of a wet one', () => {
    const throws = (weather) =>
      rolled('wind-day', { weather }).steps.filter(({ text }) => text === 'Wind speed, step 1');
    expect(throws('fair')).toHaveLength(2);
    expect(throws('wet')).toHaveLength(roll('wind-day', { weather: 'wet' }).winds.length);
  });

  test('a strong gale limits sail and sight', () => {
    expect(rolled('beaufort', { wind: 80 }).text).toMatch(
      /force 9.*Waves of 7 to 9.8 m.*2000 m.*25% of sail/,
    );
  });
});

test.each(THRESHOLD_RULES.filter(({ id }) => id !== 'beaufort'))('$id rolls with nothing given', ({ id }) => {
  const { text, steps } = rolled(id, {});
  expect([text, ...steps.map((step) => step.text)].join(' ')).not.toMatch(/undefined|NaN|\d{6}/);
});
