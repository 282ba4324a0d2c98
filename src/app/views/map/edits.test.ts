import { expect, test } from 'vitest';
import { openCampaign } from '../../../campaign/campaign.ts';
import { paintClimate, paintTerrain } from '../../../campaign/map-paint.ts';
import { resurvey } from '../../../campaign/map-survey.ts';
import { removePlace, setPlace } from '../../../campaign/places.ts';
import { advance } from '../../../campaign/play.ts';
import * as ground from './edits.ts';

const TEXT = `home: Quay
places:
  Quay: { hex: 0201, port: true } # the start
  Mill: { hex: 0302 }
pins:
  - { date: 1492-03-05, at: Quay, highC: 30 }
map:
  hexMiles: 6
  terrain: |
    ~ . . f
     ~ . m f
    ~ ~ . .
  heightM: |
    . 10 20 30
    . 40 900 60
    . . 70 80
`;
const open = openCampaign(TEXT);
const at = (...hexes) => ({ hexes, rings: 0 });

test('terrain paint changes only its own hexes, which take the new terrain’s height', () => {
  const text = paintTerrain(open, at(2, 6), '^');
  expect(text).toBe(TEXT.replace('~ . . f', '~ . ^ f').replace('10 20', '10 .'));
  expect(openCampaign(text).world.site('0301').heightM).toBe(2000);
});

test('a wide brush covers the ring around its hex, as far as the map goes', () => {
  const { map } = openCampaign(paintTerrain(open, { hexes: [0], rings: 1 }, 'l')).world.geography;
  const lakes = Array.from(map.water.keys()).filter((hex) => map.terrainOf(hex).kind === 'lake');
  expect(lakes.map((hex) => map.label(hex))).toEqual(['0101', '0201', '0102']);
});

test('climates get letters of their own, and are forgotten when painted over or rubbed out', () => {
  const paint = (text, hex, climate) => paintClimate(openCampaign(text), at(hex), climate);
  const climatesIn = (text) => openCampaign(text).campaign.map.climates;
  const two = paint(paint(TEXT, 2, 'taiga'), 3, 'tundra');
  expect(climatesIn(two)).toEqual({ t: 'taiga', a: 'tundra' });
  const one = paint(two, 2, 'Tundra');
  expect(climatesIn(one)).toEqual({ a: 'tundra' });
  expect(paint(paint(one, 2, undefined), 3, undefined)).toBe(TEXT);
  expect(() => paint(TEXT, 2, 'tundar')).toThrow(/Did you mean "tundra"/);
});

test('a renamed place is still home, with its id and its pins', () => {
  const { world } = openCampaign(setPlace(open, { name: 'Harbour', hex: '0201', port: true }, 'Quay'));
  expect(world.geography.home).toMatchObject({ name: 'Harbour', id: 'place:quay' });
  expect(world.day('1492-03-05').highC).toBe(30);
});

test('a removed place leaves home and its pins and parties on its hex', () => {
  const { world } = openCampaign(removePlace(open, 'Quay'));
  expect(world.geography.home.name).toBe('Hex 0201');
  expect(world.day('1492-03-05').highC).toBe(30);
  const marching = openCampaign(`${TEXT}parties:\n  Wardens: { at: Quay, to: Mill }\n`);
  expect(openCampaign(removePlace(marching, 'Mill')).campaign.parties.Wardens.to).toBe('0302');
});

test('painting moves a party out of the sea, and takes away a destination that it has drowned', async () => {
  const marching = openCampaign(
    `${TEXT}parties:\n  Wardens: { at: Mill }\n  Scouts: { at: Quay, to: Mill }\n`,
  );
  const { text, notes } = ground.paintTerrain(marching, at(6), '~');
  expect(notes).toEqual([
    expect.stringMatching(/^Wardens has been moved to hex/),
    expect.stringMatching(/^Scouts can no longer reach Mill/),
  ]);
  expect((await advance(openCampaign(text), { days: 1 })).text).toContain('legs:');
  expect(() => ground.paintTerrain(marching, { hexes: [0], rings: 9 }, '~')).toThrow(/no land for Wardens/);
});

test('a resized map keeps each hex’s number, ground and latitude, and cuts off no place', () => {
  const { world } = openCampaign(ground.resize(open, { north: 3, east: 1, south: -1, west: 2 }).text);
  expect(world.geography.map).toMatchObject({ columns: 7, rows: 5 });
  const [before, after] = [open.world.site('Mill'), world.site('Mill')];
  expect([after.xKm, after.yKm, after.heightM]).toEqual([before.xKm, before.yKm, 900]);
  expect(after.latitudeDeg).toBeCloseTo(before.latitudeDeg, 1);
  expect(world.site('0501').terrain).toBe('forest');
  expect(() => ground.resize(open, { north: 0, east: -2, south: 0, west: 0 })).toThrow(/0302/);
});

test('a ship that was at sea with no map sails on once there is one', async () => {
  const sailing = openCampaign(
    'ships:\n  Gull: { at: "120 km east, 0 km north", to: "900 km east, 0 km north" }\n',
  );
  const { text } = await ground.startMadeMap(sailing, 'archipelago', 1, false);
  expect((await advance(openCampaign(text), { days: 1 })).text).toContain('legs:');
});

test('a new survey changes only what differs', () => {
  expect(resurvey(open, { hexMiles: 6 })).toBe(TEXT);
  expect(openCampaign(resurvey(open, { hexKm: 50 })).world.geography.map.hexKm).toBe(50);
});

test('places keep their distance from home on a first map, and their names on a made one', async () => {
  const plain = openCampaign('climate: bergen\nplaces:\n  Mill: { eastKm: 30 }\n  Syracuse: desert\n');
  const blank = ground.startBlankMap(plain, { columns: 9, rows: 9 }, 'plains', { hexKm: 10, tops: 'pointy' });
  const { world } = openCampaign(blank.text);
  expect(world.site('Mill').xKm - world.geography.home.xKm).toBe(30);

  const { campaign } = openCampaign((await ground.startMadeMap(plain, 'mediterranean', 1, false)).text);
  expect(campaign.climate).toBeUndefined();
  expect(campaign.places).toMatchObject({
    Syracuse: { climate: 'desert', hex: expect.any(String) },
    Mill: { hex: expect.any(String) },
  });
});
