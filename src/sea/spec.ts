export const CURRENT_KINDS = ['main', 'side', 'reverse', 'driven-reverse', 'reverse-side', 'still'] as const;
export type CurrentKind = (typeof CURRENT_KINDS)[number];

/** A current that the GM draws from place to place, or sets at one place with `towardsDeg`. */
export interface CurrentSpec {
  readonly through: readonly string[];
  readonly towardsDeg?: number;
  /** The speed of the main current, of which the other kinds have a share. */
  readonly knots?: number;
  readonly kind?: CurrentKind;
  readonly widthKm?: number;
}

/** What the GM knows of the water at one place. */
export interface WatersSpec {
  /** From low to high water at springs. */
  readonly tideRangeM?: number;
  /** The tidal stream at its strongest. */
  readonly tideKnots?: number;
  readonly floodTowardsDeg?: number;
  /** The hour of high water at new moon. */
  readonly highWaterHour?: number;
  /** The land focuses the waves, so rogue waves are ten times as likely. */
  readonly focusing?: boolean;
}

export interface TsunamiSpec {
  readonly date: string;
  readonly hour?: number;
  /** The place or hex where the sea floor moves. */
  readonly from?: string;
  /** Its height on the nearest coasts. */
  readonly heightM?: number;
}

/** The campaign's `sea`. */
export interface SeaSpec {
  readonly currents?: readonly CurrentSpec[];
  /** By place or hex. */
  readonly waters?: Readonly<Record<string, WatersSpec>>;
  readonly tsunamis?: readonly TsunamiSpec[];
}
