/** What is known of a climate, before the rest is estimated; and how it is read from a spec. */
import { MONTH_NAMES } from '../calendar/built-in.ts';
import { bearingOf, cosDeg, sinDeg } from '../core/portable.ts';
import { InputError, within } from '../core/errors.ts';
import { at, withoutGaps } from '../core/lists.ts';
import { round1 } from '../core/maths.ts';
import { MM_PER_INCH, toCelsius } from '../core/units.ts';
import type { Normals, Setting, StormClimate } from './climate.ts';
import { type Curve, CURVE_POINTS, type CurveSpec, mapCurve, monthlyMeans, resolveCurve } from './curve.ts';
import { MEAN_MONTH_DAYS, MONTH_DAYS, phaseInMonth, YEAR_DAYS } from './months.ts';
import type { ClimateSpec, StormSeasonSpec } from './spec.ts';

type Curves = { readonly [Key in keyof Normals]?: Curve };

export interface Figures extends Curves {
  readonly id: string;
  readonly name: string;
  readonly latitudeDeg: number;
  readonly heightM: number;
  readonly setting: Setting;
  readonly highC: Curve;
  readonly highLag1?: number;
  readonly heavyDayShare?: number;
  readonly storms?: Partial<StormClimate>;
}

/** The figures that a spec states, in the engine's units. Its months are those of `latitudeDeg`. */
export function statedFigures(spec: ClimateSpec, latitudeDeg: number): Partial<Figures> {
  const read = (key: CurveKey, least = -Infinity, most = Infinity, convert: Convert = (value) => value) => {
    const given = spec[key];
    if (given === undefined) return undefined;
    return within([key], () => resolveCurve(mapCurve(given, convert), { latitudeDeg, least, most }));
  };
  const readFahrenheit = (key: CurveKey) => read(key, -Infinity, Infinity, toCelsius);
  refuseTwoUnits(spec);
  const figures = {
    highC: read('highC') ?? readFahrenheit('highF'),
    lowC: read('lowC') ?? readFahrenheit('lowF'),
    precipitationMmPerDay:
      read('precipitationMm', 0, Infinity, perDay) ??
      read('precipitationInches', 0, Infinity, (inches, month) => perDay(inches * MM_PER_INCH, month)),
    wetShare: read('wetDays', 0, 1, (days, month) => Math.min(1, perDay(days, month))),
    wetAfterWet: read('wetAfterWetPct', 0, 1, (percent) => percent / 100),
    humidityPct: read('humidityPct', 0, 100),
    cloudPct: read('cloudPct', 0, 100),
    highSdC: read('highSdC', 0),
    windKmh: read('windKmh', 0),
    windFromDeg: bearingCurve(read('windFromDeg', -1, 1, sinDeg), read('windFromDeg', -1, 1, cosDeg)),
    highLag1: spec.highLag1,
    heavyDayShare: spec.heavyDaysPerYear === undefined ? undefined : spec.heavyDaysPerYear / YEAR_DAYS,
    storms: spec.storms && statedStorms(spec.storms, latitudeDeg),
  };
  if (figures.highC && figures.lowC) refuseLowAboveHigh(figures.highC, figures.lowC, latitudeDeg, spec);
  return withoutGaps(figures);
}

type CurveKey = {
  [Key in keyof ClimateSpec]-?: CurveSpec extends ClimateSpec[Key] ? Key : never;
}[keyof ClimateSpec];
type Convert = (value: number, month?: number) => number;

const perDay: Convert = (total, month) =>
  total / (month === undefined ? MEAN_MONTH_DAYS : at(MONTH_DAYS, month));

/** Bearings are joined as vectors, so that north-west turns to north-east by way of north. */
function bearingCurve(east: Curve | undefined, north: Curve | undefined): Curve | undefined {
  return east && north && ((seasonPhase) => bearingOf(east(seasonPhase), north(seasonPhase)));
}

function statedStorms({ from, to, ...rest }: StormSeasonSpec, latitudeDeg: number): Partial<StormClimate> {
  const phaseOf = (when: string, shareOfMonth: number) => {
    const month = MONTH_NAMES.findIndex((name) => name === when);
    if (month >= 0) return phaseInMonth(month, shareOfMonth, latitudeDeg);
    return CURVE_POINTS.findIndex((point) => point === when) / 8;
  };
  if (from !== undefined && to !== undefined) {
    return withoutGaps({ ...rest, fromPhase: phaseOf(from, 0), toPhase: phaseOf(to, 0.999) });
  }
  if (from === to) return withoutGaps(rest);
  throw new InputError('a storm season needs both ends. Give "from" and "to", such as March and October.', [
    'storms',
  ]);
}

function refuseTwoUnits(spec: ClimateSpec): void {
  const pairs = [
    ['highC', 'highF'],
    ['lowC', 'lowF'],
    ['precipitationMm', 'precipitationInches'],
  ] as const;
  for (const [metric, imperial] of pairs) {
    if (spec[metric] === undefined || spec[imperial] === undefined) continue;
    throw new InputError(`${metric} and ${imperial} say the same thing. Keep one.`, [imperial]);
  }
}

function refuseLowAboveHigh(highC: Curve, lowC: Curve, latitudeDeg: number, spec: ClimateSpec): void {
  const gaps = monthlyMeans((seasonPhase) => lowC(seasonPhase) - highC(seasonPhase), latitudeDeg);
  const month = gaps.findIndex((gap) => gap > 0.05);
  if (month < 0) return;
  throw new InputError(
    `in ${at(MONTH_NAMES, month)} the low is ${round1(at(gaps, month))} °C above the high. Lower it, or raise the high.`,
    [spec.lowC === undefined ? 'lowF' : 'lowC'],
  );
}
