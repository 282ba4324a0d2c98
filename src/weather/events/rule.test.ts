import { describe, expect, it } from 'vitest';
import { rollWith } from '../../../test/support/dice-system.ts';
import { isWet, oddsOf, shareOf } from './odds.ts';
import { EVENTS_RULES } from './rolls.ts';
import { PRINTED, resolveTable } from './tables.ts';

const roll = (id, faces, answers?, setup?) => rollWith(EVENTS_RULES, id, faces, answers, setup).values;
const eventsOf = (rolls, answers?) => rolls.map((faces) => roll('events', faces, answers).event);
const [HEAT, LIGHT, HEAVY, THUNDER] = ['heat-wave', 'light-rain', 'heavy-rain', 'thunderstorm'];
const afterFace = (weather, sides) => Array.from({ length: sides }, (_, face) => [weather, face + 1]);

describe('the tables', () => {
  it("read as the post's", () => {
    expect(eventsOf([[4], ...afterFace(5, 6)])).toEqual(['none', HEAT, LIGHT, LIGHT, HEAVY, HEAVY, THUNDER]);
    expect(eventsOf(afterFace(6, 8), { table: 'd8' })).toEqual([
      HEAT,
      LIGHT,
      LIGHT,
      LIGHT,
      HEAVY,
      HEAVY,
      THUNDER,
      THUNDER,
    ]);
    expect(eventsOf([[1, 2], ...afterFace(6, 6)], { table: '2d6' })).toEqual([
      HEAT,
      'none',
      'none',
      LIGHT,
      HEAVY,
      THUNDER,
      THUNDER,
    ]);
  });

  it('cluster after rain: an event on 4, a 0 is light rain, and no heat', () => {
    expect(eventsOf(afterFace(4, 6), { table: 'clustered', afterRain: true })).toEqual([
      LIGHT,
      LIGHT,
      LIGHT,
      HEAVY,
      HEAVY,
      THUNDER,
    ]);
  });

  it('are wet on 10 days in 36, or 35.7% with clustering', () => {
    const wetShare = (id) => shareOf(oddsOf(resolveTable(PRINTED[id])), isWet);
    expect(wetShare('d6')).toBeCloseTo(10 / 36, 10);
    expect(wetShare('2d6')).toBeCloseTo(10 / 36, 10);
    expect(wetShare('clustered')).toBeCloseTo(0.357, 3);
  });

  it("hold a GM's wonders, which may be rare", () => {
    const events = {
      table: { dice: 'd20', rows: { 20: { event: 'Rain of fish!', rain: 'showers', oneIn: 4 } } },
    };
    expect(roll('events', [5, 20, 4], {}, { events }).event).toBe('rain-of-fish');
    expect(roll('events', [5, 20, 3], {}, { events }).event).toBe('none');
  });

  it.each([
    [{ rows: { 7: 'hail' } }, /within 1-6/],
    [{ rows: { '3-2': 'hail' } }, /within 1-6/],
    [{ rows: { '1-3': 'hail', 3: 'fog' } }, /3 is in two rows/],
    [{ rows: { 1: ' ' } }, /no event/],
    [{ dice: 'six', rows: {} }, /not dice/],
  ])('refuse %j', (spec, message) => {
    expect(() => resolveTable(spec)).toThrow(message);
  });
});

it('an encounter is void when travel is barred, but for large creatures', () => {
  expect(roll('events', [2, 6])).toMatchObject({ encounter: 'encounter', clo: 0 });
  expect(roll('events', [5, 2, 6])).toMatchObject({ encounter: 'encounter', travelBarred: false });
  expect(roll('events', [5, 1, 6])).toMatchObject({ encounter: 'large-creatures-only', clo: -1 });
  expect(roll('encounter', [5]).encounter).toBe('none');
  expect(roll('encounter', [5], { from: 5 }).encounter).toBe('encounter');
});

it('a party is lost on 2 in 6, in a d6 direction', () => {
  expect(roll('lost', [2, 4], { inSix: 2 })).toEqual({ lost: true, side: 4 });
  expect(roll('lost', [3], { inSix: 2 }).lost).toBe(false);
});

it('lightning strikes one victim on 01, for 6d6, or half on a save', () => {
  expect(roll('lightning', [1, 1, 2, 3, 4, 5, 6, 3], { party: 5 })).toEqual({
    struck: true,
    victim: 3,
    damage: 21,
    damageOnSave: 10,
  });
  expect(roll('lightning', [2]).struck).toBe(false);
});
