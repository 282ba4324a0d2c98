import { describe, expect, it } from 'vitest';
import { archipelago, dawnOf, odds, remarks, sail } from '../../../test/support/journeys.ts';
import { times } from '../../core/lists.ts';
import { journeyOf } from '../journey.ts';
import { steer } from './helm.ts';
import { embark } from './vessel.ts';

const stormOver = (over, more = {}) =>
  archipelago({
    storms: { perYear: 0, placed: [{ name: 'Wrath', over, date: '1492-05-02', ...more }] },
  });

describe('a great storm', () => {
  const world = stormOver('1110');
  const caught = (name) =>
    journeyOf(embark(world, name, { at: '1110', to: 'Eastport' }, dawnOf(world) + 36), world);

  it('puts a ship in its heavy band in real danger', () => {
    const fates = times(60, (ship) => caught(`ship ${ship}`));
    const wrecked = fates.filter(({ outcome }) => outcome === 'wrecked').length;
    expect(wrecked).toBeGreaterThan(6);
    expect(wrecked).toBeLessThan(54);
    expect(
      fates.filter(({ entries }) => entries.some(({ kind }) => kind === 'damage')).length,
    ).toBeGreaterThan(40);
  });

  it('gives two ships the same weather, and each her own dice', () => {
    const [one, other] = [caught('Petrel'), caught('Gannet')];
    const signs = ({ entries }) =>
      entries
        .filter(({ kind }) => kind === 'storm')
        .slice(0, 2)
        .map(({ tick, text }) => [tick, text]);
    expect(signs(one)).toEqual(signs(other));
    expect(remarks(one)).toContain('The full weight of Wrath');
    expect(remarks(one)).not.toEqual(remarks(other));
  });

  it('sends a cautious captain to shelter, and a reckless one on', () => {
    const near = stormOver('1307', { size: 'small', date: '1492-05-03' });
    const said = (captain) => remarks(sail(near, { at: '1506', to: 'Westhaven', captain }));
    expect(said('cautious')).toMatch(/shelter of Gullholm[^]*weighs from Gullholm/);
    expect(said('reckless')).not.toContain('shelter');
  });
});

it('a reckless captain is faster and loses more ships', () => {
  const world = archipelago({ today: '1492-09-01', storms: { perYear: 30 } });
  const [ordinary, reckless] = ['ordinary', 'reckless'].map((captain) =>
    odds(world, { at: 'Eastport', to: 'Westhaven', captain }, 600),
  );
  expect(reckless.days.p50).toBeLessThan(ordinary.days.p50);
  expect(reckless.wreckedPct).toBeGreaterThan(ordinary.wreckedPct);
});

it('a ship with no sails left makes no way from a storm, on any heading', () => {
  const world = archipelago();
  const { state, passage } = embark(world, 'Petrel', { at: '1110', sailPoints: 0 }, dawnOf(world));
  const sky = { windKmh: 40, windFromDeg: 0, murk: 'none' };
  const watch = { state, passage, world, site: world.site('1110'), sky, force: 6, day: 0, time: 0.5 };
  for (const tack of [1, -1])
    for (let headingDeg = 0; headingDeg < 360; headingDeg++) {
      state.tack = tack;
      expect(steer(watch, headingDeg)?.sailingKmh ?? 0).toBe(0);
    }
});

describe('a great wave', () => {
  it('that is a tsunami ruins a ship in port, and passes under one at sea', () => {
    const world = archipelago({
      sea: { tsunamis: [{ date: '1492-05-01', hour: 8, from: '0909', heightM: 15 }] },
    });
    const lying = (at) => {
      const vessel = embark(world, 'Petrel', { at }, dawnOf(world));
      times(36, () => vessel.step(world));
      return vessel.state.hullPoints;
    };
    expect(lying('Westhaven')).toBeLessThan(250);
    expect(lying('0809')).toBe(300);
  });

  it('that the sea reports as a rogue finds a ship in that hex at that hour', () => {
    const world = archipelago();
    const site = world.site('1110');
    const day = times(30_000, (index) => world.today + index).find((each) =>
      world.seas.rogueWaveOn(site, each),
    );
    const tick = 48 * day + 2 * Math.floor(world.seas.rogueWaveOn(site, day).hour);
    expect(remarks(journeyOf(embark(world, 'Petrel', { at: '1110', to: '1010' }, tick), world))).toContain(
      'A rogue wave',
    );
  });
});
