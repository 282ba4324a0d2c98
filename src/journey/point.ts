import { kmBetween, type Point } from '../core/plane.ts';
import { bearingOf } from '../core/portable.ts';
import { round } from '../core/maths.ts';
import { cosWhole, sinWhole } from '../core/whole-degrees.ts';
import { type HexGrid, OFF_MAP } from '../map/grid.ts';
import type { HexMap } from '../map/hex-map.ts';

/** Positions are kept to the metre, so that they read back from text exactly. */
export const toMetre = (km: number): number => round(km * 1000) / 1000;

export const pointAt = (xKm: number, yKm: number): Point => ({ xKm: toMetre(xKm), yKm: toMetre(yKm) });

export const bearingTo = (from: Point, to: Point): number => bearingOf(to.xKm - from.xKm, to.yKm - from.yKm);

export const pointOn = (from: Point, bearingDeg: number, km: number): Point =>
  pointAt(from.xKm + km * sinWhole(bearingDeg), from.yKm + km * cosWhole(bearingDeg));

export const pointToward = (from: Point, to: Point, share: number): Point =>
  pointAt(from.xKm + (to.xKm - from.xKm) * share, from.yKm + (to.yKm - from.yKm) * share);

export const centreOf = (map: HexGrid, hex: number): Point => pointAt(map.xKmOf(hex), map.yKmOf(hex));

/** Whether every hex that a straight line touches is allowed. It walks the line side by side, so it cuts no corner. */
export function isClear(map: HexMap, from: Point, to: Point, allowed: (hex: number) => boolean): boolean {
  const last = map.hexAt(to.xKm, to.yKm);
  if (last === OFF_MAP || !allowed(last)) return false;
  const [eastKm, northKm] = [to.xKm - from.xKm, to.yKm - from.yKm];
  for (let hex = map.hexAt(from.xKm, from.yKm); hex !== last;) {
    if (hex === OFF_MAP || !allowed(hex)) return false;
    const [offEastKm, offNorthKm] = [from.xKm - map.xKmOf(hex), from.yKm - map.yKmOf(hex)];
    let exitSide = -1;
    let exitShare = 1 + 1e-9;
    for (let side = 0; side < 6; side++) {
      const [east, north] = [sinWhole(map.sideDeg(side)), cosWhole(map.sideDeg(side))];
      const closingKm = eastKm * east + northKm * north;
      const share = (map.hexKm / 2 - offEastKm * east - offNorthKm * north) / closingKm;
      if (closingKm > 0 && share < exitShare) [exitSide, exitShare] = [side, share];
    }
    if (exitSide < 0) break;
    hex = map.neighbour(hex, exitSide);
  }
  return true;
}

const WOBBLE_KM = 1.5;

/** A track without the points that lie nearly in line. The lines between the rest cross no other kind of hex. */
export function thinned(track: readonly Point[], map: HexMap | undefined): Point[] {
  const kept: Point[] = [];
  let alongKm = 0;
  for (const [index, point] of track.entries()) {
    const [last, next] = [kept.at(-1), track[index + 1]];
    if (last && next) {
      alongKm += kmBetween(track[index - 1] ?? last, point);
      const straight = alongKm + kmBetween(point, next) - kmBetween(last, next) < WOBBLE_KM;
      const afloat = map?.isWater(map.hexAt(point.xKm, point.yKm));
      if (straight && (!map || isClear(map, last, next, (hex) => map.isWater(hex) === afloat))) continue;
    }
    kept.push({ xKm: point.xKm, yKm: point.yKm });
    alongKm = 0;
  }
  return kept;
}
