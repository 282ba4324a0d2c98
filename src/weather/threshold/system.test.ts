import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { impossibilities } from '../../../test/support/impossible.ts';
import { parseCampaign } from '../../campaign/campaign.ts';
import { times } from '../../core/lists.ts';
import { mean, sum } from '../../core/maths.ts';
import { createWorld } from '../../world/world.ts';
import { Days } from './days.ts';
import { Threshold } from './system.ts';

const SYDNEY = parseCampaign(readFileSync('examples/sydney.yaml', 'utf8'));

function systemOf(spec) {
  const world = createWorld({ system: 'threshold', ...spec });
  const site = world.site();
  const context = world.layers.contextOf(site.region);
  const system = new Threshold(context);
  return { world, site, context, system, run: (count) => times(count, (day) => system.weatherAt(site, day)) };
}

const isWet = ({ precipitationMm }) => precipitationMm >= 1;

describe("the post's Sydney", () => {
  test("its four days come from the GM's dice, carried on through memory", () => {
    const { world, site, system } = systemOf(SYDNEY);
    // prettier-ignore
    const rolls = [
      [2, 4, 14, 5, 2, 12, 2, 3, 2], [1, 2, 9, 5, 4, 6, 6, 4, 14], [2, 5, 8, 5, 1, 18, 1, 6, 16], [5, 6, 12, 6, 2, 5, 2, 2, 17],
    ];
    let memory;
    const days = rolls.map((faces, index) => {
      const worked = system.work(site, world.today + 1 + index, { faces, memory });
      memory = worked.memory;
      expect(memory).toMatch(/^[\w.,:;+-]+$/);
      return { ...worked.weather, working: worked.steps.map(({ text }) => text).join('\n') };
    });
    [26.7, 27.4, 26.7, 30.1].forEach((highC, day) =>
      expect(Math.abs(days[day].highC - highC)).toBeLessThan(0.1),
    );
    [38.9, 38.63, 39.26].forEach((pct, day) =>
      expect(Math.abs(days[day].humidityPct - pct)).toBeLessThan(0.1),
    );
    expect(days.map(isWet)).toEqual([false, false, true, false]);
    expect(days[2].working).toMatch(/= -7\.275\n.*= 3\.375\n[^]* \/ 3 days/);
    expect(days[3].working).toMatch(/= 2\.1\nShort.*= 1\.87\n.*clears/);
  });

  test('its summer thresholds give a cycle of about 7.3 days', () => {
    const { context } = systemOf({
      climate: { like: 'sydney', humidityPct: 40 },
      threshold: { long: 5.8, short: 1.5 },
    });
    const days = new Days(context);
    const turns = times(73_000, (day) => days.rolled.on(day).sky.outcome).filter(
      (outcome) => outcome === 'turning',
    );
    expect(Math.abs(73_000 / turns.length - 7.3)).toBeLessThan(0.15);
  });

  test('a century has no impossible day', () => {
    const world = createWorld(SYDNEY);
    expect(world.days(world.today, 36_525).flatMap((day) => impossibilities(day))).toEqual([]);
  });
});

