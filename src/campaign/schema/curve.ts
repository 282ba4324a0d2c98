import * as z from 'zod/mini';
import type { CurveSpec } from '../../climate/curve.ts';
import { either, fields, fromText, optional } from './values.ts';

const TWELVE = 'give twelve numbers, one a month from January.';

/** Twelve numbers typed without their brackets. */
function splitMonths(text: string): string[] | undefined {
  const months = text.trim().split(/[,;]?\s+/);
  return months.length > 2 ? months : undefined;
}

/** A yearly curve of `value`s, such as `curveSchema(number(0, 100))`. */
export function curveSchema(value: z.ZodMiniType<number>) {
  return either([
    value,
    fromText(splitMonths, z.array(value).check(z.length(12, TWELVE))),
    fields(() => ({
      midsummer: optional('At the height of summer.', value),
      midwinter: optional('In the depth of winter.', value),
      startOfSpring: optional('An eighth of a year after midwinter.', value),
      midspring: optional('Halfway from midwinter to midsummer.', value),
      startOfSummer: optional('An eighth of a year before midsummer.', value),
      startOfAutumn: optional('An eighth of a year after midsummer.', value),
      midautumn: optional('Halfway from midsummer to midwinter.', value),
      startOfWinter: optional('An eighth of a year before midwinter.', value),
    })),
  ]) satisfies z.ZodMiniType<CurveSpec>;
}
