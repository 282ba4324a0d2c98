import type { Climate } from '../climate/climate.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { opposite } from '../core/compass.ts';
import { InputError, quote, within } from '../core/errors.ts';
import { keyOf } from '../core/hash.ts';
import { hypot } from '../core/maths.ts';
import { fold } from '../core/names.ts';
import { LazySite, shore } from './lazy-site.ts';
import { OPEN_COAST, OPEN_OCEAN, overrule } from './openness.ts';
import type { Openness, Region, Site } from './site.ts';
import type { GeographySpec, PlaceSpec } from './spec.ts';
import { terrainNamed } from './terrain.ts';

/** A named place, or home, before it is given a site. */
export interface Place extends Omit<PlaceSpec, 'climate' | 'id'> {
  readonly id: string;
  readonly name: string;
  readonly climate?: Climate;
}

export const HOME: Place = { id: 'home', name: 'Home' };

/** Within this distance of home, the campaign's own climate holds and one roll of the dice serves. */
export const HOME_KM = 300;

/** Places with no position stand in a row, in slots too far apart to share any weather. */
const SLOTS = 100_000;
const SLOT_KM = 10_000;

const OPENNESS: Record<Climate['setting'], Openness | undefined> = {
  inland: undefined,
  coast: OPEN_COAST,
  island: { exposure: 5, fetch: 5 },
  ocean: OPEN_OCEAN,
};

export function readPlaces(specs: GeographySpec['places'] = {}): Place[] {
  const taken = new Map<string, string>();
  return Object.entries(specs).map(([name, entry]) =>
    within(['places', name], () => {
      const {
        id = name,
        climate,
        ...rest
      } = typeof entry === 'string' ? { climate: entry || undefined } : entry;
      const other = taken.get(fold(id));
      if (other !== undefined)
        throw new InputError(
          `this is too like ${quote(other)} to keep their logs apart. Give one of them an id.`,
        );
      taken.set(fold(id), name);
      const resolve = () => (climate === undefined ? undefined : resolveClimate(climate));
      return {
        ...rest,
        id: `place:${fold(id)}`,
        name,
        climate: within(entry === climate ? [] : ['climate'], resolve),
      };
    }),
  );
}

/** A place's own region, if it has a climate or a system of its own. */
export function regionOf(place: Place, around: Region): Region {
  const { climate = around.climate, system = around.system } = place;
  return place.climate || system !== around.system ? { key: keyOf(place.id), climate, system } : around;
}

/** The sea at a place, as the GM gave it or else as `measured`. */
export function seaOf(place: Place, measured: Openness | undefined): Openness | undefined {
  if (place.sea === 'none') return undefined;
  const wanted = place.sea === 'open' ? OPEN_OCEAN : OPEN_COAST;
  const maritime = place.sea !== undefined || place.port === true || place.seaToDeg !== undefined;
  return overrule(measured ?? (maritime ? wanted : undefined), place);
}

/** The terrain that the GM gave a place, or else what is `usual` there. */
export const terrainOf = ({ terrain }: Place, usual: string): string =>
  terrain ? terrainNamed(terrain).name : usual;

/** A place in a campaign with no map, or one that is not on it. North of the origin is north of the equator. */
export function unmappedSite(place: Place, home: Region, kmPerDeg: number): Site {
  const { eastKm = 0, northKm = 0 } = place;
  const charted = place === HOME || place.eastKm !== undefined || place.northKm !== undefined;
  const region = regionOf(
    place,
    charted && hypot(eastKm, northKm) <= HOME_KM ? home : { ...home, key: keyOf(place.id) },
  );
  const { climate } = region;
  const atSea = place.sea === undefined ? climate.setting === 'ocean' && !place.port : place.sea === 'open';
  const openness = seaOf(place, place.sea === 'open' ? undefined : OPENNESS[climate.setting]);
  const yKm = charted ? home.climate.latitudeDeg * kmPerDeg + northKm : climate.latitudeDeg * kmPerDeg;
  // With nothing to go by, the sea lies to windward.
  const seaToDeg = openness && !atSea ? (place.seaToDeg ?? climate.normalsAt(0.5).windFromDeg) : undefined;
  return new LazySite(
    {
      id: place.id,
      name: place === HOME ? climate.name : place.name,
      charted,
      xKm: charted ? eastKm : (1 + ((keyOf(place.id) >>> 0) % SLOTS)) * SLOT_KM,
      yKm,
      latitudeDeg: climate.latitudeDeg,
      heightM: place.heightM ?? (atSea ? 0 : climate.heightM),
      hex: undefined,
      terrain: terrainOf(place, atSea ? 'sea' : 'plains'),
      atSea,
      port: place.port ?? false,
      climate,
      region,
    },
    shore(openness, seaToDeg === undefined ? undefined : opposite(seaToDeg)),
  );
}
