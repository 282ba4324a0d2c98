/** Positions on the flat plane that maps, storms and journeys share. */
import { hypot } from './maths.ts';

/** East and north. */
export interface Point {
  readonly xKm: number;
  readonly yKm: number;
}

export const kmBetween = (from: Point, to: Point): number => hypot(to.xKm - from.xKm, to.yKm - from.yKm);
