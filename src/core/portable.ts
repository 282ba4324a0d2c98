/** Maths that gives the same bits in Node, Chromium and Firefox, which the native functions do not. */
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import sin from '@stdlib/math-base-special-sin';
import { mod, sum } from './maths.ts';

export { atan2, cos, exp, ln, sin };

/** For a base of 0 or more. */
export const pow = (base: number, power: number): number => (power === 0 ? 1 : exp(power * ln(base)));

export const asin = (sine: number): number => atan2(sine, Math.sqrt(1 - sine * sine));

export const acos = (cosine: number): number => Math.PI / 2 - asin(cosine);

export const RADIANS_PER_DEG = Math.PI / 180;

export const sinDeg = (degrees: number): number => sin(degrees * RADIANS_PER_DEG);

export const cosDeg = (degrees: number): number => cos(degrees * RADIANS_PER_DEG);

const SLOPES = 128;
const DEG_BY_SLOPE = new Float64Array(SLOPES + 1).map((_, step) => atan2(step, SLOPES) / RADIANS_PER_DEG);

/**
 * The angle of a slope from 0 to 1, to within 0.000002°: the nearest in the table, plus the tangent of what is left.
 * Every wind and every half hour at sea needs one.
 */
function degOfSlope(slope: number): number {
  const step = (slope * SLOPES + 0.5) | 0;
  const near = step / SLOPES;
  return (DEG_BY_SLOPE[step] ?? 0) + (slope - near) / ((1 + slope * near) * RADIANS_PER_DEG);
}

/** The bearing of a vector, in degrees clockwise from north, in [0, 360). */
export function bearingOf(east: number, north: number): number {
  const across = Math.abs(east);
  const along = Math.abs(north);
  const offAxisDeg = across > along ? 90 - degOfSlope(along / across) : degOfSlope(across / (along || 1));
  const offNorthDeg = north < 0 ? 180 - offAxisDeg : offAxisDeg;
  return east < 0 ? mod(-offNorthDeg, 360) : offNorthDeg;
}

export const meanBearing = (bearingsDeg: readonly number[]): number =>
  bearingOf(sum(bearingsDeg.map(sinDeg)), sum(bearingsDeg.map(cosDeg)));
