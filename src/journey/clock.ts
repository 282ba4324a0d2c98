/** A journey counts time in ticks: the calendar's half hours since day 0. Whole numbers survive being saved. */
import type { Calendar } from '../calendar/calendar.ts';
import { mod, round } from '../core/maths.ts';

export const TICK_HOURS = 0.5;
export const TICKS_PER_HOUR = 2;

export interface Moment {
  readonly day: number;
  /** In the calendar's hours. */
  readonly hour: number;
}

export const ticksPerDay = (calendar: Calendar): number => round(calendar.hoursPerDay * TICKS_PER_HOUR);

export const tickOf = (calendar: Calendar, { day, hour }: Moment): number =>
  day * ticksPerDay(calendar) + round(hour * TICKS_PER_HOUR);

export function momentOf(calendar: Calendar, tick: number): Moment {
  const perDay = ticksPerDay(calendar);
  return { day: Math.floor(tick / perDay), hour: mod(tick, perDay) * TICK_HOURS };
}

/** The tick of the day that lies at an hour of a 24-hour clock, however long the day is. */
export const tickOfDayAt = (calendar: Calendar, hourOf24: number): number =>
  Math.floor((ticksPerDay(calendar) * hourOf24) / 24);
