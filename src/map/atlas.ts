import type { Climate } from '../climate/climate.ts';
import { keyOf } from '../core/hash.ts';
import { memo } from '../core/lists.ts';
import { hypot, round } from '../core/maths.ts';
import { opposite } from '../core/compass.ts';
import { createClimates, type ClimateChoices } from './climates.ts';
import { createCoasts } from './coasts.ts';

import { OFF_MAP } from './grid.ts';
import type { HexMap } from './hex-map.ts';
import { LazySite, shore, type SiteFacts, type Surroundings } from './lazy-site.ts';
import { OPEN_OCEAN, overrule } from './openness.ts';
import { HOME, regionOf, seaOf, terrainOf, type Place } from './places.ts';
import { rollsDice, type Site } from './site.ts';
import type { MapSpec } from './spec.ts';

/** The dry land nearest the middle, low ground first; on a map with none, the middle. */
function heartOf(map: HexMap): number {
  const [xKm, yKm] = [(map.westKm + map.eastKm) / 2, (map.northKm + map.southKm) / 2];
  let [heart, least] = [map.nearestHex(xKm, yKm), Infinity];
  for (let hex = 0; hex < map.count; hex++) {
    if (map.isWater(hex)) continue;
    const cost = hypot(map.xKmOf(hex) - xKm, map.yKmOf(hex) - yKm) / map.hexKm + map.heightOf(hex) / 200;
    if (cost < least) [heart, least] = [hex, cost];
  }
  return heart;
}

/** The sites of a map: its hexes, the places in them, and what lies beyond. */
export function createAtlas(map: HexMap, spec: MapSpec, choices: ClimateChoices) {
  const coasts = createCoasts(map);
  const heart = heartOf(map);
  const climates = createClimates(map, coasts, spec, heart, choices);
  const surroundings: Surroundings = {
    ...coasts,
    openness: (hex) => {
      const measured = coasts.openness(hex);
      return measured && overrule(measured, climates.paintOf(hex) ?? {});
    },
  };
  const sites = new Array<Site | undefined>(map.count);

  const heightIn = (hex: number, climate: Climate) =>
    map.terrainOf(hex).sea ? 0 : (map.givenHeightM(hex) ?? Math.max(map.heightOf(hex), climate.heightM));

  function factsOf(hex: number): SiteFacts {
    const region = climates.regionOf(hex);
    const climate = rollsDice(region) ? region.climate : climates.climateOf(hex);
    const yKm = map.yKmOf(hex);
    return {
      id: `hex:${map.columnOf(hex)}.${map.rowOf(hex)}`,
      name: `Hex ${map.label(hex)}`,
      charted: true,
      xKm: map.xKmOf(hex),
      yKm,
      latitudeDeg: map.latitudeAt(yKm),
      heightM: heightIn(hex, climate),
      hex,
      terrain: map.terrainOf(hex).name,
      atSea: map.isWater(hex),
      port: false,
      climate,
      region,
    };
  }

  const hexSite = (hex: number): Site => (sites[hex] ??= new LazySite(factsOf(hex), surroundings));

  let passing: Site | undefined;

  function passingSite(hex: number): Site {
    if (passing?.hex !== hex) passing = new LazySite(factsOf(hex), surroundings);
    return passing;
  }

  /** A place that changes nothing about its hex stands for it, so that both have the same pins and log. */
  function placeSite(place: Place, hex: number): Site {
    const facts = factsOf(hex);
    const region = regionOf(place, facts.region);
    const climate = place.climate ?? (region === facts.region ? facts.climate : climates.climateOf(hex));
    const atSea = place.sea ? place.sea === 'open' : facts.atSea && !place.port;
    const heightM = place.heightM ?? (place.port || atSea ? 0 : heightIn(hex, climate));
    const { seaToDeg, sea, exposure, fetch } = place;
    const site = new LazySite(
      {
        ...facts,
        id: place.id,
        key: keyOf(facts.id),
        name: place === HOME ? facts.name : place.name,
        heightM,
        terrain: terrainOf(place, facts.terrain),
        atSea,
        port: place.port ?? false,
        climate,
        region,
      },
      {
        ...surroundings,
        openness: () => seaOf(place, surroundings.openness(hex)),
        onshoreDeg: () => (seaToDeg === undefined ? coasts.onshoreDeg(hex) : opposite(seaToDeg)),
      },
    );
    const ownSea = [seaToDeg, sea, exposure, fetch].some((each) => each !== undefined);
    const plain = region === facts.region && heightM === facts.heightM && atSea === facts.atSea && !ownSea;
    const standing = sites[hex];
    if (plain && (!standing || site.id < standing.id)) sites[hex] = site;
    return site;
  }

  /** Beyond the edge, the border's climate runs on. */
  const beyondSite = memo((id: string): Site => {
    const [column = 0, row = 0] = id.slice('beyond:'.length).split('.').map(Number);
    const [xKm, yKm] = [column * map.hexKm, -row * map.hexKm];
    const border = map.nearestHex(xKm, yKm);
    const atSea = map.isWaterAt(xKm, yKm);
    const facts = { ...factsOf(border), id, name: 'Beyond the map', hex: undefined, xKm, yKm, atSea };
    return new LazySite(
      { ...facts, latitudeDeg: map.latitudeAt(yKm), heightM: 0, terrain: atSea ? 'sea' : 'plains' },
      shore(atSea ? (surroundings.openness(border) ?? OPEN_OCEAN) : undefined),
    );
  }, 100_000);

  function siteAt(xKm: number, yKm: number): Site {
    const hex = map.hexAt(xKm, yKm);
    return hex === OFF_MAP
      ? beyondSite(`beyond:${round(xKm / map.hexKm)}.${round(-yKm / map.hexKm)}`)
      : hexSite(hex);
  }

  const glimpse = (hex: number): Site => sites[hex] ?? passingSite(hex);

  return { heart, hexSite, glimpse, placeSite, beyondSite, siteAt };
}
