export const PIPS_PERIOD_HOURS = [24, 12, 6] as const;
export type PeriodHours = (typeof PIPS_PERIOD_HOURS)[number];

/** From the driest to the wettest. */
export const CANCELLING_IDS = [
  'rainless',
  'arid',
  'very-dry',
  'wet-season',
  'nothing-cancels',
  'fours-are-sixes',
] as const;
export type CancellingId = (typeof CANCELLING_IDS)[number];

/** A GM's own way of cancelling cloud (4s) and rain (6s). */
export interface CancellingSpec {
  /** How many are cancelled automatically. */
  readonly sixes?: number;
  readonly fours?: number;
  /** Each die that shows one of these faces cancels a 6, or else a 4. */
  readonly by?: readonly number[];
  readonly foursAreSixes?: boolean;
}

/** What holds in a part of the year. Whatever is left out comes from the climate. */
export interface PipsSeason {
  readonly dayC?: number;
  readonly nightC?: number;
  readonly cancelling?: CancellingId | CancellingSpec;
  readonly nightCancelling?: CancellingId | CancellingSpec;
}

/** Its own `PipsSeason` keys hold all year, and those of the first season that fits replace them. */
export interface PipsSettings extends PipsSeason {
  readonly periodHours?: PeriodHours;
  readonly continuity?: boolean;
  readonly stepC?: number;
  /** Bearings that the wind never blows from. */
  readonly blockedWinds?: readonly number[];
  readonly sandstormsFrom?: number;
  /** `when` lists months, by name or number, and seasons. */
  readonly seasons?: readonly (PipsSeason & { readonly when: readonly string[] })[];
}
