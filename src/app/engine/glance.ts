import type { Calendar } from '../../calendar/calendar.ts';
import { at } from '../../core/lists.ts';
import { skyOfDay, type Sky } from '../../words/sky.ts';
import type { DailyValues, Day } from '../../world/day.ts';

/** A day in a strip or a grid of days. */
export interface Glance extends Pick<
  DailyValues,
  'highC' | 'lowC' | 'precipitationMm' | 'windKmh' | 'windFromDeg' | 'beaufort'
> {
  readonly day: number;
  /** `4 Ches` */
  readonly label: string;
  readonly sky: Sky;
}

export function shortDate(calendar: Calendar, day: number): string {
  const date = calendar.dateOf(day);
  const { name, days, festival } = at(calendar.monthsOf(date.year), date.month - 1);
  return festival && days === 1 ? name : `${date.day} ${name}`;
}

export function glanceAt(calendar: Calendar, { day, weather, beaufort }: Day): Glance {
  const { highC, lowC, precipitationMm, windKmh, windFromDeg } = weather;
  return {
    day,
    label: shortDate(calendar, day),
    sky: skyOfDay(weather),
    highC,
    lowC,
    precipitationMm,
    windKmh,
    windFromDeg,
    beaufort,
  };
}
