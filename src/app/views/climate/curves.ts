/** The curves that can be dragged, and what dragging one does to a climate. */
import type { CurvePoint } from '../../../climate/curve.ts';
import type { CurveKey, EightPoints } from '../../../climate/restate.ts';
import type { ClimateSpec } from '../../../climate/spec.ts';
import { compassPoint } from '../../../core/compass.ts';
import { at } from '../../../core/lists.ts';
import { clamp, round, round1 } from '../../../core/maths.ts';
import type { Measures } from '../../../core/measures.ts';
import { metricOf } from '../../ui/metric.ts';

export const POINT_NAMES = {
  midwinter: 'Midwinter',
  startOfSpring: 'Start of spring',
  midspring: 'Midspring',
  startOfSummer: 'Start of summer',
  midsummer: 'Midsummer',
  startOfAutumn: 'Start of autumn',
  midautumn: 'Midautumn',
  startOfWinter: 'Start of winter',
} satisfies Record<CurvePoint, string>;

/** All of its numbers are metric. */
export interface Dial {
  readonly id: CurveKey;
  readonly name: string;
  /** What its numbers mean. */
  readonly help: string;
  readonly limits: readonly [least: number, most: number];
  /** The room that the chart leaves beyond the points. */
  readonly margin: number;
  /** Points rest at `origin` plus whole steps, which are round in the campaign's units. */
  readonly step: number;
  readonly origin?: number;
  readonly text: (value: number) => string;
}

export function dialsIn({ temperature, rain, wind }: Measures): Dial[] {
  const origin = metricOf(temperature, 0);
  const degree = metricOf(temperature, 1) - origin;
  const degrees = {
    limits: [-200, 500],
    margin: 10,
    step: degree,
    origin,
    text: (c: number) => `${temperature.value(c)}°`,
  } as const;
  const percent = {
    limits: [0, 100],
    margin: 100,
    step: 1,
    text: (share: number) => `${round(share)}%`,
  } as const;
  const inMm = rain.unit === 'mm';
  return [
    { id: 'highC', name: 'Highs', help: `The usual high by day, in ${temperature.unit}`, ...degrees },
    { id: 'lowC', name: 'Lows', help: `The usual low by night, in ${temperature.unit}`, ...degrees },
    {
      ...{ id: 'precipitationMm', name: 'Rain', help: `Rain and melted snow in a month, in ${rain.unit}` },
      ...{ limits: [0, 30_000], margin: 150, step: inMm ? 5 : metricOf(rain, 0.2) },
      text: (mm) => String(inMm ? round(mm) : round1(rain.value(mm))),
    },
    {
      ...{ id: 'wetDays', name: 'Wet days', help: 'Days with rain or snow in a month of thirty' },
      ...{ limits: [0, 30], margin: 30, step: 1, text: (days) => String(round(days)) },
    },
    { id: 'cloudPct', name: 'Cloud', help: 'The share of the sky that is usually covered', ...percent },
    { id: 'humidityPct', name: 'Humidity', help: 'The usual relative humidity', ...percent },
    {
      ...{ id: 'windKmh', name: 'Wind', help: `The mean wind, in ${wind.unit}` },
      ...{ limits: [0, 400], margin: 20, step: metricOf(wind, 1), text: (kmh) => String(wind.value(kmh)) },
    },
    {
      ...{ id: 'windFromDeg', name: 'Wind from', help: 'Where the wind usually blows from' },
      ...{ limits: [0, 360], margin: 360, step: 22.5, text: compassPoint },
    },
    {
      ...{
        id: 'highSdC',
        name: 'Swings',
        help: `How far a day's high strays from the usual, in ${temperature.unit}`,
      },
      ...{ limits: [0, 60], margin: 4, step: 0.5 * degree, text: (c) => `±${round(2 * (c / degree)) / 2}` },
    },
  ];
}

export const settle = ({ limits, step, origin = 0 }: Dial, value: number): number =>
  round1(clamp(origin + round((value - origin) / step) * step, ...limits));

/** A high pushes the low down before it, and a low pushes the high up. */
export function movePoint(points: EightPoints, key: CurveKey, eighth: number, value: number): EightPoints {
  const set = (curve: CurveKey, pick: (old: number, value: number) => number) => ({
    [curve]: points[curve].with(eighth, pick(at(points[curve], eighth), value)),
  });
  return {
    ...points,
    ...(key === 'highC' && set('lowC', Math.min)),
    ...(key === 'lowC' && set('highC', Math.max)),
    ...set(key, () => value),
  };
}

/** Highs and lows are written together, so that they cannot cross. What was measured from the old rain is dropped. */
export function withCurve(spec: ClimateSpec, points: EightPoints, key: CurveKey): ClimateSpec {
  const curve = (each: CurveKey) =>
    Object.fromEntries(Object.keys(POINT_NAMES).map((point, eighth) => [point, at(points[each], eighth)]));
  if (key === 'highC' || key === 'lowC') return { ...spec, highC: curve('highC'), lowC: curve('lowC') };
  const rain = key === 'precipitationMm' || key === 'wetDays';
  return {
    ...spec,
    [key]: curve(key),
    ...(rain && { heavyDaysPerYear: undefined, wetAfterWetPct: undefined }),
  };
}
