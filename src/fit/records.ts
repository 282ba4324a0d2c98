/** Real weather records, as every reader gives them: metric, with NaN for what is missing. */
import { resolveCalendar } from '../calendar/resolve.ts';
import { once } from '../core/lists.ts';

/** Each quantity, and what a message calls it. */
export const QUANTITY_NAMES = {
  highC: 'high',
  lowC: 'low',
  meanC: 'mean temperature',
  precipitationMm: 'precipitation',
  wetDays: 'wet days',
  humidityPct: 'humidity',
  cloudPct: 'cloud',
  windKmh: 'wind',
} as const;
export type Quantity = keyof typeof QUANTITY_NAMES;
export const QUANTITIES = Object.keys(QUANTITY_NAMES) as Quantity[];

export type Values = Partial<Record<Quantity, number[]>>;

/** What a file says of its place. */
export interface Origin {
  readonly name?: string;
  readonly latitudeDeg?: number;
  readonly heightM?: number;
}

export interface Records extends Origin {
  /** A row for each day, or a row of means and totals for each month. */
  readonly kind: 'daily' | 'monthly';
  /** Each row's Gregorian day number, or its month (0 is January). In any order. */
  readonly rows: readonly number[];
  readonly values: Values;
  /** Which columns and units were used, and what was passed over. */
  readonly notes: readonly string[];
}

/** The calendar of real records. */
export const gregorian = once(() => resolveCalendar('gregorian'));
