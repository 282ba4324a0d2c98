/** A day as the almanac and the exports tell it. They read the weather only through this, which keeps its secrets. */
import type { Units } from '../core/units.ts';
import type { Site } from '../map/site.ts';
import { skyOfDay, type Sky } from '../words/sky.ts';
import type { DailyValues, Day } from '../world/day.ts';
import type { World } from '../world/world.ts';
import { underfoot } from './forecast/columns.ts';
import {
  longDate,
  moonPhrases,
  rainPhrase,
  sunPhrase,
  temperaturePhrase,
  windPhrase,
} from './forecast/phrases.ts';
import { measuresIn } from '../core/measures.ts';

export interface Readers {
  readonly units?: Units;
  /** Players get a day still to come as its outlook. */
  readonly players?: boolean;
  /** The day that the players have reached, if not the campaign's. */
  readonly today?: number;
}

export interface Account {
  readonly day: number;
  /** `Monday, 4 March 1492` */
  readonly title: string;
  readonly values: DailyValues;
  readonly sky: Sky;
  /** Left out of an outlook. */
  readonly truth?: Day;
  /** Temperature, rain and wind. */
  readonly figures: readonly string[];
  /** Sun, moons, sea and ground. */
  readonly asides: readonly string[];
}

export function accountOf(
  world: World,
  site: Site,
  day: number,
  { units = 'metric', players = false, today = world.today }: Readers,
): Account {
  const measures = measuresIn(units, site.atSea);
  const actual = world.day(day, site);
  const outlook = players && day > today ? world.outlook(day, site, today) : undefined;
  const values = outlook ?? actual;
  const truth = outlook ? undefined : actual;
  return {
    day,
    title: longDate(world.calendar, day),
    values,
    sky: outlook?.sky ?? skyOfDay(actual.weather),
    truth,
    figures: [temperaturePhrase, rainPhrase, windPhrase].map((phrase) => phrase(values, measures)),
    asides: [sunPhrase(actual), ...moonPhrases(actual), ...underfoot({ day, values, truth }, measures)],
  };
}

/** `Monday, 4 March 1492 (outlook)` */
export const headingOf = ({ title, truth }: Account): string => (truth ? title : `${title} (outlook)`);
