import type { Calendar } from '../calendar/calendar.ts';
import { InputError, within } from '../core/errors.ts';

/** The time that the GM means by a date and an hour of the calendar's day. */
export function timeOf({ date, hour = 0 }: { date: string; hour?: number }, calendar: Calendar): number {
  const { hoursPerDay } = calendar;
  if (hour >= hoursPerDay)
    throw new InputError(`a day has ${hoursPerDay} hours. Give 0 to ${hoursPerDay - 1}.`, ['hour']);
  return within(['date'], () => calendar.parse(date)) + hour / hoursPerDay;
}
