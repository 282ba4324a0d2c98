/** Months and days count from 1. A festival block counts as a month. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const SEASONS = ['winter', 'spring', 'summer', 'autumn'] as const;
export type Season = (typeof SEASONS)[number];

export interface Month {
  readonly name: string;
  /** Its length in the year asked for; 0 if it does not occur that year. */
  readonly days: number;
  readonly festival: boolean;
}

export interface MoonPhase {
  readonly name: string;
  readonly periodDays: number;
  /** 0 is new and 0.5 is full. */
  readonly phase: number;
  /** `full`, `waxing crescent`. */
  readonly phaseName: string;
}

/**
 * Turns dates into day numbers and back. A day number is a whole number that rises by one each day; a time is a
 * day number plus the fraction of the day gone.
 */
export interface Calendar {
  readonly name: string;
  readonly hoursPerDay: number;
  readonly meanYearDays: number;
  readonly weekdays: readonly string[];
  /** The date that a new campaign starts on. */
  readonly firstDay: number;
  monthsOf(year: number): readonly Month[];
  dateOf(day: number): CalendarDate;
  /** @throws InputError if there is no such date. */
  dayOf(date: CalendarDate): number;
  /** Reads `1492-03-04`, or a date as the calendar writes it. `nearDay` supplies a year that is left out. */
  parse(text: string, nearDay?: number): number;
  /** `1492-03-04` */
  numeric(day: number): string;
  /** `4 Ches 1492` */
  written(day: number): string;
  /** An index into `weekdays`, or undefined on a day outside the week. */
  weekdayOf(day: number): number | undefined;
  moonsAt(time: number): MoonPhase[];
  /**
   * How far through the seasons a time is at a latitude, in [0, 1): 0 is the depth of winter there (mid-January
   * in Earth's north, mid-July in its south) and 0.5 is midsummer. Climates are read by it, so they fit any year.
   */
  seasonPhase(time: number, latitudeDeg: number): number;
  /** The calendar's own name for the season at a latitude, or else one of the four. */
  seasonName(day: number, latitudeDeg: number): string;
}
