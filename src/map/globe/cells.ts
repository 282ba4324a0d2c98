/** The icosahedral globe of "Random Swells": twenty triangles, cut into hexes of about 1,200 miles. */
import { at, times } from '../../core/lists.ts';
import { clamp, round, round1 } from '../../core/maths.ts';
import { asin, atan2, cosDeg, RADIANS_PER_DEG, sinDeg } from '../../core/portable.ts';
import type { Openness } from '../site.ts';
import { EARTH_RADIUS_KM, type Globe } from './globe.ts';
import type { LatLon } from './mask.ts';

type Vector = readonly [number, number, number];

/** Earth's triangles are four hexes on a side. */
const EARTH_HEXES_A_SIDE = 4;
/** The latitude of the ten corners between the poles. */
const CORNER_DEG = 26.565;

export interface GlobeHex extends LatLon {
  /** From 1, by rows from the north pole. */
  readonly number: number;
  readonly landPct: number;
  /** Of the sea nearest its centre, if a tenth of it is sea. */
  readonly openness: Openness | undefined;
}

/** A point in the unfolded net, where a triangle's side is 1 and y runs south. */
export interface NetPoint {
  readonly x: number;
  readonly y: number;
}

export interface Face {
  readonly corners: readonly NetPoint[];
  /** The point on the globe with these weights on the three corners. */
  pointAt(weights: readonly number[]): LatLon;
}

const vectorOf = (latitudeDeg: number, longitudeDeg: number): Vector => [
  cosDeg(latitudeDeg) * cosDeg(longitudeDeg),
  cosDeg(latitudeDeg) * sinDeg(longitudeDeg),
  sinDeg(latitudeDeg),
];

function latLonOf([x, y, z]: Vector): LatLon {
  const length = Math.sqrt(x * x + y * y + z * z);
  return {
    latitudeDeg: asin(clamp(z / length, -1, 1)) / RADIANS_PER_DEG,
    longitudeDeg: atan2(y, x) / RADIANS_PER_DEG,
  };
}

/** The net has four rows of corners: the north pole, two rings of five, and the south pole. */
export function faces(): Face[] {
  const latitudes = [90, CORNER_DEG, -CORNER_DEG, -90];
  const face = (...corners: [x: number, row: number][]): Face => {
    const vectors = corners.map(([x, row]) => vectorOf(at(latitudes, row), x * 72 - 180));
    const along = (axis: number, weights: readonly number[]) =>
      vectors.reduce((total, vector, corner) => total + at(vector, axis) * at(weights, corner), 0);
    return {
      corners: corners.map(([x, row]) => ({ x, y: (row * Math.sqrt(3)) / 2 })),
      pointAt: (weights) => latLonOf([along(0, weights), along(1, weights), along(2, weights)]),
    };
  };
  return times(5, (x) => [
    face([x + 0.5, 0], [x, 1], [x + 1, 1]),
    face([x + 0.5, 2], [x, 1], [x + 1, 1]),
    face([x + 1, 1], [x + 0.5, 2], [x + 1.5, 2]),
    face([x + 1, 3], [x + 0.5, 2], [x + 1.5, 2]),
  ]).flat();
}

export const hexesASide = ({ radiusKm }: Globe): number =>
  Math.max(1, round((EARTH_HEXES_A_SIDE * radiusKm) / EARTH_RADIUS_KM));

/** Every way to share `steps` among three corners, as weights. */
export const lattice = (steps: number): number[][] =>
  times(steps + 1, (a) =>
    times(steps - a + 1, (b) => [a / steps, b / steps, (steps - a - b) / steps]),
  ).flat();

/** One hex's centre as every face that shares it gives it. */
export function centreOf(face: Face, weights: readonly number[]): LatLon {
  const point = face.pointAt(weights);
  const [latitudeDeg, longitudeDeg] = [round1(point.latitudeDeg), round1(point.longitudeDeg)];
  return {
    latitudeDeg,
    longitudeDeg: Math.abs(latitudeDeg) === 90 ? 0 : longitudeDeg === -180 ? 180 : longitudeDeg,
  };
}

export const centreKey = ({ latitudeDeg, longitudeDeg }: LatLon): string => `${latitudeDeg},${longitudeDeg}`;

/** The globe's hexes: 162 on a planet of Earth's size, of which twelve have five sides. */
export function globeHexes(globe: Globe): GlobeHex[] {
  const side = hexesASide(globe);
  const hexes = new Map<
    string,
    { centre: LatLon; samples: number; land: number; sea?: LatLon; off: number }
  >();
  for (const face of faces()) {
    for (const weights of lattice(side * 7)) {
      const nearest = nearestCentre(weights, side);
      const centre = centreOf(face, nearest);
      const hex = hexes.get(centreKey(centre)) ?? { centre, samples: 0, land: 0, off: Infinity };
      hexes.set(centreKey(centre), hex);
      const point = face.pointAt(weights);
      const off = Math.max(...weights.map((weight, corner) => Math.abs(weight - at(nearest, corner))));
      hex.samples++;
      if (globe.isLand(point.latitudeDeg, point.longitudeDeg)) hex.land++;
      else if (off < hex.off) Object.assign(hex, { sea: point, off });
    }
  }
  return [...hexes.values()]
    .sort(({ centre: a }, { centre: b }) => b.latitudeDeg - a.latitudeDeg || a.longitudeDeg - b.longitudeDeg)
    .map(({ centre, samples, land, sea }, index) => ({
      number: index + 1,
      ...centre,
      landPct: round((100 * land) / samples),
      openness: sea && land < 0.9 * samples ? globe.shoreAt(sea).openness : undefined,
    }));
}

/** Rounds each weight to a whole hex, and takes up the slack in the one that moved most. */
function nearestCentre(weights: readonly number[], side: number): number[] {
  const steps = weights.map((weight) => round(weight * side));
  const moved = steps.map((step, corner) => Math.abs(step - at(weights, corner) * side));
  const worst = moved.indexOf(Math.max(...moved));
  const slack = side - at(steps, 0) - at(steps, 1) - at(steps, 2);
  return steps.map((step, corner) => (corner === worst ? step + slack : step) / side);
}
