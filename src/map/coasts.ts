import { opposite } from '../core/compass.ts';
import { bearingOf, cosDeg, sinDeg } from '../core/portable.ts';
import { at, memo, once } from '../core/lists.ts';
import { hypot } from '../core/maths.ts';
import { LINE_PITCH, OFF_MAP } from './grid.ts';
import { OCEAN_KM, type HexMap } from './hex-map.ts';
import { findBodies, nearestSources, NO_GROUP } from './nearest.ts';
import { OPEN_COAST, opennessOf, RAY_BEARINGS, STILL_WATER } from './openness.ts';
import type { Openness, Site } from './site.ts';
import { SIDES } from './spec.ts';
import { isWooded } from './terrain.ts';

// House rules: the posts leave all of these to the GM's eye.
/** How far from the sea a map is taken to lie when it shows none. */
const UNSEEN_SEA_KM = 500;
const SEA_BREEZE_KM = 40;
/** Swell passes an island smaller than Sicily, until it has met this much of them. */
const SMALL_ISLAND_KM2 = 25_000;
const ARCHIPELAGO_KM = 150;
const WIDEST_BLOCK_KM = 160;
/** Land is large this far from any sea, which leaves out peninsulas and small islands unless the islands are high. */
const LARGE_LAND_INLAND_KM = 60;
const HIGH_ISLAND_M = 1500;
const LARGE_LAND_REACH_KM = 1000;

