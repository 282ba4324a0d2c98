/** The parts of the year that a GM names in the settings of a dice system. */
import { seasonOf, SEASONS, type Calendar } from '../calendar/calendar.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { within } from '../core/errors.ts';
import { at, memo, times } from '../core/lists.ts';
import { mod } from '../core/maths.ts';
import { chooseName, findName } from '../core/names.ts';
import type { SystemContext } from './system.ts';

export type DayTest = (day: number) => boolean;

/** A day of the campaign's first year that has this season phase. */
export function dayAtPhase(calendar: Calendar, latitudeDeg: number, seasonPhase: number): number {
  const { firstDay, seasonYearDays } = calendar;
  return (
    firstDay + Math.floor(mod(seasonPhase - calendar.seasonPhase(firstDay, latitudeDeg), 1) * seasonYearDays)
  );
}

/** The names of a calendar's seasons, and a number of days that is less than the shortest of them. */
const surveyOf = memo((calendar: Calendar) => {
  const year = times(Math.ceil(calendar.seasonYearDays), (day) =>
    calendar.seasonName(calendar.firstDay + day, 45),
  );
  const starts = year.flatMap((name, day) => (name === year.at(day - 1) ? [] : [day]));
  const lengths = starts.map((start, index) => (starts[index + 1] ?? at(starts, 0) + year.length) - start);
  return { names: [...new Set(year)], strideDays: Math.max(Math.min(32, ...lengths) - 3, 0) };
}, 8);

/** Remembers a run of days in one season: two days in one season, less than any season apart, have that season between them. */
function seasonsByDay(calendar: Calendar, latitudeDeg: number): (day: number) => string {
  const last = { first: 0, end: 0, name: '' };
  return (day) => {
    if (day < last.first || day >= last.end) {
      const name = calendar.seasonName(day, latitudeDeg);
      let days = surveyOf(calendar).strideDays;
      while (days > 0 && calendar.seasonName(day + days, latitudeDeg) !== name) days >>= 1;
      Object.assign(last, { first: day, end: day + days + 1, name });
    }
    return last.name;
  };
}

/** Makes tests of whether a day is in a month (by name or number), a season of the calendar, or else one of the four. */
export function partsOfYear(calendar: Calendar, latitudeDeg: number): (name: string) => DayTest {
  const seasonOn = seasonsByDay(calendar, latitudeDeg);
  return (name) => {
    const months = calendar.monthsOf(calendar.dateOf(calendar.firstDay).year).map((month) => month.name);
    const month =
      months[Number(name) - 1] === undefined
        ? months.indexOf(findName(name, months) ?? '') + 1
        : Number(name);
    if (month > 0) return (day) => calendar.dateOf(day).month === month;

    const seasons = surveyOf(calendar).names;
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
