import { BEAUFORT } from '../core/beaufort.ts';
import { InputError, quote, unplaced } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { round1 } from '../core/maths.ts';
import { findName } from '../core/names.ts';
import { KM_PER_MILE, KM_PER_NMI, MM_PER_INCH, toCelsius } from '../core/units.ts';
import type { PinValues } from '../world/spec.ts';
import { check } from './read.ts';
import { pinValuesSchema } from './schema/pin.ts';
import { number, whole } from './schema/values.ts';

const anyNumber = number(-460, 10_000);

function middleOfForce(force: number): number {
  const { fromKmh } = at(BEAUFORT, force);
  return Math.floor((fromKmh + (BEAUFORT[force + 1]?.fromKmh ?? 150)) / 2);
}

/** Other names for a setting, each with the metric key that it sets and its conversion. */
const OTHER_UNITS = {
  highF: ['highC', anyNumber, toCelsius],
  lowF: ['lowC', anyNumber, toCelsius],
  temperatureF: ['temperatureC', anyNumber, toCelsius],
  precipitationIn: ['precipitationMm', anyNumber, (inches: number) => inches * MM_PER_INCH],
  windMph: ['windKmh', anyNumber, (mph: number) => mph * KM_PER_MILE],
  windKn: ['windKmh', anyNumber, (knots: number) => knots * KM_PER_NMI],
  beaufort: ['windKmh', whole(0, 12), middleOfForce],
} as const;

function readSetting(setting: string): [string, unknown] {
  const [, key, text] = /^([^=]+)=(.+)$/.exec(setting) ?? [];
  if (key === undefined || text === undefined)
    throw new InputError(
      `${quote(setting)} is not a setting. Write a name, "=" and a value, such as highC=-5 or precipitation=snow.`,
    );
  if (findName(key, ['event', 'events'])) return ['events', text.split(',').map((event) => event.trim())];
  const other = findName(key, Object.keys(OTHER_UNITS) as (keyof typeof OTHER_UNITS)[]);
  if (!other) return [key, text];
  const [metricKey, schema, convert] = OTHER_UNITS[other];
  return [metricKey, round1(convert(unplaced(() => check(schema, text), `${other}: `)))];
}

/** Reads settings as they are typed: `highC=-5`, `precipitation=snow`, `windKn=30`. */
export function readPinSettings(settings: readonly string[]): PinValues {
  return unplaced(() => check(pinValuesSchema, Object.fromEntries(settings.map(readSetting))));
}
