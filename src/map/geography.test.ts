import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { impossibilities } from '../../test/support/impossible.ts';
import { openCampaign } from '../campaign/campaign.ts';
import { turnBetween } from '../core/compass.ts';
import { times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { createWorld } from '../world/world.ts';
import { createGeography } from './geography.ts';
import { layersOf } from './make/grids.ts';
import { SYSTEM_IDS } from './site.ts';

const rows = (row, count = 5) => times(count, () => row).join('\n');
const mapped = (map, rest = {}) =>
  createGeography({ map: { hexMiles: 24, latitudeDeg: 48, ...map }, ...rest });
const yearly = ({ climate }, key) => mean(times(12, (month) => climate.normalsAt(month / 12)[key]));
const rain = (site) => yearly(site, 'precipitationMmPerDay');
const RANGE = rows('~~~..^^.....');

describe('unpainted land', () => {
  it('is dry in the lee of a range, on whichever side the wind makes the lee', () => {
    const lee = ({ site }) => rain(site('8.3')) / rain(site('5.3'));
    expect(lee(mapped({ terrain: RANGE }))).toBeLessThan(0.5);
    expect(lee(mapped({ terrain: RANGE }, { mirrored: true }))).toBeGreaterThan(2);
    expect(lee(mapped({ terrain: RANGE, windsFromDeg: [90] }))).toBeGreaterThan(2);
  });

  it('has harder winters far from the sea, and is colder towards the pole', () => {
    const { site } = mapped({
      hexMiles: 120,
      terrain: rows('~..........', 9),
      edges: { north: 'land', south: 'land' },
    });
    const winter = (hex) => site(hex).climate.normalsAt(0).lowC;
    expect(winter('11.5')).toBeLessThan(winter('2.5') - 5);
    expect(winter('2.1')).toBeLessThan(winter('2.9') - 5);
  });

  it('is 6.5 °C colder for a kilometre of height', () => {
    const map = { hexMiles: 1, terrain: '..', heightM: '0 1000', wetnessPct: '100 100' };
    const world = createWorld({ map });
    expect(world.day(0, '1.1').highC - world.day(0, '2.1').highC).toBeCloseTo(6.5, 0);
  });

  it('takes a given yearly mean at its own height', () => {
    const world = createWorld({ map: { hexMiles: 6, terrain: '^', temperatureC: '-3' } });
    const days = world.days(0, 1461);
    expect(Math.abs(mean(days.map(({ highC, lowC }) => (highC + lowC) / 2)) + 3)).toBeLessThan(1.3);
  });

  it('has a few hundred climates at most on a whole world', () => {
    const kindAt = (hex) =>
      ['sea', 'plains', 'desert', 'mountains', 'forest'][Math.floor(((hex % 90) + hex / 200) / 9) % 5];
    const layers = layersOf({ columns: 90, rows: 90, terrain: times(8100, kindAt) });
    const { hexSite } = mapped({ ...layers, hexMiles: 120, latitudeDeg: 0 });
    expect(new Set(times(8100, (hex) => hexSite(hex).climate)).size).toBeLessThan(600);
  });

  it("has the campaign's own climate round the middle, and its own far away", () => {
    const { home, site } = mapped({ hexMiles: 120, terrain: rows('.'.repeat(21)) }, { climate: 'bergen' });
    expect([home.climate.id, site('1.3').climate.id]).toEqual(['bergen', 'estimated']);
  });
});

describe('painted regions', () => {
  const map = { terrain: rows('......'), regions: rows('aaabbb'), climates: { a: 'bergen', b: 'cairo' } };

  it('blend at their border', () => {
    const { site } = mapped(map);
    const [a, nearA, nearB, b] = ['2.3', '3.3', '4.3', '5.3'].map((hex) => rain(site(hex)));
    expect(nearA).toBeCloseTo((2 * a + b) / 3);
    expect(nearB).toBeCloseTo((a + 2 * b) / 3);
  });

  it('each roll once under a dice system, in their own unblended climate', () => {
    const { site } = mapped(map, { system: 'pips' });
    expect(site('1.1').region).toBe(site('3.5').region);
    expect(site('3.3').region.key).not.toBe(site('4.3').region.key);
    expect(site('3.3').climate).toBe(site('3.3').region.climate);
  });

  it('can overrule exposure and fetch', () => {
    const { site } = mapped({ terrain: '~~', regions: 'x.', climates: { x: { exposure: 1, fetch: 2 } } });
    expect([site('1.1').openness, site('2.1').openness?.exposure]).toEqual([{ exposure: 1, fetch: 2 }, 6]);
  });
});

describe('the sea on a map', () => {
  it('is as open as its edges allow', () => {
    const middle = (edge) =>
      mapped({
        hexMiles: 60,
        terrain: rows('~~~~~'),
        edges: { north: edge, east: edge, south: edge, west: edge },
      }).site('3.3');
    expect(middle('sea').openness).toEqual({ exposure: 6, fetch: 7 });
    expect(middle('land').openness).toEqual({ exposure: 1, fetch: 2 });
    expect(middle(1000).openness).toEqual({ exposure: 3, fetch: 2 });
  });

  it('is half shut by a straight coast, which has its swell; inland and lakes have none', () => {
    const { site } = mapped({ terrain: rows('~~~~~~..l.', 41) });
    expect([site('6.21').openness?.exposure, site('7.21').openness?.exposure]).toEqual([3, 3]);
    expect([site('8.21').openness, site('9.21').openness?.exposure]).toEqual([undefined, 0]);
    expect(site('7.21').onshoreDeg).toBeCloseTo(90);
  });

  it('runs on beyond a sea edge, but not a land one', () => {
    const { map, siteAt } = mapped({ terrain: rows('~~..') });
    expect([
      siteAt(map.westKm - 300, map.yKmOf(8)).atSea,
      siteAt(map.eastKm + 300, map.yKmOf(8)).atSea,
    ]).toEqual([true, false]);
  });
});

describe('the nearest large land', () => {
  const bearingTo = (middleRow) => {
    const coast = '~~~~~~~~~~~~.....';
    const terrain = [rows(coast, 3), middleRow, rows(coast, 3)].join('\n');
    return mapped({ tops: 'pointy', terrain, edges: { north: 'sea', south: 'sea' } }).site('5.4').largeLand;
  };

  it('is the mainland, past a low island', () =>
    expect(Math.abs(bearingTo('~~.~~~~~~~~~.....').bearingDeg - 90)).toBeLessThan(10));

  it('is a high island, with the mainland next', () => {
    const { bearingDeg, nextDeg } = bearingTo('~~v~~~~~~~~~.....');
    expect([bearingDeg, Math.abs(turnBetween(nextDeg, 90)) < 10]).toEqual([270, true]);
  });

  it('is never a peninsula', () => {
    const terrain = [rows('~~~~~~~~~~~~.....', 1), '~~~~.............', rows('~~~~~~~~~~~~.....', 5)].join(
      '\n',
    );
    const { largeLand } = mapped({ tops: 'pointy', terrain }).site('5.4');
    expect(Math.abs(turnBetween(largeLand.bearingDeg, 90))).toBeLessThan(20);
  });
});

describe('places on a map', () => {
  it('stand for their hex unless they differ from it, and leave home where it was', () => {
    const places = { Town: { hex: '0403' }, Peak: { hex: '0503', heightM: 3000 } };
    const { site, home } = mapped({ terrain: RANGE }, { places });
    expect([site('4.3').name, site('5.3').heightM]).toEqual(['Town', 0]);
    expect(home).toMatchObject({ id: 'home', hex: mapped({ terrain: RANGE }).home.hex });
  });
});

describe.each(SYSTEM_IDS)('odd maps under %s', (system) => {
  it.each([
    ['all land', { terrain: rows('..f^') }],
    ['all sea', { terrain: rows('~~~~') }],
    ['one hex', { terrain: '.', hexMiles: 1 }],
    ['over the pole', { terrain: rows('~~ii'), latitudeDeg: 89, hexMiles: 1200 }],
    ['southern', { terrain: RANGE, latitudeDeg: -40, firstColumn: -3, firstRow: 0 }],
  ])('%s gives possible days', (_, map) => {
    const world = createWorld({ system, map: { hexMiles: 24, ...map } });
    for (const site of [world.site(), world.geography.hexSite(0)])
      for (const day of world.days('1492-01-10', 3, site))
        expect([impossibilities(day), day.summary !== '']).toEqual([[], true]);
  });
});

describe('a mistake in a map', () => {
  const open = (layers) => () => openCampaign(`map:\n  hexMiles: 6\n${layers}`, 'c.yaml');

  it.each([
    ['  terrain: |\n    ~~.\n    ~~..\n    ~~..\n', /c.yaml:4: .*3 hexes.*4 wide/],
    ['  terrain: |\n    ~~..\n\n    ~~.Q\n', /c.yaml:6: .*no terrain "Q"/],
    ['  terrain: |\n    ..\n    ..\n  heightM: |\n    1 2\n    3 x\n', /c.yaml:8: .*"x" is not a number/],
    ['  terrain: |\n    ..\n    ..\n  regions: |\n    ..\n    .a\n', /c.yaml:8: .*no region "a"/],
  ])('names its line: %j', (layers, message) => expect(open(layers)).toThrow(message));

  it('refuses more than a million hexes, and a hex off the map', () => {
    expect(() => mapped({ terrain: rows('~'.repeat(1001), 1000) })).toThrow(/1,000,000 hexes/);
    expect(() => mapped({ terrain: RANGE }).site('1303')).toThrow(/runs from 0101 to 1205/);
  });
});

it('examples/archipelago.yaml has two ports 1,000 nautical miles apart, and open sea between', () => {
  const { map, site } = openCampaign(readFileSync('examples/archipelago.yaml', 'utf8')).world.geography;
  expect(map.distanceKm(site('Westhaven').hex, site('Eastport').hex) / 1.852).toBeCloseTo(1020);
  expect(['1010', '1110'].map((hex) => site(hex).atSea)).toEqual([true, true]);
});

describe('a glimpse of a hex', () => {
  it('has the weather of its site, and is that site once it has been asked for', () => {
    const world = createWorld({ map: { hexMiles: 24, terrain: RANGE } });
    const { glimpse, hexSite } = world.geography;
    const weather = world.weatherAt(glimpse(5), 100);
    const site = hexSite(5);
    expect(world.weatherAt(site, 100)).toEqual(weather);
    expect(glimpse(5)).toBe(site);
  });
});
