import { kmBetween, type Point } from '../core/plane.ts';
import type { Basin } from './basin.ts';
import type { StormRules, StormSize, StormSpeed } from './spec.ts';

/** What is settled about a storm before its track is drawn: a point, and the hour at which it is there. */
export interface Plan extends Point {
  readonly key: number;
  readonly hour: number;
  readonly headingDeg: number;
  readonly basin: Basin;
  /** The seed's storms form somewhere upstream. The GM's form `at` the point, or pass `over` it in full strength. */
  readonly origin: 'seed' | 'at' | 'over';
  readonly clockwise: boolean;
  readonly rainPct: number;
  /** A gale of the westerlies, which needs no warm sea and is weaker than a cyclone. */
  readonly wintry?: boolean;
  readonly size?: StormSize;
  readonly speed?: StormSpeed;
  readonly windKmh?: number;
  readonly eyeHexes?: number;
  /** How long it lasts after its hour. */
  readonly days?: number;
}

/** No track reaches further than this from its plan's hour, so a day need only look at the plans near it. */
export const MOST_DAYS_BEFORE = 12;
export const MOST_DAYS_AFTER = 18;
export const MOST_PLACED_DAYS = 30;

/** A storm of the seed's blows itself out this far from its plan's point, so a place need not track a whole world's. */
const RANGE_KM = { natural: 4000, hex: 2500 };
/** More than the radius of the largest, and its last step. */
const MARGIN_KM = 1250;

export const isSpentAt = (plan: Plan, rules: StormRules, point: Point): boolean =>
  plan.origin === 'seed' && kmBetween(plan, point) > RANGE_KM[rules];

/** No band of a storm of the seed's is ever further than this from its plan's point. */
export const reachKm = (rules: StormRules): number => RANGE_KM[rules] + MARGIN_KM;
