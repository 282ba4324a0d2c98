import type { DiceSettings } from './dice/settings.ts';

/** As weather services count them. */
export const WET_DAY_MM = 1;
export const HEAVY_DAY_MM = 10;

/** What is usual at one time of year. */
export interface Normals {
  readonly highC: number;
  readonly lowC: number;
  readonly humidityPct: number;
  readonly cloudPct: number;
  /** The mean over wet and dry days alike. */
  readonly precipitationMmPerDay: number;
  /** The share of days with at least 1 mm. */
  readonly wetShare: number;
  /** The chance of a wet day after a wet day. */
  readonly wetAfterWet: number;
  /** The standard deviation of the day's high about its mean. */
  readonly highSdC: number;
  readonly windKmh: number;
  /** Where the prevailing wind blows from, on a world that turns as Earth does. */
  readonly windFromDeg: number;
}

export const SETTINGS = ['inland', 'coast', 'island', 'ocean'] as const;
export type Setting = (typeof SETTINGS)[number];

/** How often great cyclones pass within about 600 nautical miles, when, and which way. */
export interface StormClimate {
  readonly perYear: number;
  /** The storm season, as season phases; it may wrap past 1. */
  readonly fromPhase: number;
  readonly toPhase: number;
  readonly headingDeg: number;
}

/** A climate with nothing left out. It drives every system. */
export interface Climate {
  /** Stable: it never follows the name. */
  readonly id: string;
  readonly name: string;
  readonly koppen: string;
  readonly latitudeDeg: number;
  /** The height at which its temperatures hold. */
  readonly heightM: number;
  readonly setting: Setting;
  /** The correlation between one day's departure from the usual high and the next day's. */
  readonly highLag1: number;
  /** The share of all days with at least 10 mm, where records give it. */
  readonly heavyDayShare: number | undefined;
  readonly storms: StormClimate;
  /** What the GM wrote for the dice systems here; they derive the rest from the normals. */
  readonly dice: DiceSettings;
  /** See `Calendar.seasonPhase`. Quick enough to call for every day. */
  normalsAt(seasonPhase: number): Normals;
}
