/** Where a real cyclone goes: west on the trades, slowly poleward round the subtropical high, then quickly east. */
import { turnBetween } from '../core/compass.ts';
import { cosDeg, sinDeg } from '../core/portable.ts';
import { bell, keyOf, mix } from '../core/hash.ts';
import { clamp, lerp, round, smoothstep } from '../core/maths.ts';
import { HEX_KM, HOURS_A_HEX } from './hex-rules.ts';
import type { Plan } from './plan.ts';
import type { Point } from './storm.ts';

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
  const row = Math.floor(place);
  return lerp(table[row] ?? 0, table[row + 1] ?? 0, place - row);
}

/** Gives a storm's next point at each call, going on from its plan's point (1) or back from it (−1). */
export function pathFrom(plan: Plan, way: 1 | -1): () => Point {
  const { basin, key, speed } = plan;
  const north = basin.latitudeAt(plan.yKm) < 0 ? -1 : 1;
  const east = plan.clockwise ? -north : north;
  const latitudeOf = (point: Point) => north * basin.latitudeAt(point.yKm);

  let point: Point = plan;
  let step = 0;
  // How far it is off the steering flow, how fast that is changing, and how much quicker it is than the flow.
  const planDeg = east * (north > 0 ? plan.headingDeg : 180 - plan.headingDeg);
  let offDeg = turnBetween(steering(STEERING.headingDeg, latitudeOf(point)), planDeg);
  let swerveDeg = 0;
  let pace = 0.2 * bell(mix(key, PACE));

  return () => {
    const latitudeDeg = latitudeOf(point);
    const headingDeg = steering(STEERING.headingDeg, latitudeDeg) + offDeg;
    const kmh = speed
      ? HEX_KM / HOURS_A_HEX[speed]
      : steering(STEERING.speedKmh, latitudeDeg) * (1 + pace) * (1 + pace);
    const km = way * kmh * STEP_HOURS;
    const polewardKm = km * cosDeg(headingDeg);
    // It needs the planet's spin, so it never strays to the equator.
    const allowed = polewardKm < 0 ? smoothstep(4, 9, latitudeDeg) : 1;
    point = {
      xKm: round(point.xKm + east * km * sinDeg(headingDeg)),
      yKm: round(point.yKm + north * polewardKm * allowed),
    };

    step += way;
    const jolt = bell(mix(key ^ TURN, step));
    swerveDeg = 0.6 * swerveDeg + 4.3 * jolt * Math.abs(jolt);
    offDeg = 0.94 * offDeg + swerveDeg;
    pace = clamp(0.9 * pace + 0.11 * bell(mix(key ^ PACE, step)), -0.7, 0.5);
    return point;
  };
}
