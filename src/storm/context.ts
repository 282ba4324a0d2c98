import type { Calendar } from '../calendar/calendar.ts';
import type { Geography } from '../map/geography.ts';
import type { Region } from '../map/site.ts';
import type { WeatherSystem } from '../weather/system.ts';
import type { StormsSpec } from './spec.ts';

/** The storms of the days that were played. */
export interface PlayedStorms {
  /** From `stormToLine`. A later line for a storm replaces an earlier one. */
  readonly lines: readonly string[];
  readonly covers: (day: number) => boolean;
}

export interface StormContext {
  /** The key of the world's seed. */
  readonly seed: number;
  readonly calendar: Calendar;
  readonly geography: Geography;
  readonly mirrored: boolean;
  /** False turns all storms off. */
  readonly spec?: StormsSpec | false;
  readonly played?: PlayedStorms;
  systemOf(region: Region): WeatherSystem;
}
