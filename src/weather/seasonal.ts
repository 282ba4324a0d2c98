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

/** A date is slow to work out and days mostly come in order, so this remembers the month last asked about. */
function monthsByDay(calendar: Calendar): (day: number) => number {
  const last = { first: 0, end: 0, month: 0 };
  return (day) => {
    if (day < last.first || day >= last.end) {
      const date = calendar.dateOf(day);
      last.first = day - date.day + 1;
      last.end = last.first + at(calendar.monthsOf(date.year), date.month - 1).days;
      last.month = date.month;
    }
    return last.month;
  };
}

const STRETCH_DAYS = 16;

/** Likewise: a stretch of days that starts and ends in one season lies wholly in it. */
function seasonsByDay(calendar: Calendar, latitudeDeg: number): (day: number) => string {
  const last = { stretch: Infinity, opens: '', closes: '' };
  return (day) => {
    const stretch = Math.floor(day / STRETCH_DAYS);
    if (stretch !== last.stretch) {
      last.opens =
        stretch === last.stretch + 1 ? last.closes : calendar.seasonName(stretch * STRETCH_DAYS, latitudeDeg);
      last.closes = calendar.seasonName((stretch + 1) * STRETCH_DAYS, latitudeDeg);
      last.stretch = stretch;
    }
    const settled = last.opens === last.closes && calendar.seasonYearDays > 8 * STRETCH_DAYS;
    return settled ? last.opens : calendar.seasonName(day, latitudeDeg);
  };
}

/** Makes tests of whether a day is in a month (by name or number), a season of the calendar, or else one of the four. */
export function partsOfYear(calendar: Calendar, latitudeDeg: number): (name: string) => DayTest {
  const monthOn = monthsByDay(calendar);
  const seasonOn = seasonsByDay(calendar, latitudeDeg);
  return (name) => {
    const months = calendar.monthsOf(calendar.dateOf(calendar.firstDay).year).map((month) => month.name);
    const month =
      months[Number(name) - 1] === undefined
        ? months.indexOf(findName(name, months) ?? '') + 1
        : Number(name);
    if (month > 0) return (day) => monthOn(day) === month;

    const seasons = times(LOOKS, (look) =>
      calendar.seasonName(
        calendar.firstDay + Math.floor((look * calendar.seasonYearDays) / LOOKS),
        latitudeDeg,
      ),
    );
    const season =
      findName(name, seasons) ??
      chooseName('month or season', name, [...new Set([...SEASONS, ...seasons, ...months])]);
    if (seasons.includes(season)) return (day) => seasonOn(day) === season;
    return (day) => seasonOf(calendar.seasonPhase(day + 0.5, latitudeDeg)) === season;
  };
}

/** Gives, for any day, what `resolve` made of the first of `seasons` that fits it. */
export function bySeason<Entry extends { readonly when: readonly string[] }, T>(
  seasons: readonly Entry[],
  calendar: Calendar,
  latitudeDeg: number,
  resolve: (season: Entry) => T,
): (day: number) => T | undefined {
  const testOf = partsOfYear(calendar, latitudeDeg);
  const parts = seasons.flatMap((season, index) =>
    within(['seasons', index], () => {
      const value = resolve(season);
      return within(['when'], () => season.when.map((name) => ({ fits: testOf(name), value })));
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
  region.system === system ||
  Object.keys(settings[system] ?? {}).length > 0 ||
  region.climate.id !== resolveClimate().id;
