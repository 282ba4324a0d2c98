/**
 * The rows of the log, in format 1: a date, a space, and a JSON array. Saved campaigns hold these for ever, so a
 * column is never moved or taken away, and a new one goes last and may be missing.
 */
import { InputError } from '../core/errors.ts';
import type { Effect } from '../effects/effect.ts';
import { MUDS, type Ground } from '../effects/ground.ts';
import type { Sea } from '../sea/sea.ts';
import type { OwnRoll } from '../weather/system.ts';
import {
  MURKS,
  PRECIPITATIONS,
  RAIN_FORMS,
  type DayShape,
  type Midnight,
  type Span,
  type Weather,
} from '../weather/weather.ts';

/** A day as it was played. */
export interface Played extends DayShape {
  readonly summary: string;
  readonly ground: Ground;
  readonly sea: Sea | undefined;
  readonly effects: readonly Effect[];
}

/** A day of one region that the GM rolled with real dice. */
export interface Rolled {
  readonly region: number;
  readonly system: string;
  readonly own: OwnRoll;
  /** What the rule carries into the GM's next roll. */
  readonly memory: string;
  readonly weather: Weather;
  readonly spans: readonly Span[];
}

export interface Column<T> {
  write(value: T): unknown;
  read(json: unknown): T;
}

export function damaged(): never {
  throw new InputError('this row of the log is damaged. Put back the line from a copy, or delete it.');
}

function plain<T>(fits: (json: unknown) => boolean): Column<T> {
  return { write: (value) => value, read: (json) => (fits(json) ? (json as T) : damaged()) };
}

const number = plain<number>((json) => typeof json === 'number');
const text = plain<string>((json) => typeof json === 'string');
const flag = plain<boolean>((json) => typeof json === 'boolean');
const oneOf = <T>(choices: readonly T[]) => plain<T>((json) => choices.includes(json as T));
/** Kept whole, as JSON. It must have at least this key. */
const withKey = <T>(key: keyof T) =>
  plain<T>((json) => typeof json === 'object' && json !== null && key in json);

const maybe = <T>(column: Column<T>): Column<T | undefined> => ({
  write: (value) => (value === undefined ? null : column.write(value)),
  read: (json) => (json === null || json === undefined ? undefined : column.read(json)),
});

const listOf = <T>(column: Column<T>): Column<readonly T[]> => ({
  write: (values) => values.map((value) => column.write(value)),
  read: (json) => (Array.isArray(json) ? json.map((item) => column.read(item)) : damaged()),
});

/** A record as an array of its values, in the order given here, without the empty ones at its end. */
function columns<T>(layout: { [Key in keyof Required<T>]: Column<T[Key]> }): Column<T> {
  const keys = Object.keys(layout) as (keyof T)[];
  return {
    write(record) {
      const values = keys.map((key) => layout[key].write(record[key]));
      return values.slice(0, values.findLastIndex((value) => value !== null) + 1);
    },
    read(json) {
      const values: unknown[] = Array.isArray(json) ? json : damaged();
      const record = {} as T;
      keys.forEach((key, index) => (record[key] = layout[key].read(values[index])));
      return record;
    },
  };
}

const weather = columns<Weather>({
  highC: number,
  lowC: number,
  humidityPct: number,
  cloudPct: number,
  precipitation: oneOf(PRECIPITATIONS),
  precipitationMm: number,
  rainForm: oneOf(RAIN_FORMS),
  rainStartHour: number,
  rainHours: number,
  windKmh: number,
  windFromDeg: number,
  pressureHpa: number,
  fogUntilHour: number,
  events: listOf(text),
});

const midnight = columns<Midnight>({
  temperatureC: number,
  humidityPct: number,
  cloudPct: number,
  windKmh: number,
  windFromDeg: number,
  pressureHpa: number,
});

const spans = listOf(
  columns<Span>({
    fromHour: number,
    toHour: number,
    windKmh: maybe(number),
    windFromDeg: maybe(number),
    cloudPct: maybe(number),
    precipitationMmPerHour: maybe(number),
    precipitation: maybe(oneOf(PRECIPITATIONS)),
    murk: maybe(oneOf(MURKS)),
    temperatureC: maybe(number),
    humidityPct: maybe(number),
    gustKmh: maybe(number),
    pressureHpa: maybe(number),
    thunder: maybe(flag),
    storm: maybe(withKey<NonNullable<Span['storm']>>('band')),
  }),
);

export const PLAYED = columns<Played>({
  summary: text,
  weather,
  opens: midnight,
  closes: midnight,
  daylightHours: number,
  onshoreDeg: maybe(number),
  spans,
  ground: columns<Ground>({
    snowCm: number,
    iceCm: number,
    glaze: flag,
    mud: oneOf(MUDS),
    flood: flag,
    drought: flag,
  }),
  effects: listOf(withKey<Effect>('text')),
  sea: maybe(withKey<Sea>('heightM')),
});

export const ROLLED = columns<Rolled>({
  own: columns<OwnRoll>({ faces: listOf(number), memory: maybe(text), spellDays: maybe(number) }),
  system: text,
  region: number,
  memory: text,
  weather,
  spans,
});
