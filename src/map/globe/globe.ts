import { opposite } from '../../core/compass.ts';
import { at, once } from '../../core/lists.ts';
import { clamp } from '../../core/maths.ts';
import { asin, atan2, cos, cosDeg, meanBearing, RADIANS_PER_DEG, sin, sinDeg } from '../../core/portable.ts';
import { readTerrain } from '../terrain.ts';
import { GLOBE_HEX_KM, MOST_FETCH, opennessOf, RAY_BEARINGS } from '../openness.ts';
import type { Openness } from '../site.ts';
import type { GlobeSpec } from '../spec.ts';
import { EARTH_OUTLINE } from './earth-outline.ts';
import { cellsOf, unpackMask, type IsLand, type LatLon } from './mask.ts';

export const EARTH_RADIUS_KM = 6371;

/** Short enough that no ray steps over Panama. */
const STEP_KM = 50;
const COAST_KM = 120;
const DEEPEST_INLAND_KM = 2000;

/** How a point on the globe stands to the sea. */
export interface Shore {
  readonly atSea: boolean;
  readonly inlandKm: number;
  /** Set at sea and on coasts. */
  readonly openness: Openness | undefined;
  /** The bearing from sea to land, on and near coasts. */
  readonly onshoreDeg: number | undefined;
}

export interface Globe {
  readonly isEarth: boolean;
  readonly radiusKm: number;
  readonly kmPerDeg: number;
  readonly isLand: IsLand;
  shoreAt(point: LatLon): Shore;
  /** How far the sea runs from a point; 0 from land. */
  openKm(from: LatLon, bearingDeg: number): number;
}

function ownLand(terrain: string): IsLand {
  const { size, terrains } = readTerrain(terrain);
  return cellsOf(size.columns, size.rows, (column, row) => !at(terrains, row * size.columns + column).sea);
}

/** The points along a great circle, by their angle from its start. */
function greatCircle({ latitudeDeg, longitudeDeg }: LatLon, bearingDeg: number): (radians: number) => LatLon {
  const [sinLat, cosLat] = [sinDeg(latitudeDeg), cosDeg(latitudeDeg)];
  const [east, north] = [sinDeg(bearingDeg), cosDeg(bearingDeg)];
  return (radians) => {
    const [out, up] = [sin(radians), cos(radians)];
    return {
      latitudeDeg: asin(clamp(sinLat * up + cosLat * out * north, -1, 1)) / RADIANS_PER_DEG,
      longitudeDeg: longitudeDeg + atan2(east * out, cosLat * up - sinLat * out * north) / RADIANS_PER_DEG,
    };
  };
}

export function createGlobe({ radiusKm = EARTH_RADIUS_KM, terrain }: GlobeSpec = {}): Globe {
  const earth = once(() => unpackMask(EARTH_OUTLINE));
  const isLand: IsLand = terrain ? ownLand(terrain) : (latitude, longitude) => earth()(latitude, longitude);
  const stepKm = (STEP_KM * radiusKm) / EARTH_RADIUS_KM;

  const mostFetchKm = Math.min(MOST_FETCH * GLOBE_HEX_KM, 2 * Math.PI * radiusKm);

  /** How far a ray runs over land, or over sea, before it meets the other. */
  function runKm(from: LatLon, bearingDeg: number, overLand: boolean): number {
    const along = greatCircle(from, bearingDeg);
    const mostKm = overLand ? DEEPEST_INLAND_KM : mostFetchKm;
    for (let km = 0; km < mostKm; km += stepKm) {
      const { latitudeDeg, longitudeDeg } = km === 0 ? from : along(km / radiusKm);
      if (isLand(latitudeDeg, longitudeDeg) !== overLand) return km;
    }
    return mostKm;
  }

  const openKm = (from: LatLon, bearingDeg: number) => runKm(from, bearingDeg, false);
  const seaRays = (from: LatLon) => RAY_BEARINGS.map((bearingDeg) => openKm(from, bearingDeg));

  /** The mean bearing of the rays that end close by. */
  function bearingOfShore(rays: readonly number[]): number | undefined {
    const near = RAY_BEARINGS.filter((_, ray) => at(rays, ray) <= COAST_KM);
    return near.length > 0 ? meanBearing(near) : undefined;
  }

  function shoreAt(point: LatLon): Shore {
    if (!isLand(point.latitudeDeg, point.longitudeDeg)) {
      const rays = seaRays(point);
      return { atSea: true, inlandKm: 0, openness: opennessOf(rays), onshoreDeg: bearingOfShore(rays) };
    }
    const rays = RAY_BEARINGS.map((bearingDeg) => runKm(point, bearingDeg, true));
    const inlandKm = Math.min(...rays);
    const seawardDeg = bearingOfShore(rays);
    if (seawardDeg === undefined)
      return { atSea: false, inlandKm, openness: undefined, onshoreDeg: undefined };
    // A coast has the sea of its offing, clear of the headlands.
    const offings = [
      greatCircle(point, seawardDeg)((inlandKm + COAST_KM) / radiusKm),
      greatCircle(point, at(RAY_BEARINGS, rays.indexOf(inlandKm)))(inlandKm / radiusKm),
    ];
    const offing = offings.find(({ latitudeDeg, longitudeDeg }) => !isLand(latitudeDeg, longitudeDeg));
    const openness = offing && opennessOf(seaRays(offing));
    return { atSea: false, inlandKm: 0, openness, onshoreDeg: opposite(seawardDeg) };
  }

  return { isEarth: !terrain, radiusKm, kmPerDeg: radiusKm * RADIANS_PER_DEG, isLand, shoreAt, openKm };
}
