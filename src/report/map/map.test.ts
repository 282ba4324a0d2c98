import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openCampaign } from '../../campaign/campaign.ts';
import { times } from '../../core/lists.ts';
import { HexGrid } from '../../map/grid.ts';
import { PRECIPITATIONS, STORM_BANDS } from '../../weather/weather.ts';
import { createWorld } from '../../world/world.ts';
import { measuresIn } from '../../core/measures.ts';
import { chartSvg } from './chart.ts';
import { pictureJson } from './hex-table.ts';
import { coastsOf, contoursOf } from './outlines.ts';
import { MAP_LAYERS, pictureOf, USUAL_LAYERS } from './picture.ts';
import { createSampler } from './sample.ts';
import { textMap } from './text-map.ts';
import { travellersTracks } from './travellers.ts';

const example = openCampaign(readFileSync('examples/archipelago.yaml', 'utf8')).campaign;
const placed = [{ name: 'Hob', date: example.today, at: '1010', size: 'large' }];
const world = createWorld({ ...example, storms: { perYear: 0, placed } });
const time = world.today + 0.5;
const jsonOf = (picture) => JSON.parse([...pictureJson(picture)].join(''));
const linesOf = (picture, layers = USUAL_LAYERS) =>
  textMap(picture, layers, measuresIn('metric'), 80, (_, text) => text).lines;

describe('a moment on the map', () => {
  it("is each hex's own weather at that time, storms and pins included", () => {
    const pinned = createWorld({
      ...example,
      storms: { placed },
      pins: [{ date: example.today, at: '2020', highC: -5 }],
    });
    const sampler = createSampler(pinned);
    for (const when of [time, time + 0.25, time + 1]) {
      const moment = sampler.weatherAt(when);
      for (let hex = 0; hex < sampler.view.count; hex += 3) {
        const instant = pinned.instantAt(pinned.geography.hexSite(hex), when + 1e-5);
        expect(Math.abs(moment.temperatureC[hex] - instant.temperatureC)).toBeLessThan(0.1);
        expect(Math.abs(moment.windKmh[hex] - instant.windKmh)).toBeLessThan(0.6);
        expect(PRECIPITATIONS[moment.precipitation[hex]]).toBe(instant.precipitation);
        expect(STORM_BANDS[moment.band[hex] - 1]).toBe(instant.storm?.band);
      }
    }
  });

  it('is the same in a close view as in the whole', () => {
    const whole = jsonOf(pictureOf(world, { time })).hexes;
    const close = jsonOf(pictureOf(world, { time, site: world.site('1010'), radius: 2 })).hexes;
    expect(close).toHaveLength(25);
    expect(whole).toEqual(expect.arrayContaining(close));
  });
});

describe("the players' map", () => {
  const options = { time, site: world.site('1110'), players: true };

  it('has the wind of their own hex alone, and no storm, far place or far hex', () => {
    const { hexes, storms, places } = jsonOf(pictureOf(world, options));
    expect(hexes.filter(({ windKmh }) => windKmh !== undefined).map(({ hex }) => hex)).toEqual(['1110']);
    expect(hexes.length).toBeLessThanOrEqual(7);
    expect([storms, places.map(({ hex }) => hex), hexes.filter(({ band }) => band)]).toEqual([
      [],
      ['1110'],
      [],
    ]);
    expect(chartSvg(world, { time })).toMatch(/Hob/);
    expect(chartSvg(world, options)).not.toMatch(/Hob|Eastport|archipelago/);
  });

  it('is drawn the same whatever lies out of sight', () => {
    const chart = (far) => {
      const terrain = ['~~~~~', '~~~~~', `~~~~${far}`, '~~~~~', '~~~~~'].join('\n');
      const small = createWorld({
        system: 'pips',
        map: {
          hexMiles: 200,
          terrain,
          regions: 'aaaaa\n'.repeat(5),
          climates: { a: { climate: 'bergen', exposure: 6, fetch: 6 } },
        },
        storms: false,
      });
      return chartSvg(small, { time: small.today + 0.5, site: small.site('3.3'), players: true });
    };
    expect(chart('.')).toBe(chart('~'));
  });

  it('is refused for a day to come', () => {
    expect(() => pictureOf(world, { ...options, time: time + 1 })).toThrow(/forecast --players/);
  });
});

describe('the chart', () => {
  it("keeps users' names as text", () => {
    const name = '</text><script>alert("&")</script>';
    const map = { name, hexMiles: 6, terrain: '~~X~~~~~~~~~', legend: { X: { name, like: 'hills' } } };
    const named = createWorld({ map, places: { [name]: { hex: '3.1' } } });
    const svg = chartSvg(named, {
      time,
      tracks: [{ name, points: [named.site()], marks: [{ xKm: 40, yKm: -10, label: name }] }],
    });
    expect(svg).toContain('&lt;script&gt;');
    expect(svg).not.toMatch(/<script|<\/text><scr/i);
  });

  it.each(['.', '~', '~~~~~~~~~~~~.', '.\n~\n~\ni'])(
    'draws every layer of the map %j with no broken number',
    (terrain) => {
      const odd = createWorld({ map: { hexMiles: 600, latitudeDeg: -85, terrain } });
      for (const players of [false, true])
        expect(chartSvg(odd, { time: odd.today, layers: MAP_LAYERS, players })).not.toMatch(
          /NaN|undefined|Infinity/,
        );
    },
  );
});

describe('outlines', () => {
  const grid = new HexGrid({
    columns: 7,
    rows: 7,
    hexKm: 10,
    tops: 'flat',
    shifted: 'even',
    firstColumn: 1,
    firstRow: 1,
  });
  const steps = times(grid.count, (hex) => grid.stepsBetween(hex, 24));

  it('give a ring of land two shores', () =>
    expect(coastsOf(grid, (hex) => steps[hex] === 2)).toHaveLength(2));

  it('cross between hexes where the level lies', () => {
    const [outline] = contoursOf(
      grid,
      steps.map((step) => (step === 0 ? 100 : 0)),
      75,
    );
    for (const { xKm, yKm } of outline)
      expect(Math.hypot(xKm - grid.xKmOf(24), yKm - grid.yKmOf(24))).toBeCloseTo(2.5);
  });
});

describe('the map in the terminal', () => {
  it('shows land, places, wind and bands without colour', () => {
    const text = linesOf(pictureOf(world, { time })).join('\n');
    for (const mark of [/▒/, /▲/, /B/, /[↑↗→↘↓↙←↖]/, /2.3/]) expect(text).toMatch(mark);
  });

  it.each([1, 37, 38, 39, 75, 114, 400])('fits 80 columns when the map has %i', (columns) => {
    const wide = createWorld({
      map: { hexMiles: 6, tops: 'pointy', firstColumn: -120, terrain: `${'.'.repeat(columns)}\n`.repeat(2) },
    });
    for (const layers of [USUAL_LAYERS, ['temperature']])
      for (const line of linesOf(pictureOf(wide, { time }), layers))
        expect(line.length).toBeLessThanOrEqual(80);
  });
});

it("ends each traveller's track where it is, parties first", () => {
  const campaign = {
    ...example,
    ships: { Petrel: { type: 'merchantman', at: '1010' } },
    parties: { Scouts: { at: '0508' } },
  };
  const tracks = travellersTracks(campaign, world, world.today);
  const hexOf = ({ xKm, yKm }) => world.geography.siteAt(xKm, yKm).name;
  expect(tracks.map(({ name, points }) => `${name}: ${hexOf(points.at(-1))}`)).toEqual([
    'Scouts: Hex 0508',
    'Petrel: Hex 1010',
  ]);
});
