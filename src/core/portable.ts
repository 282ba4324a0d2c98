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

/** The bearing of a vector, in degrees clockwise from north, in [0, 360). */
export const bearingOf = (east: number, north: number): number =>
  mod(atan2(east, north) / RADIANS_PER_DEG, 360);

export const meanBearing = (bearingsDeg: readonly number[]): number =>
  bearingOf(sum(bearingsDeg.map(sinDeg)), sum(bearingsDeg.map(cosDeg)));
