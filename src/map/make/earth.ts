/** A box of Earth as a hex map: real coasts, and a sketch of its ranges, deserts and ports. */
import { turnBetween } from '../../core/compass.ts';
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { mix, unit } from '../../core/hash.ts';
import { at, times } from '../../core/lists.ts';
import { clamp, hypot, lerp, mean, round } from '../../core/maths.ts';
import { KM_PER_NMI } from '../../core/units.ts';
import { unpackMask, type LatLon } from '../globe/mask.ts';
import { HexGrid, LINE_PITCH, OFF_MAP } from '../grid.ts';
import { findBodies } from '../nearest.ts';
import type { PlaceSpec } from '../spec.ts';
import type { TerrainKind } from '../terrain.ts';
import { DESERTS, HILLS, ISTHMUSES, MOUNTAINS, PORTS, STRAITS } from './earth-features.ts';
import { EARTH_LAND } from './earth-land.ts';
import { layersOf, type MadeMap } from './grids.ts';
import type { Box } from './make-map.ts';

/** The smallest of these that keeps a row within `MOST_ACROSS` hexes. */
const HEX_SIZES_NMI = [6, 12, 20, 30, 45, 60, 120, 240];
const MOST_ACROSS = 100;
const NMI_PER_DEG = 60;

/** Degrees of latitude from a point to a line. */
function degreesFrom({ latitudeDeg, longitudeDeg }: LatLon, line: readonly number[]): number {
  const squeeze = cosDeg(latitudeDeg);
  let least = Infinity;
  for (let index = 0; index + 3 < line.length; index += 2) {
    const [x, y] = [turnBetween(longitudeDeg, at(line, index + 1)) * squeeze, at(line, index) - latitudeDeg];
    const [dx, dy] = [
      (at(line, index + 3) - at(line, index + 1)) * squeeze,
      at(line, index + 2) - at(line, index),
    ];
    const share = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
    least = Math.min(least, hypot(x + share * dx, y + share * dy));
  }
  return least;
}

function terrainAt(point: LatLon, hexDeg: number, chance: number): TerrainKind {
  const within = (bands: typeof MOUNTAINS, marginDeg = 0) =>
    Object.values(bands).some(
      ([halfDeg, ...line]) =>
        degreesFrom(point, line) < Math.max(halfDeg, hexDeg / 3) * lerp(0.85, 1.15, chance) + marginDeg,
    );
  const latitudeDeg = Math.abs(point.latitudeDeg);
  if (latitudeDeg > 75 || point.latitudeDeg < -60) return 'ice';
  if (within(MOUNTAINS)) return 'mountains';
  if (within(HILLS) || within(MOUNTAINS, 0.4)) return 'hills';
  if (within(DESERTS)) return 'desert';
  if (within(DESERTS, 4)) return 'plains';
  if (latitudeDeg > 66) return 'tundra';
  if (latitudeDeg < lerp(10, 22, chance)) return 'jungle';
  return latitudeDeg > lerp(36, 56, chance) ? 'forest' : 'plains';
}

