import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { createWorld } from '../world/world.ts';
import { parseCampaign } from './campaign.ts';
import { createCheckedWorld } from './checked-world.ts';

const KEYS = `seed system climate calendar today mirrored home places map globe
  threshold pips events effects storms sea pins log`.split(/\s+/);

const week = (world) => JSON.stringify(world.days(undefined, 7));

test.each([
  [{ system: 'Pips' }, { system: 'pips' }],
  [
    { home: 'Keep', places: { Keep: { system: 'EVENTS' } } },
    { home: 'Keep', places: { Keep: { system: 'events' } } },
  ],
  [{ climate: null, today: undefined, storms: true }, {}],
])('%j gives the weather of %j', (loose, clean) => {
  expect(week(createCheckedWorld(loose))).toBe(week(createWorld(clean)));
});

test.each([
  ['bergen', 'createWorld: give an object, not the text "bergen".'],
  [{ climat: 'bergen' }, 'createWorld: no key "climat". Did you mean "climate"?'],
  [{ climate: 'bergan' }, 'climate: no climate "bergan".'],
  [{ system: 'pip' }, 'system: no system "pip". Did you mean "pips"?'],
  [{ today: 5 }, 'today: give text, not a number.'],
  [{ today: new Date(0) }, 'today: give text, not a Date.'],
  [{ seed: NaN }, 'seed: give text or a number, not NaN.'],
  [{ mirrored: 'false' }, 'mirrored: give true or false, not the text "false".'],
  [{ places: ['Keep'] }, 'places: give an object, not a list.'],
  [{ map: {} }, 'map: "terrain" is missing.'],
  [{ pips: { periodHours: 8 } }, 'pips.periodHours: no period of 8 hours.'],
  [{ pins: [{ date: 3, highC: 5 }] }, 'pins.0.date: give text, not a number.'],
])('%j is refused by key and cause', (spec, message) => {
  expect(() => createCheckedWorld(spec)).toThrow(message);
});

test.each(KEYS)('any kind of value for %s gives weather or an error under that key', (key) => {
  for (const value of [null, 0, 5, NaN, '', 'x', true, false, [], ['x'], [{}], {}, new Map(), () => 1]) {
    let day;
    try {
      day = createCheckedWorld({ [key]: value })
        .day()
        .toJSON();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.path[0]).toBe(key);
      continue;
    }
    expect(day.highC).toBeGreaterThanOrEqual(day.lowC);
  }
});

test('a whole campaign goes through unchanged', () => {
  const campaign = parseCampaign(readFileSync('test/fixtures/format-1.yaml', 'utf8'));
  expect(week(createCheckedWorld(campaign))).toBe(week(createWorld(campaign)));
});
