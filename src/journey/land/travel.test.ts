import { describe, expect, it } from 'vitest';
import { dawnOf, remarks } from '../../../test/support/journeys.ts';
import { times } from '../../core/lists.ts';
import { createWorld } from '../../world/world.ts';
import { journeyOf } from '../journey.ts';
import { finish, oddsByMonth } from '../odds.ts';
import { muster } from './party.ts';

const OPEN = times(5, () => '.'.repeat(14)).join('\n');

/** Six-mile hexes, where only the GM's one rule has any effect. */
const country = (terrain, rule?) =>
  createWorld({
    today: '1492-06-01',
    climate: 'paris',
    storms: { perYear: 0 },
    map: { hexMiles: 6, tops: 'pointy', terrain },
    effects: { pack: 'none', rules: rule ? [{ name: 'Always', when: {}, say: 'So it is.', ...rule }] : [] },
  });

const partyOf = (world, spec) => muster(world, 'test', { at: '0103', to: '1303', ...spec }, dawnOf(world));
const march = (world, spec = {}) => journeyOf(partyOf(world, spec), world);
const days = (...args) => Math.ceil(march(...args).hours / 24);

describe('a party', () => {
  it('walks four 6-mile hexes a day in the open, and half that in swamp, heavily laden, or at half pace', () => {
    expect(march(country(OPEN)).entries.find(({ kind }) => kind === 'day').runKm).toBeCloseTo(4 * 9.656, 1);
    expect(days(country(OPEN), { to: '1203' })).toBe(3);
    expect(days(country(OPEN.replaceAll('.', 's')), { to: '1203' })).toBe(6);
    expect(days(country(OPEN), { to: '1203', load: 'heavy' })).toBe(6);
    expect(days(country(OPEN, { pace: 0.5 }), { to: '1203' })).toBe(6);
  });

  it('goes round mountains when that is quicker, and never through a lake', () => {
    const world = country(
      ['..............', '..............', '..^^^^^ll^^^..', '..............', '..............'].join('\n'),
    );
    const { map } = world.geography;
    const kinds = march(world).track.map(({ xKm, yKm }) => map.terrainOf(map.hexAt(xKm, yKm)).kind);
    expect(new Set(kinds)).toEqual(new Set(['plains']));
  });

  it('is lost on the GM’s 2, and ends one hex away in the direction of the next die', () => {
    const world = country(OPEN, { lostInSix: 2 });
    const { entries } = march(world, { at: '0503', lostDice: [2, 5, 3, 6, 6] });
    const [first, second] = entries.filter(({ kind }) => kind === 'day');
    expect([first.where, first.text]).toEqual(['0403', expect.stringContaining('Lost')]);
    expect(second.text).not.toContain('Lost');
  });

  it('meets something on the GM’s 6, which is void while travel is barred', () => {
    const met = (world) =>
      march(world, { encounterDice: [1, 6, 5], foodDays: 2 }).entries.filter(({ text }) =>
        text.startsWith('An encounter'),
      );
    expect(met(country(OPEN)).map(({ kind }) => kind)).toEqual(['encounter']);
    expect(met(country(OPEN, { pace: 0 })).map(({ text }) => text)).toEqual([
      expect.stringContaining('void'),
    ]);
  });

  it('is struck by lightning on about one day of thunder in a hundred', () => {
    const world = country(OPEN, { pace: 0, lightningPct: 1 });
    const party = partyOf(world, { at: '0203', foodDays: 500 });
    const strikes = journeyOf(party, world).entries.filter(({ kind }) => kind === 'damage');
    expect(strikes.length).toBeGreaterThan(1);
    expect(strikes.length).toBeLessThan(16);
    expect(party.state.damage).toBeGreaterThanOrEqual(6 * strikes.length);
  });

  it('runs out of water in a desert', () => {
    const world = createWorld({ climate: 'cairo', today: '1492-06-01' });
    const journey = march(world, {
      at: 'home',
      to: '900 km east, 0 km north',
      terrain: 'desert',
      waterDays: 4,
    });
    expect([journey.outcome, remarks(journey)]).toEqual([
      'gave-up',
      expect.stringContaining('no water left'),
    ]);
  });

  it('counts the days to go where there is no map', () => {
    const world = createWorld({ effects: { pack: 'none' } });
    const { entries } = march(world, { at: 'home', to: '100 km east, 0 km north' });
    const days = entries.filter(({ kind }) => kind === 'day');
    expect(days.map(({ where }) => where)).toEqual(['2 days to go', '1 day to go']);
  });

  it('cannot cross the sea or stand in it', () => {
    const world = country(times(5, () => '......~.......').join('\n'));
    expect(() => march(world)).toThrow('no route by land');
    expect(() => march(world, { to: '0703' })).toThrow('cannot walk');
  });
});

describe('the closed winter', () => {
  const world = createWorld({ climate: 'paris', system: 'events', today: '1492-01-10' });
  const trip = (km, order?) => march(world, { at: 'home', to: `${km} km east, 0 km north`, order });

  it('holds a long journey until spring, but not a short one or a party that presses on', () => {
    expect(remarks(trip(200))).toContain('Winter has closed the roads');
    expect(trip(200).hours / 24).toBeGreaterThan(40);
    expect(trip(30).hours / 24).toBeLessThan(10);
    expect(trip(200, 'press-on').hours / 24).toBeLessThan(40);
  });

  it('shows in the odds by month', () => {
    const party = partyOf(world, { at: 'home', to: '100 km east, 0 km north' });
    const months = finish(oddsByMonth(party, world, 3));
    expect(months.map(({ month }) => month)).toHaveLength(12);
    expect(months[0].days.p50).toBeGreaterThan(5 * months[5].days.p50);
  });
});
