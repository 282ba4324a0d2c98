import { describe, expect, test } from 'vitest';
import { createWorld } from '../world/world.ts';
import { createMatcher } from './condition.ts';
import { effectLine, travelOf } from './effect.ts';
import { createEffects } from './effects.ts';
import { BARE_GROUND } from './ground.ts';
import { rangeTest } from './range.ts';

const world = createWorld({ climate: 'paris' });
const fine = createWorld({
  climate: 'paris',
  pins: [{ date: '1492-06-01', highC: 22, lowC: 12, precipitation: 'none', windKmh: 12, fog: false }],
}).day('1492-06-01');

/** A fine summer's day, with some things changed. */
function sceneWith({ weather, site, ground, sea, hour = () => ({}) } = {}) {
  return {
    day: fine.day,
    normals: fine.normals,
    site: { atSea: false, ...site },
    weather: { ...fine.weather, ...weather },
    ground: { ...BARE_GROUND, ...ground },
    hours: fine.hours.map((each) => ({ ...each, ...hour(each.hour) })),
    sea,
  };
}
const during = (from, to, change) => (hour) => (hour >= from && hour < to ? change : {});
const effectsOf = (changes, spec) => createEffects(spec, world)(sceneWith(changes));
const idsOf = (changes, spec) => effectsOf(changes, spec).map((effect) => effect.id);
const rain = { precipitation: 'rain', precipitationMm: 4 };

test('a fine day has no effects in any pack', () => {
  expect(effectsOf({}, { pack: ['old-school', '5e'] })).toEqual([]);
});

describe('the old-school pack', () => {
  test.each([
    ['heat-wave', { pace: 0, lostInSix: 0, lightningPct: 0, closed: false }],
    ['light-rain', { pace: 1, lostInSix: 2, lightningPct: 0, closed: false }],
    ['heavy-rain', { pace: 0, lostInSix: 0, lightningPct: 0, closed: false }],
    ['thunderstorm', { pace: 0, lostInSix: 0, lightningPct: 1, closed: false }],
    ['closed-winter', { pace: 1, lostInSix: 0, lightningPct: 0, closed: true }],
    ['heavy-rain-week', { pace: 0.5, lostInSix: 0, lightningPct: 0, closed: false }],
  ])('gives a rolled %s its effect for the whole day', (event, travel) => {
    const effects = effectsOf({ weather: { events: [event] } });
    expect(effects.map((effect) => effect.id)).toEqual([event]);
    expect(travelOf(effects)).toEqual(travel);
  });

  test('bars travel in other heavy rain only while it falls', () => {
    const effects = effectsOf({
      weather: { precipitation: 'rain', precipitationMm: 12 },
      hour: during(9, 12, rain),
    });
    expect(effects.map(effectLine)).toEqual([
      'Heavy rain, 09:00-12:00: No travel while it falls, except for large creatures.',
    ]);
    expect(travelOf(effects).pace).toBe(0.75);
  });

  test('names rain by what falls', () => {
    const sleet = { precipitation: 'sleet', precipitationMm: 3 };
    expect(effectsOf({ weather: sleet, hour: during(9, 13, sleet) })[0].name).toBe('Light sleet');
  });

  test('does not bar travel on an ordinary tropical afternoon', () => {
    expect(idsOf({ weather: { highC: 33 }, hour: during(12, 16, { feltC: 43 }) })).toEqual([]);
  });

  test('loses nobody to rain in the night', () => {
    expect(idsOf({ weather: rain, hour: during(0, 5, { ...rain, precipitationMm: 0.8 }) })).toEqual([]);
  });

  test('reads a gale as pace on land and as sail at sea', () => {
    const hour = () => ({ beaufort: 9 });
    expect(effectsOf({ hour })).toMatchObject([{ id: 'strong-gale', pace: 0.5 }]);
    expect(effectsOf({ hour, site: { atSea: true } })[0].text).toContain('quarter of the sail');
  });

  test("under the events system, agrees with the day's dice", () => {
    const days = createWorld({ climate: 'paris', system: 'events', storms: false }).days('1492-01-01', 730);
    const rolled = /^(heat-wave|light-rain|heavy-rain|thunderstorm|closed-winter)$/;
    for (const day of days) {
      const ids = day.effects.map((effect) => effect.id).filter((id) => rolled.test(id));
      expect(ids).toEqual(day.weather.events.filter((id) => rolled.test(id)));
    }
  });
});

describe('the 5e pack', () => {
  test.each([
    [{ temperatureC: -17.7 }, []],
    [{ temperatureC: -17.8 }, ['extreme-cold']],
    [{ temperatureC: 37.7 }, []],
    [{ temperatureC: 37.8 }, ['extreme-heat']],
    [{ beaufort: 6 }, ['strong-wind']],
    [rain, ['heavy-precipitation']],
  ])('an hour of %j brings %j', (change, ids) => {
    expect(idsOf({ hour: during(3, 4, change) }, '5e')).toEqual(ids);
  });

  test('has its own word on ice, in place of the house rule', () => {
    expect(effectsOf({ ground: { glaze: true } }, '5e').map((effect) => effect.text)).toEqual([
      expect.stringContaining('DC 10 Dexterity'),
    ]);
  });
});

