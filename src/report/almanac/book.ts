/** All that an almanac may say. The pages read the weather only through this, so the players' edition is safe here. */
import type { Calendar, MoonPhase } from '../../calendar/calendar.ts';
import type { Period } from '../../calendar/period.ts';
import { sunOn, type Sun } from '../../calendar/sun.ts';
import type { Normals } from '../../climate/climate.ts';
import { memo } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import type { DayTides } from '../../sea/tides.ts';
import type { StormBand } from '../../weather/weather.ts';
import { normalsAtHeight } from '../../world/normals.ts';
import type { World } from '../../world/world.ts';
import { accountOf, type Account, type Readers } from '../account.ts';
import { placeName } from '../forecast/phrases.ts';
import { measuresIn, type Measures } from '../../core/measures.ts';

/** One of the calendar's hours within a great storm. */
export interface StormHour {
  readonly name: string;
  readonly band: StormBand;
  readonly windKmh: number;
}

export interface BookDay {
  readonly day: number;
  readonly usual: Normals;
  readonly sun: Sun;
  /** At noon. */
  readonly moons: readonly MoonPhase[];
  readonly tides: DayTides | undefined;
  /** Players have none beyond the last day of their outlook. */
  readonly account: Account | undefined;
  readonly storms: readonly StormHour[];
}

export interface Book {
  readonly calendar: Calendar;
  readonly site: Site;
  readonly place: string;
  readonly period: Period;
  readonly players: boolean;
  readonly today: number;
  readonly units: Units;
  readonly measures: Measures;
  readonly on: (day: number) => BookDay;
}

function lastDayOfOutlook(world: World, site: Site, today: number): number {
  let day = today;
  while (world.outlook(day + 1, site, today).confidence > 0) day++;
  return day;
}

export function bookOf(world: World, site: Site, period: Period, readers: Readers): Book {
  const { calendar, seas, storms } = world;
  const { units = 'metric', players = false, today = world.today } = readers;
  const lastKnown = players ? lastDayOfOutlook(world, site, today) : Infinity;
  const on = memo((day: number): BookDay => {
    const account = day <= lastKnown ? accountOf(world, site, day, readers) : undefined;
    const truth = account?.truth;
    const hours = truth && (truth.played || storms.touches(site, day)) ? truth.hours : [];
    return {
      day,
      usual: normalsAtHeight(site, calendar.seasonPhase(day + 0.5, site.latitudeDeg)),
      sun: sunOn(calendar, day, site.latitudeDeg),
      moons: calendar.moonsAt(day + 0.5),
      tides: site.openness && seas.tidesOn(site, day),
      account,
      storms: hours.flatMap(({ storm, windKmh }) => (storm ? { ...storm, windKmh } : [])),
    };
  });
  const measures = measuresIn(units, site.atSea);
  return { calendar, site, place: placeName(site), period, players, today, units, measures, on };
}

/** The days as they are, or were: never an outlook. */
export const truthsOf = (days: readonly BookDay[]) => days.flatMap(({ account }) => account?.truth ?? []);

/** Whether a moon passes a phase between a day's two midnights: 0 for new, and 0.5 for full. */
export function passes({ phase, periodDays }: MoonPhase, wanted: 0 | 0.5): boolean {
  const ahead = ((wanted - phase + 1.5) % 1) - 0.5;
  // The nudge gives a phase that falls on midnight to one day, and not to both or neither.
  return round(ahead * periodDays + 1e-6) === 0;
}

export const editionOf = ({ players }: Book): string =>
  players ? 'Players’ edition' : 'Game master’s edition';
