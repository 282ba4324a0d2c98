/** Where winter falls in the year, and what the seasons are called. */
import { InputError, quote, within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { mod, round, sum } from '../core/maths.ts';
import { meanBearing } from '../core/portable.ts';
import { SEASONS, seasonOf, type Calendar, type CalendarDate } from './calendar.ts';
import type { Dates } from './dates.ts';
import type { ReadDate } from './read-date.ts';
import type { CalendarSpec, SeasonSpec } from './spec.ts';
import { SEASON_LAG } from './sun.ts';

/** With nothing to go by, the year starts as ours does, two weeks before the depth of winter. */
const USUAL_COLDEST_SHARE = 14 / 365.25;

const NAME_HINTS = [/winter/i, /spring/i, /summer/i, /autumn|fall/i];

/** One turn of the seasons. */
interface Turn {
  readonly days: number;
  /** In order, each with a time at which it starts. */
  readonly seasons: readonly (SeasonSpec & { readonly start: number })[];
  indexOn(day: number): number;
  /** A time at which a date starts. */
  timeOf(text: string): number;
}

/** Seasons that start on the same dates every year. */
function datedTurn(specs: readonly SeasonSpec[], dates: Dates, read: ReadDate): Turn {
  const { meanDays, meanLeadDays } = dates.years;
  const timeOfDate = (date: CalendarDate) => dates.dayNear({ ...date, year: 1 }) + meanLeadDays;
  const readStart = (season: SeasonSpec) => {
    if (season.from === undefined || season.days !== undefined)
      throw new InputError('give every season a "from" date, or else give every season its "days".');
    const { from } = season;
    const date = within(['from'], () => read(from, 1));
    return { ...season, date, start: within(['from'], () => timeOfDate(date)) };
  };
  const seasons = specs
    .map((season, index) => within(['seasons', index], () => readStart(season)))
    .sort((a, b) => a.start - b.start);
  return {
    days: meanDays,
    seasons,
    indexOn(dayNumber) {
      const { month, day } = dates.dateOf(dayNumber);
      return seasons.findLastIndex(({ date }) => (date.month - month || date.day - day) <= 0);
    },
    timeOf: (text) => timeOfDate(read(text, 1)),
  };
}

/** Seasons of given lengths. They keep to the year if they add up to within a day of it, and otherwise drift. */
function measuredTurn(specs: readonly SeasonSpec[], dates: Dates, read: ReadDate): Turn {
  const lengths = specs.map(({ name, days = 0, from }, index) => {
    if (days > 0 && (index === 0 || from === undefined)) return days;
    throw new InputError(`give ${quote(name)} its "days", and no "from" unless it is first.`, [
      'seasons',
      index,
    ]);
  });
  const { meanDays } = dates.years;
  const days = Math.abs(sum(lengths) - meanDays) < 1 ? meanDays : sum(lengths);
  const { from } = at(specs, 0);
  const first = from === undefined ? 0 : within(['seasons', 0, 'from'], () => dates.dayOf(read(from, 1)));
  const seasons = specs.map((season, index) => ({ ...season, start: first + sum(lengths.slice(0, index)) }));
  return {
    days,
    seasons,
    indexOn: (day) => seasons.findLastIndex(({ start }) => start - first <= mod(day + 0.5 - first, days)),
    timeOf: (text) => dates.dayNear(read(text, dates.dateOf(first).year)),
  };
}

/** Each season that is like one of the four votes for where the depth of winter is; this is their mean. */
function coldestBySeasons({ seasons, days }: Turn): number | undefined {
  const votesDeg = seasons.flatMap(({ name, like, start }, index) => {
    const quarter = like ? SEASONS.indexOf(like) : NAME_HINTS.findIndex((hint) => hint.test(name));
    const end = seasons[index + 1]?.start ?? at(seasons, 0).start + days;
    return quarter < 0 ? [] : [(mod((start + end) / 2, days) / days) * 360 - quarter * 90];
  });
  if (votesDeg.length === 0) return undefined;
  const time = (meanBearing(votesDeg) / 360) * days;
  return round(time * 24) / 24;
}

function coldestTime({ coldestDay, shortestDay }: CalendarSpec, turn: Turn): number {
  if (coldestDay !== undefined && shortestDay !== undefined)
    throw new InputError('each fixes the other. Give coldestDay or shortestDay, not both.', ['shortestDay']);
  if (coldestDay !== undefined) return within(['coldestDay'], () => turn.timeOf(coldestDay)) + 0.5;
  if (shortestDay !== undefined)
    return within(['shortestDay'], () => turn.timeOf(shortestDay)) + 0.5 + SEASON_LAG * turn.days;
  return coldestBySeasons(turn) ?? USUAL_COLDEST_SHARE * turn.days;
}

export function createSeasons(
  spec: CalendarSpec,
  dates: Dates,
  read: ReadDate,
): Pick<Calendar, 'seasonYearDays' | 'seasonPhase' | 'seasonName'> {
  const specs = spec.seasons ?? [];
  const turn = (specs[0]?.days === undefined ? datedTurn : measuredTurn)(specs, dates, read);
  const { days, seasons } = turn;
  const southern = spec.hemisphere === 'south';
  const coldest = coldestTime(spec, turn);
  const coldestNorth = southern ? coldest + days / 2 : coldest;
  const coldestSouth = southern ? coldest : coldest + days / 2;

  function seasonPhase(time: number, latitudeDeg: number): number {
    const turns = (time - (latitudeDeg < 0 ? coldestSouth : coldestNorth)) / days;
    const phase = turns - Math.floor(turns);
    return phase < 1 ? phase : 0;
  }

  function seasonName(day: number, latitudeDeg: number): string {
    if (seasons.length === 0) return seasonOf(seasonPhase(day + 0.5, latitudeDeg));
    const named = (index: number) => at(seasons, mod(index, seasons.length)).name;
    if (latitudeDeg < 0 === southern) return named(turn.indexOn(day));
    // Four seasons change on the same dates in both hemispheres, as ours do.
    return named(seasons.length === 4 ? turn.indexOn(day) + 2 : turn.indexOn(Math.floor(day + days / 2)));
  }

  return { seasonYearDays: days, seasonPhase, seasonName };
}
