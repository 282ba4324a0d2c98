/** The stretch of the world whose storms a site can meet: the map and its surroundings, or a place's own waters. */
import { keyOf, mix } from '../core/hash.ts';
import { at, memo, memoWeakly, times } from '../core/lists.ts';
import { clamp } from '../core/maths.ts';
import { kmBetween, type Point } from '../core/plane.ts';
import { KM_PER_NMI } from '../core/units.ts';
import type { Geography } from '../map/geography.ts';
import type { HexMap } from '../map/hex-map.ts';
import type { Site } from '../map/site.ts';

/** A climate counts the storms that pass within 600 nautical miles. This square has the area of that circle. */
const SQUARE_KM = Math.sqrt(Math.PI) * 600 * KM_PER_NMI;
const CELL_KM = 1100;
const MOST_CELLS_ACROSS = 40;
const KM_PER_DEG = 60 * KM_PER_NMI;
/** Unmapped places this close together share their storms, and so does the sea this far around them. */
const SHARED_KM = { places: 600, sea: 3000 };
/** An unmapped place inland meets storms that have been half a day over land. */
const INLAND_VIGOUR = 0.62;

/** A rectangle in which storms are sown, at a `share` of the rate that its site's climate gives. */
export interface Cell extends Point {
  readonly key: number;
  readonly widthKm: number;
  readonly heightKm: number;
  readonly share: number;
  readonly site: Site;
}

export interface Basin {
  readonly id: string;
  /** The centre of one hex, and how the hexes stand. */
  readonly centre: Point;
  readonly tops: 'pointy' | 'flat';
  /** The share of their wind that the seed's natural storms have here. */
  readonly vigour: number;
  readonly cells: readonly Cell[];
  readonly latitudeAt: (yKm: number) => number;
  readonly isWaterAt: (point: Point) => boolean;
  /** Whether the largest storm could be felt from there. */
  readonly reaches: (point: Point) => boolean;
}

function placeBasin(site: Site): Basin {
  const { xKm, yKm } = site;
  return {
    id: site.id,
    centre: site,
    tops: 'pointy',
    vigour: site.climate.setting === 'inland' ? INLAND_VIGOUR : 1,
    cells: [{ key: site.key, xKm, yKm, widthKm: SQUARE_KM, heightKm: SQUARE_KM, share: 1, site }],
    latitudeAt: (atKm) => clamp(site.latitudeDeg + (atKm - yKm) / KM_PER_DEG, -90, 90),
    isWaterAt: () => true,
    reaches: (point) => kmBetween(site, point) < SQUARE_KM * 0.75,
  };
}

function cellsOf(map: HexMap, geography: Geography): Cell[] {
  const [mapWidthKm, mapHeightKm] = [map.eastKm - map.westKm, map.northKm - map.southKm];
  const across = (km: number) => Math.min(Math.ceil((km + SQUARE_KM) / CELL_KM), MOST_CELLS_ACROSS);
  const [columns, rows] = [across(mapWidthKm), across(mapHeightKm)];
  const [widthKm, heightKm] = [(mapWidthKm + SQUARE_KM) / columns, (mapHeightKm + SQUARE_KM) / rows];
  // On a wide map a place also meets storms that were sown far from it, so fewer are sown.
  const spanKm = (mapWidthKm + mapHeightKm) / 2;
  const visitors = (1.7 * spanKm) / (spanKm + 2500);
  const share = Math.min((widthKm * heightKm) / (SQUARE_KM * SQUARE_KM) / (1 + visitors), 1);
  return times(columns * rows, (index) => {
    const xKm = map.westKm - SQUARE_KM / 2 + ((index % columns) + 0.5) * widthKm;
    const yKm = map.southKm - SQUARE_KM / 2 + (Math.floor(index / columns) + 0.5) * heightKm;
    const site = geography.hexSite(map.nearestHex(xKm, yKm));
    return { key: mix(keyOf('map'), index), xKm, yKm, widthKm, heightKm, share, site };
  });
}

function mapBasin(map: HexMap, geography: Geography): Basin {
  return {
    id: 'map',
    centre: { xKm: map.xKmOf(0), yKm: map.yKmOf(0) },
    tops: map.tops,
    vigour: 1,
    cells: cellsOf(map, geography),
    latitudeAt: (yKm) => map.latitudeAt(yKm),
    isWaterAt: ({ xKm, yKm }) => map.isWaterAt(xKm, yKm),
    reaches: ({ xKm, yKm }) => map.beyondKm(xKm, yKm) < SQUARE_KM * 0.6,
  };
}

/** Finds each site's basin. Nothing here depends on the seed, so every draw of a world shares it. */
export const basinsOf = memoWeakly((geography: Geography): ((site: Site) => Basin) => {
  const { map, home, places } = geography;
  const isMapped = (site: Site) =>
    site.hex !== undefined || (map !== undefined && map.beyondKm(site.xKm, site.yKm) < SHARED_KM.places);
  const centres: Site[] = [];
  for (const place of [home, ...places])
    if (!isMapped(place) && centres.every((centre) => kmBetween(centre, place) > SHARED_KM.places))
      centres.push(place);

  const aroundPlace = memo(placeBasin, 1000);
  const unmapped = memoWeakly((site: Site) => {
    const near = centres.filter((centre) => kmBetween(centre, site) < SHARED_KM.sea);
    return aroundPlace(at([...near.sort((a, b) => kmBetween(a, site) - kmBetween(b, site)), site], 0));
  });
  let mapped: Basin | undefined;
  return (site) => (map && isMapped(site) ? (mapped ??= mapBasin(map, geography)) : unmapped(site));
});
