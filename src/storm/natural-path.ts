/** Where a real cyclone goes: west on the trades, slowly poleward round the subtropical high, then quickly east. */
import { turnBetween } from '../core/compass.ts';
import { bell, keyOf, mix } from '../core/hash.ts';
import { clamp, lerp, round, smoothstep } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import { cosWhole, sinWhole } from '../core/whole-degrees.ts';
import type { Basin } from './basin.ts';
import { HEX_KM, HOURS_A_HEX } from './hex-rules.ts';
import type { Plan } from './plan.ts';

export const STEP_HOURS = 6;

/** The steering flow in Earth's north, every 5° from the equator. */
// prettier-ignore
const STEERING = {
  //             0°    5°   10°   15°   20°   25°   30°   35°   40°   45°
  headingDeg: [ -88,  -86,  -80,  -72,  -60,  -40,   -5,   30,   48,   58],
  speedKmh:   [  20,   20,   20,   19,   18,   16,   18,   24,   28,   33],
};

const TURN = keyOf('storm.swerve');
const PACE = keyOf('storm.pace');

function steering(table: readonly number[], latitudeDeg: number): number {
  const place = clamp(latitudeDeg / 5, 0, table.length - 1.001);
  const row = place | 0;
  return lerp(table[row] ?? 0, table[row + 1] ?? 0, place - row);
}

/** A storm's way on from its plan's point (1), or back from it (−1). */
export class Path {
  private readonly basin: Basin;
  private readonly key: number;
  private readonly way: number;
  private readonly north: number;
  private readonly east: number;
  /** The GM's speed for it, or 0. */
  private readonly fixedKmh: number;
  private point: Point;
  private step = 0;
  /** How far it is off the steering flow, how fast that is changing, and how much quicker it is than the flow. */
  private offDeg: number;
  private swerveDeg = 0;
  private pace: number;

  constructor({ basin, key, speed, clockwise, headingDeg, xKm, yKm }: Plan, way: 1 | -1) {
    const latitudeDeg = basin.latitudeAt(yKm);
    this.basin = basin;
    this.key = key;
    this.way = way;
    this.north = latitudeDeg < 0 ? -1 : 1;
    this.east = clockwise ? -this.north : this.north;
    this.fixedKmh = speed ? HEX_KM / HOURS_A_HEX[speed] : 0;
    this.point = { xKm, yKm };
    const planDeg = this.east * (this.north > 0 ? headingDeg : 180 - headingDeg);
    this.offDeg = turnBetween(steering(STEERING.headingDeg, Math.abs(latitudeDeg)), planDeg);
    this.pace = 0.2 * bell(mix(key, PACE));
  }

  next(): Point {
    const { point, north, pace } = this;
    const latitudeDeg = north * this.basin.latitudeAt(point.yKm);
    const headingDeg = steering(STEERING.headingDeg, latitudeDeg) + this.offDeg;
    const kmh = this.fixedKmh || steering(STEERING.speedKmh, latitudeDeg) * (1 + pace) * (1 + pace);
    const km = this.way * kmh * STEP_HOURS;
    const polewardKm = km * cosWhole(headingDeg);
    // It needs the planet's spin, so it never strays to the equator.
    const allowed = polewardKm < 0 ? smoothstep(4, 9, latitudeDeg) : 1;
    this.wander();
    return (this.point = {
      xKm: round(point.xKm + this.east * km * sinWhole(headingDeg)),
      yKm: round(point.yKm + north * polewardKm * allowed),
    });
  }

  private wander(): void {
    const step = (this.step += this.way);
    const jolt = bell(mix(this.key ^ TURN, step));
    this.swerveDeg = 0.6 * this.swerveDeg + 4.3 * jolt * Math.abs(jolt);
    this.offDeg = 0.94 * this.offDeg + this.swerveDeg;
    this.pace = clamp(0.9 * this.pace + 0.11 * bell(mix(this.key ^ PACE, step)), -0.7, 0.5);
  }
}
