import type { Normals } from '../climate/climate.ts';
import type { Site } from '../map/site.ts';
import type { Sea } from '../sea/sea.ts';
import type { Hour, Weather } from '../weather/weather.ts';
import type { Ground } from './ground.ts';

/** A finished day, as effects and words see it. All but the first three are worked out on first use. */
export interface Scene {
  readonly site: Site;
  /** The day number. */
  readonly day: number;
  readonly weather: Weather;
  readonly hours: readonly Hour[];
  /** What is usual here today, at this height. */
  readonly normals: Normals;
  readonly seasonPhase: number;
  /** In the calendar's hours, centred on noon. */
  readonly daylightHours: number;
  readonly ground: Ground;
  readonly sea: Sea | undefined;
}
