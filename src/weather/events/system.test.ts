import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contextOf, shareWith } from '../../../test/support/dice-system.ts';
import { times } from '../../core/lists.ts';
import { mean } from '../../core/maths.ts';
import { ENCOUNTER_WORDS } from './rule.ts';
import { createEvents } from './system.ts';

const [JANUARY, JULY] = [14, 196];
const isWet = (day) => day.precipitationMm > 0;

function eventsIn(setup) {
  const context = contextOf(setup);
  const system = createEvents(context);
  return {
    context,
    system,
    on: (day) => system.weatherAt(context.site, day),
    work: (day, own?) => system.work(context.site, day, own),
  };
}

describe.each([{}, { table: 'clustered' }, { table: 'clustered', weekly: true }])('with %j', (events) => {
  it('a day is the same alone, after other days, with its working shown, and from memory', () => {
    const used = eventsIn({ events });
    fc.assert(
      fc.property(fc.integer({ min: -4e8, max: 4e8 }), (day) => {
        const { memory } = used.work(day - 1);
        expect(used.on(day)).toEqual(eventsIn({ events }).on(day));
        expect(used.work(day).weather).toEqual(used.on(day));
        expect(used.work(day, { faces: [], memory }).weather).toEqual(used.on(day));
        expect(used.work(day).steps.at(-1).text).toBe(used.system.encounterOn(day) ?? ENCOUNTER_WORDS.none);
      }),
      { numRuns: 40 },
    );
  });
});

describe('the events system', () => {
  it.each([
    ['d6', 10 / 36],
    ['clustered', 0.357],
  ])('is as wet as the %s table says', (table, wetShare) => {
    expect(
      Math.abs(shareWith(times(30_000, eventsIn({ events: { table } }).on), isWet) - wetShare),
    ).toBeLessThan(0.008);
  });

  it.each(['desert', 'temperate', 'jungle', 'arctic'])('gives the %s its own wet days', (climate) => {
    const { on, context } = eventsIn({ climate });
    const wanted = mean(times(12, (month) => context.region.climate.normalsAt(month / 12).wetShare));
    expect(Math.abs(shareWith(times(14_610, on), isWet) - wanted)).toBeLessThan(0.025);
  });

  it("clusters after the GM's own rain", () => {
    const { work } = eventsIn({ events: { table: 'clustered' } });
    const after = (faces) =>
      work(JULY + 1, { faces: [4, 6], memory: work(JULY, { faces, memory: 'fair.0' }).memory });
    expect(after([5, 1]).weather.events).toEqual(['thunderstorm']);
    expect(after([4]).weather.events).toEqual([]);
  });

  it('reports the third hot day running as a heat wave proper', () => {
    const { work, on } = eventsIn({
      climate: 'jungle',
      events: { table: { eventFrom: 3, rows: { '1-6': 'heat wave' } } },
    });
    const days = times(200, on).map((day) => day.events);
    const proper = days.map((_, day) =>
      days.slice(day - 2, day + 1).every((ids) => ids.includes('heat-wave')),
    );
    expect(days.slice(2).map((ids) => ids.includes('heat-wave-proper'))).toEqual(proper.slice(2));
    let memory = 'fair.0';
    const own = times(3, (day) => ({ memory } = work(day, { faces: [6, 1], memory })).weather.events.length);
    expect(own).toEqual([1, 1, 2]);
  });

  it('closes a cold winter, in which a heat wave is only a warm spell', () => {
    const { work } = eventsIn({ events: { table: 'd6' } });
    expect(work(JANUARY, { faces: [5, 1] }).weather.events).toEqual(['warm-spell', 'closed-winter']);
    expect(work(JULY, { faces: [5, 1], memory: 'fair.0' }).weather.events).toEqual(['heat-wave']);
    const closes = (setup) => eventsIn(setup).on(JANUARY).events.includes('closed-winter');
    expect([closes({ climate: 'jungle' }), closes({ events: { closedWinter: false } })]).toEqual([
      false,
      false,
    ]);
  });

  it('marks a whole week with one roll, and rains on its first day and some of the rest', () => {
    const { on, context } = eventsIn({ events: { table: 'd6', weekly: true, closedWinter: false } });
    const first = times(7, (day) => day).find((day) => context.calendar.weekdayOf(day) === 0);
    const weeks = times(300, (week) => times(7, (day) => on(first + 7 * week + day)));
    for (const week of weeks) expect(new Set(week.map((day) => day.events[0])).size).toBe(1);
    const soaked = weeks.filter(([day]) => day.events[0] === 'heavy-rain-week');
    expect(soaked.every(([day]) => isWet(day))).toBe(true);
    expect(shareWith(soaked.flat(), isWet)).toBeCloseTo(0.66, 1);
  });

  it('keeps the encounter die out of the weather', () => {
    const { work } = eventsIn({ events: { table: 'd6' } });
    expect(work(JULY, { faces: [1, 6] }).weather).toEqual(work(JULY, { faces: [1, 1] }).weather);
  });

  it("rolls on a season's own table", () => {
    const table = { eventFrom: 1, rows: { '1-6': { event: 'ash fall' } } };
    const { on } = eventsIn({ events: { seasons: [{ when: ['July'], table }] } });
    expect(times(365, on).filter((day) => day.events.includes('ash-fall'))).toHaveLength(31);
  });

  it('has its extreme result as often as it says', () => {
    const { extreme } = eventsIn({}).system;
    expect(shareWith(times(20_000, extreme.on), Boolean)).toBeCloseTo(extreme.share, 2);
  });
});

it("blows harder at sea than in the land's records", () => {
  const { context, system } = eventsIn({});
  const meanKmh = (atSea) =>
    mean(times(365, (day) => system.weatherAt({ ...context.site, atSea }, day).windKmh));
  expect(meanKmh(true)).toBeGreaterThan(1.3 * meanKmh(false));
});

it('rolled rain starts while the party is on the road', () => {
  const starts = times(1000, eventsIn({}).on)
    .filter(isWet)
    .map((day) => day.rainStartHour);
  expect([Math.min(...starts), Math.max(...starts)]).toEqual([6, 16]);
});