/** How each hex stands to land and sea. Every measure is worked out on first use. */
export function createCoasts(map: HexMap) {
  const { hexKm } = map;
  const isSea = (hex: number) => map.terrainOf(hex).sea;
  const bearing = (from: number, to: number) =>
    bearingOf(map.xKmOf(to) - map.xKmOf(from), map.yKmOf(to) - map.yKmOf(from));
  const bordersOf = (wanted: (seaKm: number) => boolean) =>
    new Set(SIDES.filter((side) => wanted(map.seaBeyondKm[side])).flatMap((side) => map.border(side)));

  const lands = once(() => findBodies(map, (hex) => !isSea(hex)));
  const besideLandEdge = once(() => bordersOf((seaKm) => seaKm === 0));
  const nearestLand = once(() => nearestSources(map, (hex) => (isSea(hex) ? NO_GROUP : 0)).first);
  /** From each hex's centre to the nearest shore on the map; 0 on land. */
  const offshoreKm = once(() =>
    new Float64Array(nearestLand()).map((land, hex) =>
      land === OFF_MAP ? Infinity : Math.max(0, map.distanceKm(hex, land) - hexKm / 2),
    ),
  );
  const nearestSea = once(() => {
    const besideSeaEdge = bordersOf((seaKm) => seaKm > 0);
    return nearestSources(map, (hex) => (isSea(hex) || besideSeaEdge.has(hex) ? 0 : NO_GROUP)).first;
  });

  /** From the hex's centre to the shore; 0 at sea. */
  function inlandKm(hex: number): number {
    if (isSea(hex)) return 0;
    const sea = at(nearestSea(), hex);
    return sea === OFF_MAP ? UNSEEN_SEA_KM : map.distanceKm(hex, sea) + (isSea(sea) ? -hexKm : hexKm) / 2;
  }

  /** 1 on each hex of a small island. */
  const smallIslands = once(() => {
    const small = new Uint8Array(map.count);
    for (const hexes of lands().bodies) {
      const areaKm2 = hexes.length * hexKm * hexKm * LINE_PITCH;
      if (areaKm2 >= SMALL_ISLAND_KM2 || hexes.some((hex) => besideLandEdge().has(hex))) continue;
      for (const hex of hexes) small[hex] = 1;
    }
    return small;
  });

  const onSmallIsland = (hex: number) => smallIslands()[hex] === 1;

  const rays = once(() => RAY_BEARINGS.map((degrees) => ({ east: sinDeg(degrees), north: cosDeg(degrees) })));

  /** Rays that leave the map from one hex in one direction share their way on over the globe. */
  const onGlobeKm = memo((key: number) => {
    const [hex, ray] = [Math.floor(key / RAY_BEARINGS.length), key % RAY_BEARINGS.length];
    return map.globe?.openKm(map.pointAt(map.xKmOf(hex), map.yKmOf(hex)), at(RAY_BEARINGS, ray)) ?? 0;
  });

  function openKmAlong(from: number, ray: number): number {
    const { east, north } = at(rays(), ray);
    const fromX = map.xKmOf(from);
    const fromY = map.yKmOf(from);
    const exitX = ((east > 0 ? map.eastKm : map.westKm) - fromX) / east;
    const exitY = ((north > 0 ? map.northKm : map.southKm) - fromY) / north;
    const exitKm = Math.min(exitX, exitY);
    const offshore = offshoreKm();
    const small = smallIslands();
    let islandsKm = 0;
    for (let km = 0; km < exitKm;) {
      const hex = map.nearestHex(fromX + east * km, fromY + north * km);
      const clearKm = offshore[hex] ?? 0;
      if (clearKm === 0 && (!small[hex] || (islandsKm += hexKm / 2) > ARCHIPELAGO_KM)) return km;
      km += Math.max(hexKm / 2, clearKm - hexKm);
    }
    if (map.globe) {
      const border = map.nearestHex(fromX + east * exitKm, fromY + north * exitKm);
      return exitKm + onGlobeKm(border * RAY_BEARINGS.length + ray);
    }
    const side = exitX < exitY ? (east > 0 ? 'east' : 'west') : north > 0 ? 'north' : 'south';
    return Math.max(exitKm, Math.min(OCEAN_KM, exitKm + map.seaBeyondKm[side]));
  }

  const castRays = memo((hex: number) => opennessOf(RAY_BEARINGS.map((_, ray) => openKmAlong(hex, ray))));

  /** Small hexes well out to sea share their rays in blocks, each too small to reach a shore. */
  function seaOpenness(hex: number): Openness {
    let block = 1;
    while (2 * block * hexKm <= Math.min(WIDEST_BLOCK_KM, at(offshoreKm(), hex) / 2)) block *= 2;
    const [column, row] = [hex % map.columns, Math.floor(hex / map.columns)];
    return castRays((row - (row % block)) * map.columns + column - (column % block));
  }

  /** A coast is as open as the most open sea beside it. */
  function openness(hex: number): Openness | undefined {
    if (map.isWater(hex)) return isSea(hex) ? seaOpenness(hex) : STILL_WATER;
    let most: Openness | undefined;
    for (let side = 0; side < 6; side++) {
      const next = map.neighbour(hex, side);
      if (next === OFF_MAP ? !isSeaBeyond(hex, side) : !isSea(next)) continue;
      const { exposure, fetch } = next === OFF_MAP ? OPEN_COAST : seaOpenness(next);
      most = { exposure: Math.max(exposure, most?.exposure ?? 0), fetch: Math.max(fetch, most?.fetch ?? 0) };
    }
    return most;
  }

  function isSeaBeyond(hex: number, side: number): boolean {
    const degrees = map.sideDeg(side);
    return map.isWaterAt(
      map.xKmOf(hex) + 2 * hexKm * sinDeg(degrees),
      map.yKmOf(hex) + 2 * hexKm * cosDeg(degrees),
    );
  }

  /** The mean bearing of the sea hexes next to one, unless they lie all round it. */
  function seawardDeg(hex: number): number | undefined {
    let [east, north] = [0, 0];
    for (let side = 0; side < 6; side++) {
      const next = map.neighbour(hex, side);
      if (next === OFF_MAP || !isSea(next)) continue;
      east += sinDeg(map.sideDeg(side));
      north += cosDeg(map.sideDeg(side));
    }
    return hypot(east, north) > 0.5 ? bearingOf(east, north) : undefined;
  }

  function onshoreDeg(hex: number): number | undefined {
    if (isSea(hex))
      return at(offshoreKm(), hex) < SEA_BREEZE_KM ? bearing(hex, at(nearestLand(), hex)) : undefined;
    const seaward = seawardDeg(hex);
    if (seaward !== undefined) return opposite(seaward);
    const sea = at(nearestSea(), hex);
    return sea !== OFF_MAP && sea !== hex && inlandKm(hex) < SEA_BREEZE_KM ? bearing(sea, hex) : undefined;
  }

  const nearestLargeLand = once(() => {
    const large = new Int32Array(map.count).fill(NO_GROUP);
    lands().bodies.forEach((hexes, body) => {
      const heart = hexes.filter((hex) => inlandKm(hex) >= LARGE_LAND_INLAND_KM || besideLandEdge().has(hex));
      for (const hex of heart.length > 0
        ? heart
        : hexes.filter((each) => map.heightOf(each) >= HIGH_ISLAND_M))
        large[hex] = body;
    });
    return nearestSources(map, (hex) => at(large, hex), Math.max(LARGE_LAND_REACH_KM, 1.1 * hexKm));
  });

  function largeLand(hex: number): Site['largeLand'] {
    const [land, next] = [at(nearestLargeLand().first, hex), at(nearestLargeLand().second, hex)];
    if (land === OFF_MAP) return undefined;
    // On the large land itself, it lies away from the sea.
    const from = land === hex ? at(nearestSea(), hex) : hex;
    if (from === OFF_MAP || from === land || map.distanceKm(from, land) > LARGE_LAND_REACH_KM + hexKm)
      return undefined;
    return {
      bearingDeg: bearing(from, land),
      forested: isWooded(map.terrainOf(land)),
      ...(next !== OFF_MAP && { nextDeg: bearing(hex, next) }),
    };
  }

  return { inlandKm, onSmallIsland, openness, onshoreDeg, largeLand };
}

export type Coasts = ReturnType<typeof createCoasts>;
