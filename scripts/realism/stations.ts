/** Fits a station, generates its weather, and measures how far that is from the record. */
import type { ClimateSpec } from '../../src/climate/spec.ts';
import { at, times } from '../../src/core/lists.ts';
import { fitClimate } from '../../src/fit/fit.ts';
import type { Values } from '../../src/fit/records.ts';
import { readRecords, type RecordsFile } from '../../src/formats/records/read.ts';
import { createWorld } from '../../src/world/world.ts';
import { seriesOf, statisticsOf, type Statistics } from './climatology.ts';

const DAYS = 365_243;

/** One way to judge generated weather, and the most that it may be out by for each kind of fit. */
export interface Measure {
  readonly heading: string;
  readonly unit: string;
  readonly digits: number;
  readonly daily: number;
  readonly monthly: number;
  readonly error: (made: Statistics, real: Statistics) => number;
}

type Figure = Exclude<keyof Statistics, 'monthlyHighC' | 'monthlyLowC'>;

const difference =
  (figure: Figure, scale = 1): Measure['error'] =>
  (made, real) =>
    scale * (made[figure] - real[figure]);

const percentOver =
  (figure: Figure): Measure['error'] =>
  (made, real) =>
    100 * (made[figure] / real[figure] - 1);

const worstMonth: Measure['error'] = (made, real) =>
  Math.max(
    ...(['monthlyHighC', 'monthlyLowC'] as const).flatMap((end) =>
      made[end].map((celsius, month) => Math.abs(celsius - at(real[end], month))),
    ),
  );

// prettier-ignore
export const MEASURES: readonly Measure[] = [
  { heading: 'sd',            unit: '%',   digits: 1, daily: 8,     monthly: 15,    error: percentOver('highSdC') },
  { heading: 'lag-1',         unit: '',    digits: 3, daily: 0.05,  monthly: 0.12,  error: difference('highLag1') },
  { heading: 'wet days',      unit: '',    digits: 3, daily: 0.015, monthly: 0.015, error: difference('wetShare') },
  { heading: 'wet after wet', unit: '',    digits: 3, daily: 0.04,  monthly: 0.07,  error: difference('wetAfterWet') },
  { heading: 'mm a year',     unit: '%',   digits: 1, daily: 6,     monthly: 6,     error: percentOver('yearMm') },
  { heading: 'heavy days',    unit: ' pt', digits: 1, daily: 1.5,   monthly: 1.5,   error: difference('heavyDayShare', 100) },
  { heading: 'worst month',   unit: ' °C', digits: 2, daily: 0.6,   monthly: 0.6,   error: worstMonth },
];

export interface Trial {
  readonly name: string;
  readonly real: Statistics;
  /** The error by each measure, for each kind of fit. */
  readonly daily: readonly number[];
  readonly monthly: readonly number[];
}

function generated(climate: ClimateSpec): Statistics {
  const world = createWorld({ seed: 'realism', climate });
  const days = times(DAYS, (day) => day);
  const weather = days.map((day) => world.day(day).weather);
  return statisticsOf({
    days,
    highC: weather.map((day) => day.highC),
    lowC: weather.map((day) => day.lowC),
    precipitationMm: weather.map((day) => day.precipitationMm),
  });
}

/** Just what a printed climate table gives, with no latitude or height. */
function fromMonthlyMeans({ highC, lowC, precipitationMm, wetDays }: ClimateSpec): ClimateSpec {
  const values = { highC, lowC, precipitationMm, wetDays } as Values;
  return fitClimate([{ kind: 'monthly', rows: times(12, (month) => month), values, notes: [] }]).spec;
}

export function tryStation(name: string, files: readonly RecordsFile[]): Trial {
  const records = files.map(({ text }) => readRecords(text));
  const real = statisticsOf(seriesOf(records));
  const errorsOf = (climate: ClimateSpec) => {
    const made = generated(climate);
    return MEASURES.map(({ error }) => error(made, real));
  };
  const { spec } = fitClimate(records);
  return { name, real, daily: errorsOf(spec), monthly: errorsOf(fromMonthlyMeans(spec)) };
}
