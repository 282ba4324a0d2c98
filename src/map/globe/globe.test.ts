import { describe, expect, it } from 'vitest';
import { createGeography } from '../geography.ts';
import { globeHexes } from './cells.ts';
import { createGlobe } from './globe.ts';

const { site } = createGeography({});

describe('Earth', () => {
  it.each(['22S,114E', '26S,113E', '32S,115E', '32S,116E', '34S,115E'])(
    "gives Western Australia the post's exposure 4 ± 1 and fetch 7 ± 2, at %s",
    (where) => {
      const { exposure, fetch } = site(where).openness;
      expect(Math.abs(exposure - 4)).toBeLessThanOrEqual(1);
      expect(Math.abs(fetch - 7)).toBeLessThanOrEqual(2);
    },
  );

  it.each(['25N,90W', '29N,95W', '20N,94W', '28N,85W'])(
    'gives the Gulf of Mexico 1-2 and 1-3, at %s',
    (where) => {
      expect([1, 2]).toContain(site(where).openness.exposure);
      expect([1, 2, 3]).toContain(site(where).openness.fetch);
    },
  );

  it("gives the Florida Straits only part of the Atlantic's fetch", () => {
    expect(site('24N,81W').openness.fetch).toBeLessThanOrEqual(3);
  });

  it('knows land from sea', () => {
    expect(['48N,2E', '90S,0E', '90N,0E', '0N,180E'].map((where) => site(where).atSea)).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(site('48N,2E').openness).toBeUndefined();
    expect(() => site('95N,0E')).toThrow(/not on the globe/);
  });

  it("takes the GM's own figures", () => {
    const { places } = createGeography({ places: { Perth: { hex: '32S,116E', exposure: 4, fetch: 7 } } });
    expect(places[0].openness).toEqual({ exposure: 4, fetch: 7 });
  });

  it('has 162 hexes, and 29% of it is land', () => {
    const hexes = globeHexes(createGlobe());
    expect(hexes).toHaveLength(162);
    expect(Math.abs(hexes.reduce((total, { landPct }) => total + landPct, 0) / 162 - 29)).toBeLessThan(2);
  });
});

describe("a GM's own planet", () => {
  it('has fewer hexes and shorter fetches if it is smaller', () => {
    const planet = (radiusKm) => createGlobe({ radiusKm, terrain: '.~~~\n.~~~' });
    const fetchOn = (radiusKm) =>
      planet(radiusKm).shoreAt({ latitudeDeg: 0, longitudeDeg: 45 }).openness.fetch;
    expect(globeHexes(planet(3200))).toHaveLength(42);
    expect(fetchOn(3200)).toBeLessThan(fetchOn(6400) - 2);
  });
});
