import type { Season } from './calendar.ts';

/**
 * Which years: `4` is every fourth, `4+1` is the year after each of those, and `4, not 100, 400` (or `400,!100,4`)
 * is the Gregorian rule. The longest interval that fits a year decides.
 */
export type YearRule = number | string;

/** Days that a month gains or loses in some years. */
export interface LeapSpec {
  every: YearRule;
  /** 1 unless given. Negative to lose days. */
  days?: number;
  /** As the month's other days, unless given. */
  inWeek?: boolean;
  /** Where days outside the week fall: 0 puts them first. At the month's end unless given. */
  afterDay?: number;
}

export interface MonthSpec {
  name: string;
  /** In a common year: 0 for a month that only leap years have. */
  days: number;
  festival?: boolean;
  /** A month is in the week and a festival is not, unless this says otherwise. */
  inWeek?: boolean;
  /** The weekday that this month always starts on. */
  startsOn?: string;
  leap?: (YearRule | LeapSpec)[];
}

export interface MoonSpec {
  name: string;
  periodDays: number;
  /** A date at whose noon it was new, or else full. With neither, it was new as year 1 began. */
  newOn?: string;
  fullOn?: string;
  /** Makes every phase this much later. */
  shiftDays?: number;
  /** Years in which it starts afresh, from the same day and month as its date. */
  resetEvery?: YearRule;
}

/** Either every season has `from`, or every one has `days` and only the first may have `from`. */
export interface SeasonSpec {
  name: string;
  from?: string;
  days?: number;
  /** Which of the four it feels like, if its name does not say. */
  like?: Season;
}

export const WEEK_RESTARTS = ['never', 'month', 'year'] as const;
export const HEMISPHERES = ['north', 'south'] as const;

export interface CalendarSpec {
  /** A built-in calendar, which supplies every key left out. With no `months` it is `gregorian`. */
  extends?: string;
  name?: string;
  era?: string;
  months?: MonthSpec[];
  weekdays?: string[];
  weekRestarts?: (typeof WEEK_RESTARTS)[number];
  /** Fixes the weekdays. Otherwise year 1 starts on the first of them. */
  knownDay?: { date: string; weekday: string };
  /** Whether a year 0 lies between −1 and 1. It does unless this is false. */
  yearZero?: boolean;
  hoursPerDay?: number;
  /** The date, or just the year, that a new campaign starts on. */
  start?: string;
  moons?: MoonSpec[];
  seasons?: SeasonSpec[];
  /** The depth of winter. Give this or `shortestDay`; with neither, it follows from `seasons`. */
  coldestDay?: string;
  shortestDay?: string;
  /** Where `seasons`, `coldestDay` and `shortestDay` hold. The other hemisphere is half a year on. */
  hemisphere?: (typeof HEMISPHERES)[number];
}

/** Limits, all far above any calendar in play. */
export const MOST = {
  months: 500,
  monthDays: 100_000,
  leapRules: 100,
  leapCycleYears: 100_000,
  hoursPerDay: 1000,
  years: 5_000_000,
} as const;
