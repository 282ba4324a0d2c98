/** Zigzagging toward a mark that the wind will not let her lay: section 4.8.7.14.7 of the threshold post. */
import { cosWhole } from '../core/whole-degrees.ts';
import { type Arc, arcAt, turnLengths } from './sailing.ts';

/** What a ship can do in one wind. Angles are from dead astern, so 180 is the eye of the wind. */
export interface Polar {
  readonly arcs: readonly Arc[];
  /** The wind, scaled by the share of sail that she carries. */
  readonly drivingKmh: number;
  /** The speed that she is trimmed to. */
  readonly mostKmh: number;
}

function speedIn({ drivingKmh, mostKmh }: Polar, arc: Arc): number {
  const kmh = (drivingKmh * arc.efficiencyPct) / 100;
  return kmh < mostKmh ? kmh : mostKmh;
}

export const speedAt = (polar: Polar, angleDeg: number): number =>
  speedIn(polar, arcAt(polar.arcs, angleDeg));

/** The angle to steer that closes fastest with a mark at `markDeg`: straight at it, or the edge of a better arc. */
export function bestAngle(polar: Polar, markDeg: number): number {
  let bestDeg = markDeg;
  let bestKmh = markDeg > 180 ? 0 : speedAt(polar, markDeg);
  for (const arc of polar.arcs) {
    if (arc.toDeg >= markDeg) break;
    const closingKmh = speedIn(polar, arc) * cosWhole(markDeg - arc.toDeg);
    if (closingKmh <= bestKmh) continue;
    bestDeg = arc.toDeg;
    bestKmh = closingKmh;
  }
  return bestDeg;
}

/** Her speed along the straight line to a mark at `markDeg`, whether she lays it or tacks to and fro across it. */
export function madeGoodKmh(polar: Polar, markDeg: number): number {
  let bestKmh = speedAt(polar, markDeg);
  for (const arc of polar.arcs) {
    if (arc.toDeg >= markDeg) break;
    if (arc.toDeg > 90)
      bestKmh = Math.max(bestKmh, (speedIn(polar, arc) * cosWhole(arc.toDeg)) / cosWhole(markDeg));
  }
  return bestKmh;
}

/** The distance thrown away in going about from `angleDeg` on one tack to the same on the other. */
export const tackingLossKm = (lengthM: number, turnMode: number, angleDeg: number): number =>
  (lengthM * turnLengths(turnMode, 2 * (180 - angleDeg))) / 1000;
