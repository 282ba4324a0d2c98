import type { Step } from '../../core/dice.ts';
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import type { Hour } from '../../weather/weather.ts';
import type { DailyValues, Day } from '../../world/day.ts';
import type { World } from '../../world/world.ts';

export interface ForecastOptions {
  readonly hourly?: boolean;
  readonly explain?: boolean;
  /** Of the working. */
  readonly units?: Units;
  /** Makes it the players' forecast, as they see things on this day. */
  readonly playersToday?: number;
}

/** One day of a forecast. For players, a day still to come has its outlook's values and nothing else. */
export interface Entry {
  readonly day: number;
  readonly values: DailyValues;
  readonly truth?: Day;
  readonly hours?: readonly Hour[];
  readonly steps?: readonly Step[];
  /** For the GM alone. */
  readonly encounter?: string;
}

export function entryOf(
  world: World,
  site: Site,
  day: number,
  { hourly, explain, units, playersToday }: ForecastOptions,
): Entry {
  if (playersToday !== undefined) {
    const values = world.outlook(day, site, playersToday);
    return { day, values, hours: hourly && day < playersToday ? world.day(day, site).hours : undefined };
  }
  const truth = world.day(day, site);
  return {
    day,
    values: truth,
    truth,
    hours: hourly ? truth.hours : undefined,
    steps: explain ? world.explain(day, site, units) : undefined,
    encounter: world.layers.encounterAt(site, day),
  };
}

export const entryJson = ({ values, truth, hours, steps }: Entry): object => ({
  ...(truth?.toJSON() ?? values),
  hours,
  steps,
});
