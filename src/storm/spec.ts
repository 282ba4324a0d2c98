export const STORM_SIZES = ['small', 'medium', 'large'] as const;
export type StormSize = (typeof STORM_SIZES)[number];

export const STORM_SPEEDS = ['slow', 'normal', 'fast'] as const;
export type StormSpeed = (typeof STORM_SPEEDS)[number];

/** `hex` storms keep the post's rules, and `natural` ones behave as real cyclones do. */
export const STORM_RULE_SETS = ['hex', 'natural'] as const;
export type StormRules = (typeof STORM_RULE_SETS)[number];

/** A storm of the GM's own. It forms `at` a place at the date and hour, or else its eye is `over` one then. */
export interface PlacedStormSpec {
  readonly name?: string;
  readonly date: string;
  readonly hour?: number;
  readonly at?: string;
  readonly over?: string;
  readonly size?: StormSize;
  readonly speed?: StormSpeed;
  readonly headingDeg?: number;
  readonly windKmh?: number;
  /** 1 is the post's single hex; each more adds a ring. */
  readonly eyeHexes?: number;
  /** How long it lasts after the date and hour. */
  readonly days?: number;
  readonly rules?: StormRules;
}

/** The campaign's `storms`. What is left out comes from each place's climate. */
export interface StormsSpec {
  /** How many pass within 600 nautical miles of any one place. 0 leaves only those that are placed. */
  readonly perYear?: number;
  /** The first and last months of the season, by name or number. */
  readonly from?: string;
  readonly to?: string;
  readonly headingDeg?: number;
  /** House rule: the size and speed of the post's storms can change from day to day. */
  readonly changing?: boolean;
  readonly placed?: readonly PlacedStormSpec[];
}
