import type { Landing } from '../sea/landing.ts';
import type { Murk, Precipitation, StormBand } from '../weather/weather.ts';
import type { Mud } from './ground.ts';

/** `above 30`, `below 0`, `at least 8`, `at most 1` or `10 to 20`. */
export type Range = string;

/** What is known of a day before its hours, ground and sea. Every key given must hold; any item of a list may. */
export interface DayCondition {
  highC?: Range;
  lowC?: Range;
  /** The day's high less the usual high. */
  aboveUsualC?: Range;
  /** The same in standard deviations, which mean as much in any climate: about one day in forty is above 2. */
  aboveUsualSd?: Range;
  humidityPct?: Range;
  cloudPct?: Range;
  precipitation?: Precipitation[];
  precipitationMm?: Range;
  windKmh?: Range;
  /** Bearings. The wind may be up to 45° from one. */
  windFromDeg?: number[];
  event?: string[];
  /** Seasons or months. */
  season?: string[];
  /** `full`, or `Selûne full`, at the midnight that ends the day. */
  moon?: string[];
  /** Places or hexes. */
  at?: string[];
  terrain?: string[];
  heightM?: Range;
  atSea?: boolean;
  /** Where land meets sea, on either side. */
  coast?: boolean;
}

export interface HourCondition {
  temperatureC?: Range;
  feltC?: Range;
  precipitation?: Precipitation[];
  precipitationMm?: Range;
  windKmh?: Range;
  gustKmh?: Range;
  beaufort?: Range;
  visibilityKm?: Range;
  thunder?: boolean;
  murk?: Murk[];
  storm?: (StormBand | 'none')[];
  /** The middle half of the day, when parties march: 06:00 to 18:00. */
  daytime?: boolean;
}

export interface Tests extends DayCondition {
  snowCm?: Range;
  iceCm?: Range;
  mud?: Mud[];
  glaze?: boolean;
  flood?: boolean;
  drought?: boolean;
  seaM?: Range;
  landing?: Landing[];
  rogueWave?: boolean;
  tsunami?: boolean;
  /** The effect then holds only in the hours that fit. */
  hour?: HourCondition;
  /** How many hours must fit: 1 unless given. */
  leastHours?: number;
}

export interface Condition extends Tests {
  /** None of these may hold. */
  unless?: Tests[];
}

/** What travel reads from an effect. */
export interface Mechanics {
  /** Multiplies the pace on land while the effect holds: 0 bars travel. */
  pace?: number;
  /** The chance in 6 that a party which travels gets lost. */
  lostInSix?: number;
  /** The chance that lightning strikes one of an unsheltered party. */
  lightningPct?: number;
  /** No long journey starts or goes on, by land or sea. */
  closed?: boolean;
}

/** When this, say that. */
export interface RuleSpec extends Mechanics {
  name: string;
  when: Condition;
  say: string;
}

/** Weather of the GM's own, such as ash fall. It joins the day's `events`, so it can also be pinned. */
export interface OwnWeatherSpec extends Mechanics {
  name: string;
  /** The chance that it starts on any day. With none, it comes only when pinned or rolled on a table. */
  chancePct?: number;
  /** How long it lasts: 1 day unless given. */
  days?: number;
  when?: DayCondition;
  /** Sentences to read aloud, taken in turn. */
  words?: string[];
  /** Its game effect. */
  say?: string;
}

export const PACK_IDS = ['old-school', '5e', 'none'] as const;
export type PackId = (typeof PACK_IDS)[number];

export interface EffectsSettings {
  /** `old-school` unless given. */
  pack?: PackId | PackId[];
  /** The ids of the pack's effects to leave out. */
  without?: string[];
  rules?: RuleSpec[];
  weather?: OwnWeatherSpec[];
}

export type EffectsSpec = PackId | EffectsSettings;

export const MOST_OWN_WEATHER_DAYS = 365;
