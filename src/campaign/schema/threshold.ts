import type * as z from 'zod/mini';
import type { ThresholdSettings } from '../../climate/dice/threshold.ts';
import { curveSchema } from './curve.ts';
import { fields, flag, number, optional } from './values.ts';

/** A base threshold through the year. */
export const baseSchema = curveSchema(number(0, 1e6));

export const thresholdSchema = fields(() => ({
  long: optional(
    "How much change, in °C, ends fair weather. Left out, it follows the climate's wet days.",
    baseSchema,
  ),
  short: optional('How much change, in °C, ends a wet spell.', baseSchema),
  humid: optional('Humidity varies by the larger table. Tropical climates do, unless this is false.', flag),
  tropical: optional('There is a tropical wet season, from mid-spring to mid-autumn.', flag),
  shelteredSea: optional(
    "Each wind's speed is averaged with yesterday's, except when the weather turns.",
    flag,
  ),
})) satisfies z.ZodMiniType<ThresholdSettings>;
