import { expect, test } from 'vitest';
import { openCampaign } from '../../../campaign/campaign.ts';
import { paintClimate, paintTerrain } from './paint.ts';
import { removePlace, setPlace } from './places.ts';
import { resurvey, startBlankMap, startMadeMap } from './survey.ts';
import { strandedIn, tracksAt } from './travellers.ts';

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

test('a removed place leaves home and its pins on its hex, but one that a party needs stays', () => {
  const { world } = openCampaign(removePlace(open, 'Quay'));
  expect(world.geography.home.name).toBe('Hex 0201');
  expect(world.day('1492-03-05').highC).toBe(30);
  const marching = openCampaign(`${TEXT}parties:\n  Wardens: { at: Quay, to: Mill }\n`);
  expect(() => removePlace(marching, 'Mill')).toThrow(/Wardens is at Mill or bound there/);
});

test('a party that is painted into the sea is named as stranded, and the rest are still shown', () => {
  const marching = openCampaign(`${TEXT}parties:\n  Wardens: { at: Mill }\n  Scouts: { at: Quay }\n`);
  const flooded = openCampaign(paintTerrain(marching, at(6), '~'));
  expect(strandedIn(flooded).map(({ name }) => name)).toEqual(['Wardens']);
  expect(tracksAt(flooded, flooded.world.today).map(({ name }) => name)).toEqual(['Scouts']);
});

test('a new survey changes only what differs', () => {
  expect(resurvey(open, { hexMiles: 6 })).toBe(TEXT);
  expect(openCampaign(resurvey(open, { hexKm: 50 })).world.geography.map.hexKm).toBe(50);
});

test('places keep their distance from home on a first map, and their names on a made one', async () => {
  const plain = openCampaign('climate: bergen\nplaces:\n  Mill: { eastKm: 30 }\n  Syracuse: desert\n');
  const blank = startBlankMap(plain, { columns: 9, rows: 9 }, 'plains', { hexKm: 10, tops: 'pointy' });
  const { world } = openCampaign(blank);
  expect(world.site('Mill').xKm - world.geography.home.xKm).toBe(30);

  const { campaign } = openCampaign(await startMadeMap(plain, 'mediterranean', false));
  expect(campaign.climate).toBeUndefined();
  expect(campaign.places).toMatchObject({ Syracuse: 'desert', Mill: { hex: expect.any(String) } });
  expect(campaign.home).toBeUndefined();
});
