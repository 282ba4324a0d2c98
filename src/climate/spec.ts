import type { MonthName } from '../calendar/built-in.ts';
import type { Setting } from './climate.ts';
import type { CurvePoint, CurveSpec } from './curve.ts';
import type { DiceSettings } from './dice/settings.ts';

export const HEMISPHERES = ['north', 'south', 'other'] as const;

/** Changes to a climate, made after all its figures are read. */
export interface Adjustments {
  /** Negative for colder. */
  readonly warmerC?: number;
  /** 50 gives half as much rain again, and −50 half as much. */
  readonly wetterPct?: number;
  readonly windierPct?: number;
  /** More great storms, with somewhat stronger winds and sharper changes between them. */
  readonly stormierPct?: number;
  readonly hemisphere?: (typeof HEMISPHERES)[number];
}

export interface StormSeasonSpec {
  readonly perYear?: number;
  readonly from?: MonthName | CurvePoint;
  readonly to?: MonthName | CurvePoint;
  readonly headingDeg?: number;
}

/** A climate as a GM writes it. Whatever is left out comes from `like`, or else is estimated. */
export interface ClimateSpec extends Adjustments, DiceSettings {
  /** A preset, with any adjustments: `bergen`, or `bergen, warmer 3, drier`. */
  readonly like?: string;
  /** It defaults to the preset's, and never follows `name`. */
  readonly id?: string;
  readonly name?: string;
  readonly latitudeDeg?: number;
  readonly heightM?: number;
  readonly setting?: Setting;
  readonly highC?: CurveSpec;
  readonly highF?: CurveSpec;
  readonly lowC?: CurveSpec;
  readonly lowF?: CurveSpec;
  /** In a month. */
  readonly precipitationMm?: CurveSpec;
  readonly precipitationInches?: CurveSpec;
  /** Days in a month with at least 1 mm. */
  readonly wetDays?: CurveSpec;
  readonly humidityPct?: CurveSpec;
  readonly cloudPct?: CurveSpec;
  readonly windKmh?: CurveSpec;
  readonly windFromDeg?: CurveSpec;
  readonly highSdC?: CurveSpec;
  readonly highLag1?: number;
  readonly wetAfterWetPct?: CurveSpec;
  /** Days with at least 10 mm. */
  readonly heavyDaysPerYear?: number;
  readonly storms?: StormSeasonSpec;
}
