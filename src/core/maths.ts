/** Plain arithmetic. Anything that engines work out differently is in `portable.ts`. */

// Engines always inline a function that is very short and calls no other, so the busiest here are written that way.
const { abs, floor, sqrt } = Math;

export const TAU = 2 * Math.PI;

export const hypot = (x: number, y: number): number => sqrt(x * x + y * y);

export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

/** `Math.max(value, 0)` with no branch, which dice would mispredict half the time. */
export const overZero = (value: number): number => (value + abs(value)) / 2;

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
