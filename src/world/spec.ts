import type { CalendarSpec } from '../calendar/spec.ts';
import type { DiceSettings } from '../climate/dice/settings.ts';
import type { EffectsSpec } from '../effects/spec.ts';
import type { GeographySpec } from '../map/spec.ts';
import type { SeaSpec } from '../sea/spec.ts';
import type { StormsSpec } from '../storm/spec.ts';
import type { Precipitation } from '../weather/weather.ts';

/** The weather that a pin sets. What it leaves out follows what it gives. */
export interface PinValues {
  highC?: number;
  lowC?: number;
  /** For a pin on hours, in place of a high and a low. */
  temperatureC?: number;
  humidityPct?: number;
  cloudPct?: number;
  precipitation?: Precipitation;
  /** Over the whole day, or over all the pinned hours. */
  precipitationMm?: number;
  windKmh?: number;
  windFromDeg?: number;
  thunder?: boolean;
  fog?: boolean;
  /** Named happenings to add, such as `sandstorm` or the GM's own `ash-fall`. */
  events?: string[];
}

/** Weather that the GM has chosen. */
export interface PinSpec extends PinValues {
  date: string;
  /** The last day of a range. */
  to?: string;
  /** Such as `14-18`, which ends as 18:00 strikes. */
  hours?: string;
  /** A place or hex. Everywhere, if left out. */
  at?: string;
  /** How many hexes around `at` it also covers. */
  radius?: number;
  /** A reroll: the number of the other draw to take the weather from. */
  draw?: number;
}

/** What was played. Each text has a row a line. */
export interface LogSpec {
  /** By the id of the place. */
  days?: Record<string, string>;
  /** The days that the GM rolled with real dice. */
  rolls?: string;
  storms?: string;
}

/** All that decides a world's weather. Every key may be left out. */
export interface WorldSpec extends GeographySpec, DiceSettings {
  seed?: string | number;
  calendar?: string | CalendarSpec;
  /** The campaign's date. It changes no weather, only what counts as played. */
  today?: string;
  effects?: EffectsSpec;
  storms?: StormsSpec | false;
  sea?: SeaSpec;
  pins?: PinSpec[];
  log?: LogSpec;
}