describe('any day', () => {
  const SHELTERED = { climate: 'mumbai', threshold: { shelteredSea: true } };
  const someDay = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -4e8, max: 4e8 }));

  test('is the same alone, in a range, in reverse and after other queries', () => {
    const used = systemOf(SHELTERED);
    const on = ({ system, site }, day) => [system.weatherAt(site, day), system.spansAt(site, day)];
    fc.assert(
      fc.property(someDay, (first) => {
        const [forward, alone] = [systemOf(SHELTERED), systemOf(SHELTERED)];
        const range = times(70, (day) => on(forward, first + day));
        expect(times(70, (day) => on(used, first + 69 - day)).reverse()).toEqual(range);
        expect(on(alone, first + 69)).toEqual(range[69]);
      }),
      { numRuns: 10 },
    );
  });

  test.each([SYDNEY, SHELTERED, { climate: 'cairo' }])('is the same with its working shown', (spec) => {
    const { system, site } = systemOf(spec);
    for (let day = -60; day < 200; day++) {
      const { weather, spans } = system.work(site, day);
      expect([weather, spans]).toEqual([system.weatherAt(site, day), system.spansAt(site, day)]);
    }
  });

  test("has winds for all 24 hours, and the first four are yesterday's", () => {
    const { system, site } = systemOf(SYDNEY);
    for (let day = 0; day < 300; day++) {
      const spans = system.spansAt(site, day);
      expect([0, ...spans.map(({ toHour }) => toHour)]).toEqual([
        ...spans.map(({ fromHour }) => fromHour),
        24,
      ]);
      const { windKmh, windFromDeg } = system.weatherAt(site, day);
      expect(spans.find(({ fromHour }) => fromHour === 4)).toMatchObject({ windKmh, windFromDeg });
    }
    const night = [
      6,
      1,
      1,
      6,
      1,
      1,
      6,
      1,
      1,
      ...new Array(14).fill(1),
      1,
      1,
      96,
      1,
      1,
      2,
      ...new Array(14).fill(6),
      1,
      1,
      96,
    ];
    const { spans, memory } = system.work(site, 0, { faces: night });
    const { windKmh, windFromDeg } = spans.at(-1);
    expect(system.work(site, 1, { faces: [], memory }).spans[0]).toEqual({
      fromHour: 0,
      toHour: 4,
      windKmh,
      windFromDeg,
    });
  });

  test('that starts a spell knows how long the spell will last', () => {
    const { system, site, run } = systemOf(SYDNEY);
    const wet = run(400).map(isWet);
    const starts = times(380, (day) => day).filter((day) => wet[day] && !wet[day - 1]);
    expect(starts.length).toBeGreaterThan(30);
    for (const day of starts) {
      const score = system.work(site, day).steps.find(({ text }) => text.startsWith('Rain score'));
      expect(score.text).toContain(`/ ${wet.indexOf(false, day) - day} day`);
    }
  });

  test('with humidity over 70% is cloudy', () => {
    const humid = systemOf({ climate: 'london' })
      .run(2000)
      .filter(({ humidityPct }) => humidityPct > 70);
    expect(Math.min(...humid.map(({ cloudPct }) => cloudPct))).toBeGreaterThan(50);
  });

  test('with a mangled memory is refused', () => {
    const { system, site } = systemOf(SYDNEY);
    expect(() => system.work(site, 0, { faces: [], memory: '1,2' })).toThrow(
      "is not a threshold roll's memory",
    );
  });
});

describe('a climate', () => {
  const YEARS = 60;

  test.each(['cairo', 'phoenix', 'london', 'bergen', 'singapore', 'mumbai', 'arctic'])(
    '%s keeps its wet days in every season, and its millimetres',
    (climate) => {
      const { world, site, run } = systemOf({ climate });
      const days = run(365 * YEARS).map((weather, day) => {
        const phase = world.calendar.seasonPhase(day + 0.5, site.latitudeDeg);
        return { weather, eighth: Math.floor(8 * phase), normals: site.climate.normalsAt(phase) };
      });
      for (let eighth = 0; eighth < 8; eighth++) {
        const part = days.filter((day) => day.eighth === eighth);
        const error = mean(part.map(({ weather, normals }) => isWet(weather) - normals.wetShare));
        expect(Math.abs(error)).toBeLessThan(0.05);
      }
      const mm = sum(days.map(({ weather }) => weather.precipitationMm));
      expect(Math.abs(mm / sum(days.map(({ normals }) => normals.precipitationMmPerDay)) - 1)).toBeLessThan(
        0.15,
      );
    },
  );

  test('with written thresholds runs as written, so even 10,000 cannot make a desert', () => {
    const wetShare = mean(
      systemOf({ climate: 'cairo', threshold: { long: 10_000, short: 1.5 } })
        .run(20_000)
        .map(isWet),
    );
    expect(wetShare).toBeGreaterThan(0.07);
    expect(wetShare).toBeLessThan(0.11);
  });

  test('in the tropics rains in the afternoon, the harder for an early rain the day before', () => {
    const days = systemOf({ climate: 'singapore' }).run(20_000);
    expect(new Set(days.filter(isWet).map(({ rainStartHour }) => rainStartHour))).toEqual(
      new Set([13, 14, 15, 16, 17]),
    );
    const mmAfter = (hour) =>
      mean(
        days
          .filter((day, index) => isWet(day) && days[index - 1]?.rainStartHour === hour)
          .map((day) => day.precipitationMm),
      );
    expect(mmAfter(13)).toBeGreaterThan(1.4 * mmAfter(17));
  });
});
