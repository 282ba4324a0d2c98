import { describe, expect, it } from 'vitest';
import { createWorld } from '../world/world.ts';
import { createGeography } from './geography.ts';

const month = (spec, where?) =>
  createWorld({ seed: 'tide', ...spec })
    .days('1492-03-01', 30, where)
    .map(({ weather }) => weather);

describe.each(['natural', 'pips'])('named places with no map, under %s', (system) => {
  const places = { Ashby: 'temperate', Brine: 'temperate' };

  it('have weather of their own, even in one climate', () => {
    expect(month({ system, places }, 'Ashby')).not.toEqual(month({ system, places }, 'Brine'));
  });

  it('keep it, as home does, when others are added, moved or removed', () => {
    const more = { Cold: 'bergen', Brine: 'temperate' };
    expect(month({ system, places: more }, 'Brine')).toEqual(month({ system, places }, 'Brine'));
    expect(month({ system, places: more })).toEqual(month({ system }));
  });

  it('keep it under a new name, given the old one as an id', () => {
    const renamed = { 'New Ashby': { id: 'Ashby', climate: 'temperate' } };
    expect(month({ system, places: renamed }, 'new ashby')).toEqual(month({ system, places }, 'Ashby'));
  });
});

describe('a place', () => {
  it("is beside the sea, at sea or inland as its climate is, and at its climate's height", () => {
    const high = { like: 'temperate', heightM: 1600, setting: 'inland' };
    const { site } = createGeography({
      places: { Port: 'bergen', Deep: 'open-ocean', Mesa: { climate: high } },
    });
    expect(site('Port')).toMatchObject({ atSea: false, openness: { exposure: 3, fetch: 5 } });
    expect(site('Deep')).toMatchObject({ atSea: true, openness: { exposure: 6 } });
    expect(site('Mesa')).toMatchObject({ heightM: 1600, openness: undefined });
  });

  it("takes the GM's word on its sea", () => {
    const places = {
      Fjord: { climate: 'bergen', exposure: 1, seaToDeg: 180 },
      Farm: { climate: 'bergen', sea: 'none' },
    };
    const { site } = createGeography({ places });
    expect(site('Fjord')).toMatchObject({ openness: { exposure: 1, fetch: 5 }, onshoreDeg: 0 });
    expect(site('Farm').openness).toBeUndefined();
  });

  it("shares home's dice when it is close by, unless it has a system of its own", () => {
    const places = { Mill: { eastKm: 20 }, Far: { eastKm: 900 }, Odd: { eastKm: 5, system: 'events' } };
    const { home, site } = createGeography({ system: 'pips', places });
    expect(['Mill', 'Far', 'Odd'].map((name) => site(name).region === home.region)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('is followed unless it says not, after home', () => {
    const { followed } = createGeography({ home: 'B', places: { A: {}, B: {}, C: { follow: false } } });
    expect(followed.map(({ name }) => name)).toEqual(['B', 'A']);
  });

  it('can be found again by its id, like any site', () => {
    const geography = createGeography({ places: { 'São Tomé': {}, Home: {} } });
    for (const site of [
      geography.home,
      ...geography.places,
      geography.siteAt(-500, 4000),
      geography.site('32S,115E'),
    ])
      expect(geography.site(site.id)).toBe(site);
  });

  it.each([
    [{ places: { A: 'bergan' } }, ['places', 'A'], /Did you mean "bergen"/],
    [{ places: { A: { hex: '0304' } } }, ['places', 'A', 'hex'], /no map/],
    [{ places: { 'Old Town': {}, 'old-town': {} } }, ['places', 'old-town'], /Give one of them an id/],
    [{ home: 'Ashbee', places: { Ashby: {} } }, ['home'], /Did you mean "Ashby"/],
  ])('names the key of a mistake: %j', (spec, path, message) => {
    expect(() => createGeography(spec)).toThrow(
      expect.objectContaining({ path, message: expect.stringMatching(message) }),
    );
  });
});
