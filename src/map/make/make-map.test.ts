import { describe, expect, it } from 'vitest';
import { times } from '../../core/lists.ts';
import { createGeography } from '../geography.ts';
import { findBodies } from '../nearest.ts';
import { layersOf } from './grids.ts';
import { makeMap } from './make-map.ts';

/** The ports that do not lie on the sea that home lies on. */
function cutOff({ map, places, home }) {
  const { bodyOf } = findBodies(map, (hex) => map.terrainOf(hex).sea);
  const seasAt = ({ hex }) =>
    times(6, (side) => bodyOf[map.neighbour(hex, side)]).filter((body) => body >= 0);
  return places
    .filter((port) => !seasAt(port).some((sea) => seasAt(home).includes(sea)))
    .map(({ name }) => name);
}

describe('a made map', () => {
  it('is the same archipelago for a seed, with six ports on one sea', async () => {
    expect(await makeMap('archipelago', 1)).toEqual(await makeMap('archipelago', 1));
    expect((await makeMap('archipelago', 2)).map.terrain).not.toBe(
      (await makeMap('archipelago', 1)).map.terrain,
    );
    for (let seed = 0; seed < 12; seed++) {
      const geography = createGeography(await makeMap('archipelago', seed));
      expect([new Set(geography.places.map(({ hex }) => hex)).size, cutOff(geography)]).toEqual([6, []]);
    }
  });

  it.each([
    ['mediterranean', '35N,18E', '40N,4W'],
    ['caribbean', '15N,75W', '15N,90W'],
    ['southeast-asia', '12N,114E', '0N,114E'],
    ['30S,165E:50S,175W', '40S,178W', '39S,176E'],
  ])('of %s has sea and land where Earth does, and ports that reach each other', async (name, sea, land) => {
    const geography = createGeography(await makeMap(name, 0));
    const [afloat, ashore] = [sea, land].map(geography.site);
    expect([afloat.atSea, afloat.id.slice(0, 4), ashore.atSea, ashore.id.slice(0, 4)]).toEqual([
      true,
      'hex:',
      false,
      'hex:',
    ]);
    expect(cutOff(geography)).toEqual([]);
  });

  it('has the rest of Earth beyond its edges', async () => {
    const { site } = createGeography(await makeMap('mediterranean', 0));
    expect([site('Lisbon').openness.exposure >= 3, site('Syracuse').openness.exposure]).toEqual([true, 1]);
  });

  it('suggests a name', () => expect(makeMap('carribean', 0)).rejects.toThrow(/Did you mean "caribbean"/));
});

it('layers written from grids read back as they were', () => {
  const layers = layersOf({
    columns: 2,
    rows: 2,
    terrain: ['sea', 'hills', 'X', 'lake'],
    heightM: [NaN, 812.4, NaN, 30],
  });
  const { map } = createGeography({
    map: { hexKm: 10, legend: { X: { name: 'crags', like: 'mountains' } }, ...layers },
  });
  expect(times(4, (hex) => `${map.terrainOf(hex).name} ${map.heightOf(hex)}`)).toEqual([
    'sea 0',
    'hills 812',
    'crags 2000',
    'lake 30',
  ]);
});
