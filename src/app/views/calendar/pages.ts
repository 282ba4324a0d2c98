import type { Calendar } from '../../../calendar/calendar.ts';
import { monthsOver, yearOf, type MonthSpan } from '../../../calendar/period.ts';

/** A page of the calendar: a month, with the festivals that follow it. */
export interface Page {
  readonly name: string;
  readonly firstDay: number;
  days: number;
  readonly parts: MonthSpan[];
}

/** A festival longer than this gets a page of its own. */
const LONGEST_FESTIVAL_DAYS = 7;

/** The pages of the year that holds a day. */
export function pagesOf(calendar: Calendar, day: number): Page[] {
  const pages: Page[] = [];
  for (const month of monthsOver(calendar, yearOf(calendar, day))) {
    const last = pages.at(-1);
    if (last && month.festival && month.days <= LONGEST_FESTIVAL_DAYS) {
      last.parts.push(month);
      last.days += month.days;
    } else pages.push({ ...month, parts: [month] });
  }
  return pages;
}
