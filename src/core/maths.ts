/** Maths that gives the same bits in Node, Chromium and Firefox, which the native functions do not. */
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import sin from '@stdlib/math-base-special-sin';

export { atan2, cos, exp, ln, sin };

// Engines always inline a function that is very short and calls no other, so the busiest here are written that way.
const { floor, sqrt } = Math;

/** For a base of 0 or more. */
export const pow = (base: number, power: number): number => (power === 0 ? 1 : exp(power * ln(base)));

export const asin = (sine: number): number => atan2(sine, sqrt(1 - sine * sine));

export const acos = (cosine: number): number => Math.PI / 2 - asin(cosine);

export const TAU = 2 * Math.PI;

export const hypot = (x: number, y: number): number => sqrt(x * x + y * y);

export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from`, 1 at `to`, and an S-curve between them. `to` may be the smaller. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = (value - from) / (to - from);
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/** The remainder that is never negative. */
export const mod = (value: number, period: number): number => value - floor(value / period) * period;

/** Rounds to a whole number, never to −0. */
export const round = (value: number): number => floor(value + 0.5);

export const round1 = (value: number): number => floor(value * 10 + 0.5) / 10;

export const round2 = (value: number): number => floor(value * 100 + 0.5) / 100;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;
