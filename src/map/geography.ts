import { resolveClimate } from '../climate/resolve.ts';
import { InputError, quote, within } from '../core/errors.ts';
import { keyOf } from '../core/hash.ts';
import { at, memo } from '../core/lists.ts';
import { clamp, round } from '../core/maths.ts';
import { fold, unknownName } from '../core/names.ts';
import { createAtlas } from './atlas.ts';
import { createGlobe, type Globe } from './globe/globe.ts';
import { parseLatLon } from './globe/mask.ts';
import { globeSite } from './globe/site.ts';
import { parseHex } from './grid.ts';
import { HexMap } from './hex-map.ts';
import { LazySite, shore } from './lazy-site.ts';
import { OPEN_OCEAN } from './openness.ts';
import { HOME, readPlaces, unmappedSite, type Place } from './places.ts';
import type { Region, Site } from './site.ts';
import type { GeographySpec } from './spec.ts';

/** Where everything is. It does not depend on the seed. */
export interface Geography {
  /** Used when no place is named. */
  readonly home: Site;
  /** The named places, in the campaign's order. */
  readonly places: readonly Site[];
  /** Those whose days are logged: home, then the rest. */
  readonly followed: readonly Site[];
  readonly map: HexMap | undefined;
  readonly globe: Globe;
  /** By a place's name, a hex (`0304`, `3.4`), a latitude and longitude (`32S,115E`) or any site's id. */
  site(name: string): Site;
  /** The hex under a point. With no map, open sea in the home climate. */
  siteAt(xKm: number, yKm: number): Site;
  /** By its index on the map. */
  hexSite(hex: number): Site;
  /** As `hexSite`, but a site that nothing else has asked for is not kept: for one pass over a vast map. */
  glimpse(hex: number): Site;
  latitudeAt(yKm: number): number;
}

/** With no map, the sea is cut into squares of 60 nautical miles. */
const SEA_SQUARE_KM = 111.12;

function noMap(): never {
  throw new InputError('the campaign has no map.');
}

export function createGeography(spec: GeographySpec): Geography {
  const { system = 'natural', mirrored = false } = spec;
  const climate = within(['climate'], () => resolveClimate(spec.climate));
  const homeRegion: Region = { key: keyOf(HOME.id), climate, system };
  const globe = within(['globe'], () => createGlobe(spec.globe));
  const { map, atlas } = within(['map'], () => {
    if (!spec.map) return {};
    const map = new HexMap(spec.map, climate.latitudeDeg, globe);
    const own = spec.climate === undefined ? undefined : homeRegion;
    return { map, atlas: createAtlas(map, spec.map, { own, system, mirrored }) };
  });
  const latitudeAt = (yKm: number) => map?.latitudeAt(yKm) ?? clamp(yKm / globe.kmPerDeg, -90, 90);

  const known = new Map<string, Site>();

  /** A hex of the map, or else a point on the globe; undefined if the text is neither. */
  function locate(text: string, place?: Place): Site | undefined {
    const point = parseLatLon(text);
    const hex = point ? map?.hexUnder(point) : map?.findHex(text);
    if (atlas && hex !== undefined) return place ? atlas.placeSite(place, hex) : atlas.hexSite(hex);
    if (point) {
      const site = globeSite(globe, point, { home: homeRegion, hasOwn: spec.climate !== undefined, place });
      if (!known.has(site.id)) known.set(site.id, site);
      return known.get(site.id);
    }
    if (parseHex(text)) throw new InputError(`${quote(text)} is a hex, but the campaign has no map.`);
    return undefined;
  }

  function siteOf(place: Place): Site {
    const { hex } = place;
    if (hex === undefined) {
      if (map && (place.eastKm ?? place.northKm) !== undefined)
        throw new InputError('on a map, give a hex in place of eastKm and northKm.');
      return unmappedSite(place, homeRegion, globe.kmPerDeg);
    }
    const site = within(['hex'], () => locate(hex, place));
    if (!site) throw new InputError(`${quote(hex)} is not a hex. Write 0304 or 3.4, or 32S,115E.`, ['hex']);
    return site;
  }

  const named = readPlaces(spec.places);
  const places = named.map((place) => within(['places', place.name], () => siteOf(place)));
  for (const site of places) known.set(site.id, site).set(fold(site.name), site);
  for (const site of places) known.set(site.name, site);

  const seaSite = memo((id: string): Site => {
    const [column = 0, row = 0] = id.slice('sea:'.length).split('.').map(Number);
    const [xKm, yKm] = [column * SEA_SQUARE_KM, row * SEA_SQUARE_KM];
    const where = { xKm, yKm, latitudeDeg: latitudeAt(yKm), heightM: 0, hex: undefined, charted: true };
    return new LazySite(
      { id, name: 'At sea', ...where, terrain: 'sea', atSea: true, port: false, climate, region: homeRegion },
      shore(OPEN_OCEAN),
    );
  }, 100_000);

  function find(name: string): Site {
    const [, kind, rest = name] = /^(hex|globe|sea|beyond):(.+)/.exec(name) ?? [];
    const numbered = /^-?\d+\.-?\d+$/.test(rest);
    if (kind === 'sea' && numbered) return seaSite(name);
    if (kind === 'beyond' && numbered && atlas) return atlas.beyondSite(name);
    const site = known.get(name) ?? known.get(fold(name)) ?? known.get(`place:${fold(name)}`) ?? locate(rest);
    if (site) return site;
    const names = places.map((each) => each.name);
    const mend =
      names.length > 0 ? '' : ` Name it under "places" in the campaign${map ? ', or give a hex' : ''}.`;
    throw new InputError(unknownName('place', name, names) + mend);
  }

  const { home: homeName } = spec;
  const home =
    homeName === undefined
      ? (atlas?.placeSite(HOME, atlas.heart) ?? siteOf(HOME))
      : within(['home'], () => find(homeName));
  if (!places.some(({ name }) => name === HOME.id)) known.set(HOME.id, home);

  return {
    home,
    places,
    followed: [home, ...places.filter((site, index) => site !== home && at(named, index).follow !== false)],
    map,
    globe,
    site: memo(find, 100_000),
    siteAt:
      atlas?.siteAt ??
      ((xKm, yKm) => seaSite(`sea:${round(xKm / SEA_SQUARE_KM)}.${round(yKm / SEA_SQUARE_KM)}`)),
    hexSite: atlas?.hexSite ?? noMap,
    glimpse: atlas?.glimpse ?? noMap,
    latitudeAt,
  };
}
