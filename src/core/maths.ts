/** Maths that gives the same bits in Node, Chromium and Firefox, which the native functions do not. */
import acos from '@stdlib/math-base-special-acos';
import asin from '@stdlib/math-base-special-asin';
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';

export { acos, asin, atan2, cos, exp, ln, pow, sin };

export const TAU = 2 * Math.PI;

export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from`, 1 at `to`, and an S-curve between them. `to` may be the smaller. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The remainder that is never negative. */
export const mod = (value: number, period: number): number => value - Math.floor(value / period) * period;

/** Rounds to a whole number, never to −0. */
export const round = (value: number): number => Math.floor(value + 0.5);

export const round1 = (value: number): number => round(value * 10) / 10;

export const round2 = (value: number): number => round(value * 100) / 100;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;