test("a storm's bands come in order with their hours, and speak for its wind and rain", () => {
  const band = (hour) => (hour < 6 ? 'moderate' : hour === 12 ? 'eye' : 'heavy');
  const hour = (each) => ({ ...rain, beaufort: 11, storm: { name: 'Ada', band: band(each) } });
  expect(
    effectsOf({ weather: { ...rain, precipitationMm: 96 }, hour }).map(({ name, hours }) => [
      name,
      hours.join(' '),
    ]),
  ).toEqual([
    ['Storm Ada, moderate band', '0,6'],
    ['Storm Ada, heavy band', '6,12 13,24'],
    ['Storm Ada, the eye', '12,13'],
  ]);
});

test('the worst of the ground sets the pace, and the weather multiplies it', () => {
  const effects = effectsOf({ ground: { snowCm: 40, mud: 'deep' }, hour: () => ({ beaufort: 9 }) });
  expect(travelOf(effects).pace).toBe(0.25);
});

test('a ship off the shore is told what the surf means for its boats', () => {
  const site = { atSea: true, openness: {}, onshoreDeg: 90 };
  expect(idsOf({ site, sea: { landing: 'dangerous' } })).toEqual(['surf']);
  expect(idsOf({ site: { ...site, onshoreDeg: undefined }, sea: { landing: 'dangerous' } })).toEqual([]);
});

test('pace follows the marching hours of a longer day', () => {
  expect(travelOf([{ pace: 0, hours: [[0, 20]] }], 40).pace).toBe(0.5);
});

describe("a GM's own rules", () => {
  test('can replace an effect of the pack, or leave it out', () => {
    const changes = { ground: { mud: 'deep' } };
    const rules = [{ name: 'Deep mud', when: { mud: ['deep'] }, say: 'Boots are lost.' }];
    expect(effectsOf(changes, { rules })).toEqual([
      { id: 'deep-mud', name: 'Deep mud', text: 'Boots are lost.' },
    ]);
    expect(effectsOf(changes, { without: ['deep-mud'] })).toEqual([]);
  });

  test('match seasons, moons and exceptions', () => {
    const match = createMatcher(
      { season: ['June'], moon: ['full'], unless: [{ cloudPct: 'above 90' }] },
      world,
    );
    const days = world.days('1492-01-01', 1100);
    const fits = (day) =>
      day.date.includes('-06-') &&
      world.calendar.moonsAt(day.day + 1)[0].phaseName === 'full' &&
      day.cloudPct <= 90;
    expect(days.filter(fits)).not.toEqual([]);
    expect(days.map((day) => match(day).length > 0)).toEqual(days.map(fits));
  });

  test.each([
    ['above 30', [false, false, true]],
    ['At least 30', [false, true, true]],
    ['below 30', [true, false, false]],
    ['<= 30', [true, true, false]],
    ['−5 to 29', [true, false, false]],
  ])('read the range "%s"', (range, fits) => {
    expect([29, 30, 31].map(rangeTest(range))).toEqual(fits);
  });

  test.each([
    [{ highC: '30' }, ['highC'], 'is not a range'],
    [{ season: ['sumer'] }, ['season', 0], 'Did you mean "summer"?'],
    [{ terrain: ['swomp'] }, ['terrain', 0], 'Did you mean "swamp"?'],
  ])('name the place of a mistake in %j', (when, path, message) => {
    expect(() => createWorld({ effects: { rules: [{ name: 'A', say: 'B', when }] } })).toThrow(
      expect.objectContaining({
        path: ['effects', 'rules', 0, 'when', ...path],
        message: expect.stringContaining(message),
      }),
    );
  });
});

describe("a GM's own weather", () => {
  const ash = { name: 'Ash fall', words: ['Grey ash sifts down.'], say: 'Cover your mouths.', pace: 0.5 };
  const hasAsh = (day) => day.weather.events.includes('ash-fall');

  test('comes at its chance, only where and when it may', () => {
    const places = { Ember: { climate: 'paris' }, Far: { climate: 'paris' } };
    const weather = [{ ...ash, chancePct: 20, when: { at: ['Ember'], season: ['summer'] } }];
    const ashen = createWorld({ places, effects: { weather } });
    const days = ashen.days('1492-01-01', 3650, 'Ember').filter(hasAsh);
    expect(days.length / 920).toBeCloseTo(0.2, 1);
    expect(new Set(days.map((day) => day.season))).toEqual(new Set(['summer']));
    expect(ashen.days('1492-01-01', 3650, 'Far').some(hasAsh)).toBe(false);
  });

  test('lasts as long as it is told to', () => {
    const days = createWorld({ effects: { weather: [{ ...ash, chancePct: 2, days: 3 }] } }).days(0, 1000);
    const marks = days.map((day) => (hasAsh(day) ? 'x' : '.')).join('');
    expect(marks).toContain('.xxx.');
    expect(marks).not.toMatch(/\.xx?\./);
  });

  test('can be pinned, and reaches the words and the effects', () => {
    const day = createWorld({
      effects: { weather: [ash] },
      pins: [{ date: '1492-06-01', events: ['ash-fall'] }],
    }).day('1492-06-01');
    expect(day.summary).toMatch(/^Grey ash sifts down\. /);
    expect(day.effects).toContainEqual({
      id: 'ash-fall',
      name: 'Ash fall',
      text: 'Cover your mouths.',
      pace: 0.5,
    });
  });
});
