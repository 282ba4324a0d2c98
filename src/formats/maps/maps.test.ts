import { expect, test } from 'vitest';
import { azgaarJson, azgaarSave, BURGS } from '../../../test/support/azgaar.ts';
import { times } from '../../core/lists.ts';
import { createGeography } from '../../map/geography.ts';
import { findBodies } from '../../map/nearest.ts';
import { readImport } from '../recognise.ts';

const geographyOf = async (text, options = {}) => createGeography(await readImport(text, options));

test('both layouts of an Azgaar save, with or without CRs, and its JSON give the same map', async () => {
  const [first, ...rest] = await Promise.all(
    [azgaarSave(), azgaarSave({ newline: '\n' }), azgaarSave({ newLayout: true }), azgaarJson()].map((text) =>
      readImport(text),
    ),
  );
  expect(first.map).toMatchObject({ name: 'Isles', hexMiles: 30, latitudeDeg: { north: 44, south: 40 } });
  expect(first.map.windsFromDeg).toEqual([45, 225, 45, 135, 315, 135]);
  for (const other of rest) expect(other).toEqual(first);
});

test("an Azgaar map's towns have their heights, temperatures and rain, and only home is followed", async () => {
  const { site, places, followed } = await geographyOf(azgaarSave(), { hexMiles: 10 });
  expect(places.map(({ name, port }) => `${name} ${port}`)).toEqual([
    'Firthhead true',
    'Farport true',
    'Highkeep false',
    'Mere true',
  ]);
  expect(followed.map(({ name }) => name)).toEqual(['Firthhead']);
  expect(site('Highkeep')).toMatchObject({ heightM: 3600, terrain: 'mountains' });
  expect([site('Firthhead').terrain, site('Farport').terrain]).toEqual(['forest', 'desert']);
  const year = (name, read) =>
    times(12, (month) => read(site(name).climate.normalsAt(month / 12))).reduce((a, b) => a + b) / 12;
  expect(year('Highkeep', ({ highC, lowC }) => (highC + lowC) / 2) - 0.0065 * 3600).toBeCloseTo(-9, -0.5);
});

test.each([10, 30, 45, 60, 90, 150])(
  'with hexes of %i miles, the head of a firth is still on the sea',
  async (hexMiles) => {
    const { map, site } = await geographyOf(azgaarSave(), { hexMiles });
    const { bodyOf } = findBodies(map, (hex) => map.isWater(hex));
    const [near, far] = ['Firthhead', 'Farport'].map((name) =>
      times(6, (side) => map.neighbour(site(name).hex, side))
        .filter((hex) => map.isWater(hex))
        .map((hex) => bodyOf[hex]),
    );
    expect(near.some((body) => far.includes(body))).toBe(true);
  },
);

test('a port on a lake is named as out of reach', async () => {
  expect((await readImport(azgaarSave())).notes.join()).toMatch(/no ship can reach from the rest: Mere\./);
});

test('towns of one name are told apart', async () => {
  const burgs = ['Ash', 'ash', 'Ash 2', '__proto__'].map((name) => ({ ...BURGS[2], name }));
  const { places } = await readImport(azgaarSave({ burgs }));
  expect(Object.keys(places)).toEqual(['Ash', 'ash 2', 'Ash 2 2', '__proto__ 2']);
});

test('hexes too small for the map are refused before any is made', async () => {
  const picture = times(50, () => '~'.repeat(60));
  await expect(readImport(azgaarSave({ picture }), { hexKm: 1 })).rejects.toThrow('Choose larger hexes');
});

test('Text Mapper gives terrain from whole words outside labels, and places from labels', async () => {
  const text = `# A comment
-0100 ocean
00.00 soil town “Sea Gate” 30
0100 dark-green fir-forest "water"
-0101 water
0001 seaweed hill
0101 light-grey forest-mountains
0000-0101 river
include https://example.com/tiles.txt`;
  const imported = await readImport(text, { latitudeDeg: -30, hexKm: 5 });
  expect(imported.map).toEqual({
    hexKm: 5,
    latitudeDeg: -30,
    firstColumn: -1,
    firstRow: 0,
    terrain: '~ . f\n~ h ^\n',
  });
  expect(imported.places).toEqual({
    'Sea Gate': { hex: '0000', port: true, follow: false },
    water: { hex: '0100', follow: false },
  });
  expect(imported.leftOut).toHaveLength(2);
});
