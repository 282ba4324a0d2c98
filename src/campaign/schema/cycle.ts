import type * as z from 'zod/mini';
import type { CycleSpec } from '../../weather/threshold/cycle.ts';
import { curveSchema } from './curve.ts';
import { baseSchema } from './threshold.ts';
import { fields, fromText, list, number, optional, text } from './values.ts';

const amount = number(-1e12, 1e12);

export const cycleSchema = fields(() => ({
  baseline: optional('The usual value through the year. Default: 100.', curveSchema(amount)),
  step: optional(
    'What one point of the variation table is worth; a day varies by up to 3. Default: 1.',
    number(0, 1e12),
  ),
  phases: optional(
    'The names of the long phase and the short one, such as [plenty, shortage].',
    fromText((names) => names.split(',').map((name) => name.trim()), list(text)),
  ),
  surge: optional('Added to the value throughout the short phase; it may be negative.', curveSchema(amount)),
  long: optional('How much change ends the long phase. Default: 5.8, about five days.', baseSchema),
  short: optional('How much change ends the short phase. Default: 1.5, about two days.', baseSchema),
  least: optional('The value never falls below this.', amount),
  most: optional('The value never rises above this.', amount),
  unit: optional('What the value counts, such as cp.', text),
})) satisfies z.ZodMiniType<CycleSpec>;