export function cutEarth(box: Box & { name?: string; home?: string }): MadeMap {
  const { north, south, west, east } = box;
  const widthNmi = (east - west) * NMI_PER_DEG * cosDeg((north + south) / 2);
  const heightNmi = (north - south) * NMI_PER_DEG;
  const hexNmi = HEX_SIZES_NMI.find((size) => Math.max(widthNmi, heightNmi) / size <= MOST_ACROSS) ?? 240;
  const size = {
    columns: Math.max(2, round(widthNmi / hexNmi)),
    rows: round(heightNmi / hexNmi / LINE_PITCH),
  };
  const layout = { tops: 'pointy', shifted: 'even', firstColumn: 1, firstRow: 1 } as const;
  const grid = new HexGrid({ ...size, ...layout, hexKm: hexNmi * KM_PER_NMI });
  const hexes = times(grid.count, (hex) => hex);
  const around = (hex: number) =>
    times(6, (side) => grid.neighbour(hex, side)).filter((next) => next !== OFF_MAP);

  const pointAt = (xKm: number, yKm: number): LatLon => ({
    latitudeDeg: lerp(south, north, (yKm - grid.southKm) / (grid.northKm - grid.southKm)),
    longitudeDeg: lerp(west, east, (xKm - grid.westKm) / (grid.eastKm - grid.westKm)),
  });
  const kmOf = (latitudeDeg: number, longitudeDeg: number): [number, number] => [
    lerp(grid.westKm, grid.eastKm, 0.5 + turnBetween((west + east) / 2, longitudeDeg) / (east - west)),
    lerp(grid.southKm, grid.northKm, (latitudeDeg - south) / (north - south)),
  ];

  // Each hex is sounded along a spiral. An island too small to fill one is kept if it stands alone.
  const isLand = unpackMask(EARTH_LAND);
  const soundings = times(32, (index) => {
    const km = 0.52 * grid.hexKm * Math.sqrt((index + 0.5) / 32);
    return [km * sinDeg(137.5 * index), km * cosDeg(137.5 * index)] as const;
  });
  const shares = hexes.map((hex) =>
    mean(
      soundings.map(([eastKm, northKm]) => {
        const { latitudeDeg, longitudeDeg } = pointAt(grid.xKmOf(hex) + eastKm, grid.yKmOf(hex) + northKm);
        return Number(isLand(latitudeDeg, longitudeDeg));
      }),
    ),
  );
  const land = shares.map(
    (share, hex) => share >= 0.45 || (share >= 0.08 && around(hex).every((next) => at(shares, next) < share)),
  );

  const hexesAlong = (line: readonly number[]) =>
    times(line.length / 2 - 1, (leg) =>
      times(65, (step) => {
        const part = (axis: number) =>
          lerp(at(line, 2 * leg + axis), at(line, 2 * leg + 2 + axis), step / 64);
        return grid.hexAt(...kmOf(part(0), part(1)));
      }),
    )
      .flat()
      .filter((hex) => hex !== OFF_MAP);
  const straits = new Set(Object.values(STRAITS).flatMap(hexesAlong));
  for (const hex of Object.values(ISTHMUSES).flatMap(hexesAlong)) land[hex] = true;
  for (const hex of straits) land[hex] = false;

  // Water that the hexes have cut off from the rest is a lake, unless there is a sea's worth of it.
  const { bodies, bodyOf } = findBodies(grid, (hex) => !land[hex]);
  const open = bodies.map((body) => body.length > 12 || body.some((hex) => around(hex).length < 6));
  const isSea = (hex: number) => !land[hex] && open[at(bodyOf, hex)] === true;

  const places: Record<string, PlaceSpec> = {};
  const harbours = new Set<number>();
  for (const [name, [latitudeDeg, longitudeDeg]] of Object.entries(PORTS)) {
    const [xKm, yKm] = kmOf(latitudeDeg, longitudeDeg);
    const under = grid.hexAt(xKm, yKm);
    if (under === OFF_MAP) continue;
    const offKm = (hex: number) => hypot(grid.xKmOf(hex) - xKm, grid.yKmOf(hex) - yKm);
    const near = [...new Set([under, ...around(under).flatMap(around)])].sort((a, b) => offKm(a) - offKm(b));
    const shore = near.find((hex) => land[hex] && around(hex).some(isSea));
    const isIslet = isSea(under) && !straits.has(under) && (shore === undefined || offKm(shore) > grid.hexKm);
    const hex = isIslet ? under : shore;
    if (hex === undefined || harbours.has(hex)) continue;
    land[hex] = true;
    harbours.add(hex);
    places[name] = { hex: grid.label(hex), port: true, ...(name !== box.home && { follow: false }) };
  }

  const terrain = hexes.map((hex): TerrainKind => {
    if (!land[hex]) return isSea(hex) ? 'sea' : 'lake';
    const kind = terrainAt(
      pointAt(grid.xKmOf(hex), grid.yKmOf(hex)),
      hexNmi / NMI_PER_DEG,
      unit(mix(0, hex)),
    );
    return harbours.has(hex) && (kind === 'mountains' || kind === 'hills') ? 'farmland' : kind;
  });

  return {
    home: box.home ?? Object.keys(places)[0],
    places,
    map: {
      name: box.name,
      hexNmi,
      tops: 'pointy',
      latitudeDeg: { north, south },
      longitudeDeg: { west, east },
      edges: 'globe',
      ...layersOf({ ...size, terrain }),
    },
  };
}
