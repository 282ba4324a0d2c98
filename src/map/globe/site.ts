import { estimateClimate } from '../../climate/estimate.ts';
import { opposite } from '../../core/compass.ts';
import { cosDeg } from '../../core/portable.ts';
import { InputError, quote } from '../../core/errors.ts';
import { keyOf } from '../../core/hash.ts';
import { nameOf } from '../estimates.ts';
import { LazySite, shore } from '../lazy-site.ts';
import { regionOf, seaOf, terrainOf, type Place } from '../places.ts';
import type { Region, Site } from '../site.ts';
import type { Globe } from './globe.ts';
import { latLonText, type LatLon } from './mask.ts';

/** The campaign's own climate serves a point this close to its latitude, so `--climate perth --at 32S,115E` does. */
const OWN_CLIMATE_DEG = 5;

/** The globe stands clear of home and of any map, so that it shares no storms with them by chance. */
const FAR_WEST_KM = 10_000_000;

interface Choices {
  readonly home: Region;
  /** The campaign names a climate. */
  readonly hasOwn: boolean;
  readonly place: Place | undefined;
}

/** A latitude and longitude that is on no map. The globe gives its sea, and its latitude its climate. */
export function globeSite(globe: Globe, point: LatLon, { home, hasOwn, place: named }: Choices): Site {
  const { latitudeDeg, longitudeDeg } = point;
  const text = latLonText(point);
  if (Math.abs(latitudeDeg) > 90 || Math.abs(longitudeDeg) > 180)
    throw new InputError(`${quote(text)} is not on the globe. Latitude goes to 90, and longitude to 180.`);
  const place = named ?? { id: `globe:${text}`, name: text };
  const found = globe.shoreAt(point);
  const atSea = place.sea ? place.sea === 'open' : found.atSea && !place.port;
  const setting = atSea ? 'ocean' : found.inlandKm === 0 ? 'coast' : 'inland';
  const situation = { latitudeDeg, setting, seaKm: found.inlandKm, wetness: 1 } as const;
  const own = hasOwn && Math.abs(home.climate.latitudeDeg - latitudeDeg) <= OWN_CLIMATE_DEG;
  const climate = own ? home.climate : estimateClimate({ ...situation, name: nameOf(situation) });
  const region = regionOf(place, { key: keyOf(`globe:${text}`), climate, system: home.system });
  return new LazySite(
    {
      id: place.id,
      name: place.name,
      charted: false,
      xKm: longitudeDeg * cosDeg(latitudeDeg) * globe.kmPerDeg - FAR_WEST_KM,
      yKm: latitudeDeg * globe.kmPerDeg,
      latitudeDeg,
      heightM: place.heightM ?? (atSea || place.port ? 0 : region.climate.heightM),
      hex: undefined,
      terrain: terrainOf(place, atSea ? 'sea' : 'plains'),
      atSea,
      port: place.port ?? false,
      climate: region.climate,
      region,
    },
    shore(
      seaOf(place, found.openness),
      place.seaToDeg === undefined ? found.onshoreDeg : opposite(place.seaToDeg),
    ),
  );
}
