/** Each tool counts weekdays, moons and seasons from a day of its own. A frame turns those counts into dates. */
import { SEASONS, respelt, type Calendar, type CalendarDate, type Season } from '../../calendar/calendar.ts';
import { resolveCalendar } from '../../calendar/resolve.ts';
import type { CalendarSpec, MonthSpec, MoonSpec, SeasonSpec } from '../../calendar/spec.ts';
import { at } from '../../core/lists.ts';
import { clamp, mod, round, round2, sum } from '../../core/maths.ts';
import { findName } from '../../core/names.ts';
import { damaged } from '../json.ts';

/** How far to look for a day that starts a week. */
const WEEK_SEARCH_DAYS = 3000;

export interface Shape extends Pick<CalendarSpec, 'yearZero'> {
  months: MonthSpec[];
  weekdays: string[];
}

/** A season's name, and the one of the four that the tool says it is like, if it says. */
export function seasonNamed(name: string, kind: string): Pick<SeasonSpec, 'name' | 'like'> {
  const like: Season | undefined = findName(respelt(kind), SEASONS);
  return { name, like: findName(name, SEASONS) === like ? undefined : like };
}

export class Frame {
  readonly calendar: Calendar;
  /** The day number of the tool's current date. */
  readonly today: number;
  readonly #shape: Shape;

  constructor(shape: Shape, today: CalendarDate) {
    if (shape.months.length === 0) damaged('this calendar has no months');
    this.#shape = shape;
    const months = shape.months.map(({ startsOn, ...month }) => month);
    this.calendar = resolveCalendar({ ...shape, months });
    this.today = this.dayOf(today);
  }

  /** As the tools count: a day past its month's end runs on into the next. */
  dayOf({ year, month, day }: CalendarDate): number {
    const before = this.calendar.monthsOf(year).slice(0, Math.max(0, month - 1));
    return this.firstDayOf(year) + sum(before.map(({ days }) => days)) + day - 1;
  }

  firstDayOf(year: number): number {
    return this.calendar.spanOfYear(year).firstDay;
  }

  /** The months, the week and the current date. `year` opens on weekday `first`, counted from 0. */
  spec(year: number, first: number): CalendarSpec {
    const { months, weekdays } = this.#shape;
    const { weekdayOf, dateOf, numeric } = this.calendar;
    const spec = { ...this.#shape, start: numeric(this.today) };
    const from = this.firstDayOf(year);
    let shift: number | undefined;
    for (let day = from; day < from + WEEK_SEARCH_DAYS; day++) {
      const weekday = weekdayOf(day);
      if (weekday === undefined) continue;
      shift ??= mod(first - weekday, weekdays.length);
      if (shift === 0) break;
      if ((weekday + shift) % weekdays.length === 0 && !at(months, dateOf(day).month - 1).startsOn)
        return { ...spec, knownDay: { date: numeric(day), weekday: at(weekdays, 0) } };
    }
    return spec;
  }

  /** A moon that was new on day `newDay`, dated by its last new moon before the current date. */
  moon(name: string, periodDays: number, newDay: number): MoonSpec[] {
    if (!(periodDays > 0)) return [];
    const last = this.#lastRound(newDay, periodDays);
    const shiftDays = round2(last - round(last)) || undefined;
    return [{ name, periodDays, newOn: this.calendar.numeric(round(last)), shiftDays }];
  }

  /** Seasons that follow one another by their lengths, from a day on which the first began. */
  measuredSeasons(seasons: readonly (SeasonSpec & { days: number })[], firstDay: number): SeasonSpec[] {
    const [first, ...rest] = seasons.filter(({ days }) => days > 0);
    if (!first) return [];
    const began = this.#lastRound(firstDay, sum([first, ...rest].map(({ days }) => days)));
    return [{ ...first, from: this.calendar.numeric(round(began)) }, ...rest];
  }

  /** A season that starts on a month and day. There is none if the year has no such month. */
  datedSeason(season: SeasonSpec, month: number, day: number): SeasonSpec[] {
    const length = this.calendar.monthsOf(1)[month - 1]?.days;
    return length === undefined
      ? []
      : [{ ...season, from: `${month}-${clamp(day, 1, Math.max(1, length))}` }];
  }

  #lastRound(day: number, periodDays: number): number {
    return day + Math.floor((this.today - day) / periodDays) * periodDays;
  }
}
