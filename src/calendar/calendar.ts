import { at } from '../core/lists.ts';

/** Months and days count from 1. A festival block counts as a month. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const SEASONS = ['winter', 'spring', 'summer', 'autumn'] as const;
export type Season = (typeof SEASONS)[number];

/** A season's name as we spell it: `fall` is `autumn`. */
export const respelt = (season: string): string => season.replace(/^fall$/i, 'autumn');

/** Which of the four seasons a season phase falls in: each is a quarter of the year, with winter centred on 0. */
export const seasonOf = (seasonPhase: number): Season => at(SEASONS, Math.floor(seasonPhase * 4 + 0.5) % 4);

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
 * day number plus the fraction of the day gone. Day 0 is the first day of year 1.
 */
export interface Calendar {
  readonly name: string;
  readonly hoursPerDay: number;
  readonly meanYearDays: number;
  /** The days from one winter to the next: the mean year, unless the seasons drift through the months. */
  readonly seasonYearDays: number;
  /** What follows the year, such as `DR`; empty if nothing does. */
  readonly era: string;
  readonly weekdays: readonly string[];
  /** The date that a new campaign starts on. */
  readonly firstDay: number;
  readonly monthsOf: (year: number) => readonly Month[];
  /** The year that is `years` later, stepping over year zero if there is none. */
  readonly yearAfter: (year: number, years: number) => number;
  /** The day number of a year's first day, and the year's length. */
  readonly spanOfYear: (year: number) => { readonly firstDay: number; readonly days: number };
  readonly dateOf: (day: number) => CalendarDate;
  /** @throws InputError if there is no such date. */
  readonly dayOf: (date: CalendarDate) => number;
  /** Reads `1492-03-04`, or a date as the calendar writes it. `nearDay` supplies a year that is left out. */
  readonly parse: (text: string, nearDay?: number) => number;
  /** `1492-03-04` */
  readonly numeric: (day: number) => string;
  /** `4 Ches 1492` */
  readonly written: (day: number) => string;
  /** An index into `weekdays`, or undefined on a day outside the week. */
  readonly weekdayOf: (day: number) => number | undefined;
  readonly moonsAt: (time: number) => MoonPhase[];
  /**
   * How far through the seasons a time is at a latitude, in [0, 1): 0 is the depth of winter there (mid-January
   * in Earth's north, mid-July in its south) and 0.5 is midsummer. Climates are read by it, so they fit any year.
   */
  readonly seasonPhase: (time: number, latitudeDeg: number) => number;
  /** The calendar's own name for the season at a latitude, or else one of the four. */
  readonly seasonName: (day: number, latitudeDeg: number) => string;
}
