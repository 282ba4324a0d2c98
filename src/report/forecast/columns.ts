/** A forecast as columns: figures for a spreadsheet, and phrases for a reader. */
import type { Calendar } from '../../calendar/calendar.ts';
import { effectLine } from '../../effects/effect.ts';
import type { Hour } from '../../weather/weather.ts';
import { clock } from '../../core/text.ts';
import { keyFor, type Measure, type Measures } from '../../core/measures.ts';
import type { Cell, Table } from '../table.ts';
import type { Entry } from './entry.ts';
import {
  groundPhrases,
  longDate,
  rainPhrase,
  seaPhrase,
  stepPhrase,
  temperaturePhrase,
  windPhrase,
} from './phrases.ts';

export type Columns<Row> = readonly (readonly [heading: string, cell: (row: Row) => Cell])[];

export const headingsOf = <Row>(columns: Columns<Row>): string[] => columns.map(([heading]) => heading);

export const cellsOf = <Row>(columns: Columns<Row>, row: Row): Cell[] => columns.map(([, cell]) => cell(row));

function figure<Row>(
  name: string,
  measure: Measure,
  read: (row: Row) => number | undefined,
): Columns<Row>[number] {
  return [
    keyFor(name, measure),
    (row) => {
      const metric = read(row);
      return metric === undefined ? undefined : measure.value(metric, 1);
    },
  ];
}

const effectsText = ({ values }: Entry) => values.effects.map(effectLine).join(' ');

const stepsText = ({ steps }: Entry) => steps?.map(stepPhrase).join('; ');

export function dayFigures({ temperature, rain, wind, waves }: Measures, explain: boolean): Columns<Entry> {
  return [
    ['date', ({ values }) => values.date],
    figure('high', temperature, ({ values }) => values.highC),
    figure('low', temperature, ({ values }) => values.lowC),
    ['humidityPct', ({ values }) => values.humidityPct],
    ['cloudPct', ({ values }) => values.cloudPct],
    ['precipitation', ({ values }) => values.precipitation],
    figure('precipitation', rain, ({ values }) => values.precipitationMm),
    figure('wind', wind, ({ values }) => values.windKmh),
    ['windFromDeg', ({ values }) => values.windFromDeg],
    ['beaufort', ({ values }) => values.beaufort],
    figure('seaHeight', waves, ({ truth }) => truth?.sea?.heightM),
    ['seaPeriodS', ({ truth }) => truth?.sea?.periodS],
    ['summary', ({ values }) => values.summary],
    ['effects', effectsText],
    ...(explain ? [['steps', stepsText] as const] : []),
  ];
}

export function hourFigures({ temperature, rain, wind, visibility }: Measures): Columns<Hour> {
  return [
    ['hour', (hour) => hour.hour],
    figure('temperature', temperature, (hour) => hour.temperatureC),
    figure('felt', temperature, (hour) => hour.feltC),
    ['humidityPct', (hour) => hour.humidityPct],
    ['cloudPct', (hour) => hour.cloudPct],
    ['precipitation', (hour) => hour.precipitation],
    figure('precipitation', rain, (hour) => hour.precipitationMm),
    figure('wind', wind, (hour) => hour.windKmh),
    figure('gust', wind, (hour) => hour.gustKmh),
    ['windFromDeg', (hour) => hour.windFromDeg],
    ['beaufort', (hour) => hour.beaufort],
    ['pressureHpa', (hour) => hour.pressureHpa],
    figure('visibility', visibility, (hour) => hour.visibilityKm),
  ];
}

/** The sea and the ground, where there is anything to say of them. */
export function underfoot({ truth }: Entry, measures: Measures): string[] {
  return truth
    ? [
        ...(truth.sea ? [seaPhrase(truth.sea, measures, !truth.site.atSea)] : []),
        ...groundPhrases(truth.ground, measures),
      ]
    : [];
}

export function dayPhrases(calendar: Calendar, measures: Measures): Columns<Entry> {
  return [
    ['Date', ({ day }) => longDate(calendar, day)],
    ['High / low', ({ values }) => temperaturePhrase(values, measures)],
    ['Rain', ({ values }) => rainPhrase(values, measures)],
    ['Wind', ({ values }) => windPhrase(values, measures)],
    ['Sea and ground', (entry) => underfoot(entry, measures).join(', ')],
    ['Weather', ({ values }) => values.summary],
    ['Effects', effectsText],
  ];
}

function skyPhrase(hour: Hour, measures: Measures): string {
  return [
    hour.storm && (hour.storm.band === 'eye' ? 'the eye' : `${hour.storm.band} band`),
    hour.thunder && 'thunder',
    hour.murk !== 'none' && hour.murk,
    hour.precipitation !== 'none' && rainPhrase(hour, measures),
  ]
    .filter(Boolean)
    .join(', ');
}

export function hoursTable(hours: readonly Hour[], measures: Measures): Table {
  const { temperature, visibility } = measures;
  const columns: Columns<Hour> = [
    ['Hour', (hour) => clock(hour.hour)],
    [temperature.unit, (hour) => temperature.value(hour.temperatureC)],
    ['Feels', (hour) => temperature.value(hour.feltC)],
    ['Wind', (hour) => windPhrase(hour, measures)],
    ['Cloud %', (hour) => hour.cloudPct],
    [`Sight ${visibility.unit}`, (hour) => Number(visibility.value(hour.visibilityKm).toPrecision(2))],
    ['Sky', (hour) => skyPhrase(hour, measures)],
  ];
  return { headings: headingsOf(columns), rows: hours.map((hour) => cellsOf(columns, hour)) };
}
