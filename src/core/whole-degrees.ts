/** Sines of the nearest whole degree, from a table: a voyage needs several every half hour, and a storm two a step. */
import { sinDeg } from './portable.ts';

/** Each is worked out on first use. */
const SINES = new Float64Array(360).fill(NaN);

/** For bearings from −3,600°. */
export function sinWhole(degrees: number): number {
  const whole = ((degrees + 3600.5) | 0) % 360;
  const sine = SINES[whole] ?? NaN;
  return Number.isNaN(sine) ? (SINES[whole] = sinDeg(whole)) : sine;
}

export const cosWhole = (degrees: number): number => sinWhole(degrees + 90);
