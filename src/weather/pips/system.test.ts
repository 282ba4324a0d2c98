import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contextOf, shareWith } from '../../../test/support/dice-system.ts';
import { turnBetween } from '../../core/compass.ts';
import { times } from '../../core/lists.ts';
import { mean, sum } from '../../core/maths.ts';
import { createRolls } from './continuity.ts';
import { rhythmOf, shareOfDays } from './odds.ts';
import { count } from './roll.ts';
import { createPips } from './system.ts';

const PERIODS = [24, 12, 6];

function pipsIn(setup) {
  const context = contextOf(setup);
  const system = createPips(context);
  return {
    context,
    system,
    on: (day) => system.weatherAt(context.site, day),
    spans: (day) => system.spansAt(context.site, day),
    work: (day, own?) => system.work(context.site, day, own),
  };
}

describe.each(PERIODS)('in periods of %i hours', (periodHours) => {
  const setup = { pips: { periodHours } };

  it('a day is the same alone, after other days, and with its working shown', () => {
    const used = pipsIn(setup);
    fc.assert(
      fc.property(fc.integer({ min: -4e8, max: 4e8 }), (day) => {
        times(3, (back) => used.on(day + 1 - back));
        expect(used.on(day)).toEqual(pipsIn(setup).on(day));
        expect(used.work(day)).toMatchObject({ weather: used.on(day), spans: used.spans(day) });
      }),
      { numRuns: 8 },
    );
  });

  it("each day carries on from yesterday's dice, across restarts too", () => {
    const { work, on } = pipsIn(setup);
    for (const day of times(40, (run) => 128 * run)) {
      expect(work(day, { faces: [], memory: work(day - 1).memory }).weather).toEqual(on(day));
    }
  });

  it("rain that the spans place sums to the day's", () => {
    const { on, spans } = pipsIn({ pips: { periodHours, cancelling: 'arid' } });
    const placed = times(1500, (day) => day).filter(
      (day) => on(day).precipitationMm > 0 && on(day).rainHours === 0,
    );
    expect(placed.length).toBeGreaterThan(20);
    for (const day of placed) {
      const mm = sum(spans(day).map((span) => span.precipitationMmPerHour * (span.toHour - span.fromHour)));
      expect(mm).toBeCloseTo(on(day).precipitationMm);
    }
  });

  it('the table of odds matches the dice', () => {
    const rollsOn = createRolls(3, 24 / periodHours, PERIODS.indexOf(periodHours) + 1);
    const days = times(10_000, rollsOn).map(({ rolls, first }) =>
      rolls.slice(periodHours === 12 ? first - 1 : first, first + 24 / periodHours),
    );
    const hasSix = (roll) => count(roll, 6) > 0;
    const expected = shareOfDays(rhythmOf({ periodHours }), hasSix);
    expect(Math.abs(shareWith(days, (rolls) => rolls.some(hasSix)) - expected)).toBeLessThan(0.02);
  });

  it.each(['desert', 'temperate', 'jungle'])('the %s has its own wet days', (climate) => {
    const { on, context } = pipsIn({ ...setup, climate });
    const wanted = mean(times(12, (month) => context.region.climate.normalsAt(month / 12).wetShare));
    expect(Math.abs(shareWith(times(7305, on), (day) => day.precipitationMm > 0) - wanted)).toBeLessThan(
      0.02,
    );
  });
});

describe('the pips system', () => {
  const SPRING = { dayC: 22, nightC: 15, cancelling: 'very-dry' };

  it("lets three dice stand, and carries on from the GM's last roll", () => {
    const { work } = pipsIn({ pips: SPRING });
    for (const day of times(20, (each) => each)) expect(work(day, { faces: [5, 1, 1] }).memory).toBe('5-1-1');
    expect(work(9, { faces: [4, 5, 4, 5], memory: '5-1-1' }).weather).toMatchObject({ highC: 12, lowC: 5 });
  });

  it('gives each 6-hour period its own temperature, wind and rain', () => {
    const { work } = pipsIn({ pips: { ...SPRING, periodHours: 6, continuity: false } });
    const { spans, weather } = work(0, { faces: [2, 2, 2, 6, 6, 6, 1, 1, 2, 3, 3, 5] });
    expect(spans.filter((span) => span.precipitationMmPerHour > 0).map((span) => span.fromHour)).toEqual([
      6, 7, 8, 9, 10, 11,
    ]);
    expect([spans[14].temperatureC, weather.highC]).toEqual([32, 32]);
    expect(spans[14].windKmh).toBeLessThan(2);
    expect(spans[20].windKmh).toBeGreaterThan(30);
  });

  it('never blows from a blocked side', () => {
    const { on } = pipsIn({ pips: { blockedWinds: [270, 90] } });
    const isFrom = (side) => (day) => Math.abs(turnBetween(side, day.windFromDeg)) < 45;
    expect(times(2000, on).filter((day) => isFrom(270)(day) || isFrom(90)(day))).toEqual([]);
    expect(() => pipsIn({ pips: { blockedWinds: times(8, (side) => 45 * side) } })).toThrow(/none is left/);
  });

  it('raises sand on three 3s from the south, but not at sea', () => {
    const pips = { cancelling: 'arid', blockedWinds: [0, 60, 95, 265, 300] };
    const { weather, spans } = pipsIn({ pips }).work(0, { faces: [3, 3, 3] });
    expect(weather.events).toEqual(['sandstorm']);
    expect(spans.every((span) => span.murk === 'dust')).toBe(true);
    expect(pipsIn({ pips, atSea: true }).work(0, { faces: [3, 3, 3] }).weather.events).toEqual([]);
  });

  it("takes a GM's own cancelling, and seasons by month name, month number or season", () => {
    const seasons = [
      { when: ['iyarru', '3'], dayC: 30, cancelling: { sixes: 1, by: [3] } },
      { when: ['Summer'], dayC: 40 },
    ];
    const { work } = pipsIn({ calendar: 'alakran', pips: { ...SPRING, seasons } });
    const days = [0, 30, 89, 90].map((day) => work(day, { faces: [6, 6, 3] }).weather);
    expect(days.map((day) => [day.highC, day.precipitation])).toEqual([
      [22, 'rain'],
      [30, 'none'],
      [30, 'none'],
      [40, 'rain'],
    ]);
  });

  it('names the place of a misspelt month', () => {
    expect(() => pipsIn({ pips: { seasons: [{ when: ['Jnuary'] }] } })).toThrow(
      expect.objectContaining({
        message: expect.stringContaining('"January"'),
        path: ['pips', 'seasons', 0, 'when'],
      }),
    );
  });

  it('has its extreme result as often as it says', () => {
    const { extreme } = pipsIn({}).system;
    expect(shareWith(times(20_000, extreme.on), Boolean)).toBeCloseTo(extreme.share, 2);
  });
});
