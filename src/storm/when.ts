import type { Calendar } from '../calendar/calendar.ts';
import { InputError, within } from '../core/errors.ts';

export function fractionOfDay(hour: number, { hoursPerDay }: Calendar): number {
  if (hour < hoursPerDay) return hour / hoursPerDay;
  throw new InputError(`a day has ${hoursPerDay} hours. Give 0 to ${hoursPerDay - 1}.`);
}

/** The time that the GM means by a date and an hour of the calendar's day. */
export const timeOf = ({ date, hour = 0 }: { date: string; hour?: number }, calendar: Calendar): number =>
  within(['date'], () => calendar.parse(date)) + within(['hour'], () => fractionOfDay(hour, calendar));
