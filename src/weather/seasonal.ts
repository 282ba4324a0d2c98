/** The parts of the year that a GM names in the settings of a dice system. */
import { seasonOf, SEASONS, type Calendar } from '../calendar/calendar.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { within } from '../core/errors.ts';
import { at, times } from '../core/lists.ts';
import { mod } from '../core/maths.ts';
import { chooseName, findName } from '../core/names.ts';
import type { SystemContext } from './system.ts';

export type DayTest = (day: number) => boolean;

/** Enough looks at a year to meet every season of a calendar. */
const LOOKS = 52;

/** A day of the campaign's first year that has this season phase. */
export function dayAtPhase(calendar: Calendar, latitudeDeg: number, seasonPhase: number): number {
  const { firstDay, seasonYearDays } = calendar;
  return (
    firstDay + Math.floor(mod(seasonPhase - calendar.seasonPhase(firstDay, latitudeDeg), 1) * seasonYearDays)
  );
}

function monthTest(calendar: Calendar, month: number): DayTest {
  // The month last asked about, since a date is slow to work out and days mostly come in order.
  let [first, end, fits] = [0, 0, false];
  return (day) => {
    if (day < first || day >= end) {
      const date = calendar.dateOf(day);
      first = day - date.day + 1;
      end = first + at(calendar.monthsOf(date.year), date.month - 1).days;
      fits = date.month === month;
    }
    return fits;
  };
}

/** Whether a day falls in a month (by name or number), in one of the calendar's seasons, or else in one of the four. */
export function partOfYear(name: string, calendar: Calendar, latitudeDeg: number): DayTest {
  const months = calendar.monthsOf(calendar.dateOf(calendar.firstDay).year).map((month) => month.name);
  if (months[Number(name) - 1] !== undefined) return monthTest(calendar, Number(name));
  const month = findName(name, months);
  if (month !== undefined) return monthTest(calendar, months.indexOf(month) + 1);

  const seasons = times(LOOKS, (look) =>
    calendar.seasonName(
      calendar.firstDay + Math.floor((look * calendar.seasonYearDays) / LOOKS),
      latitudeDeg,
    ),
  );
  const season = chooseName('month or season', name, [...new Set([...seasons, ...SEASONS, ...months])]);
  if (seasons.includes(season)) return (day) => calendar.seasonName(day, latitudeDeg) === season;
  return (day) => seasonOf(calendar.seasonPhase(day + 0.5, latitudeDeg)) === season;
}

/** Gives, for any day, what `resolve` made of the first of `seasons` that fits it. */
export function bySeason<Entry extends { readonly when: readonly string[] }, T>(
  seasons: readonly Entry[],
  calendar: Calendar,
  latitudeDeg: number,
  resolve: (season: Entry) => T,
): (day: number) => T | undefined {
  const parts = seasons.flatMap((season, index) =>
    within(['seasons', index], () => {
      const value = resolve(season);
      return within(['when'], () =>
        season.when.map((name) => ({ fits: partOfYear(name, calendar, latitudeDeg), value })),
      );
    }),
  );
  return (day) => {
    for (const { fits, value } of parts) if (fits(day)) return value;
    return undefined;
  };
}

/** The season phase at noon in the region. */
export const phaseOn = ({ calendar, region }: SystemContext, day: number): number =>
  calendar.seasonPhase(day + 0.5, region.climate.latitudeDeg);

/** A single roll uses the post's own figures, unless the GM has chosen this system, settings for it, or a climate. */
export const isLocal = ({ region, settings }: SystemContext, system: 'pips' | 'events'): boolean =>
  region.system === system || settings[system] !== undefined || region.climate.id !== resolveClimate().id;
