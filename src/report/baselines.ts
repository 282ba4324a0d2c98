/** What a GM needs to run the threshold system on paper: a climate's baselines, their rates, and the tables. */
import type { Climate } from '../../climate/climate.ts';
import { CURVE_POINTS, type CurvePoint } from '../../climate/curve.ts';
import type { ThresholdSettings } from '../../climate/dice/threshold.ts';
import { times } from '../../core/lists.ts';
import { round, round1, round2 } from '../../core/maths.ts';
import { toFahrenheit, type Units } from '../../core/units.ts';
import { count } from './figures.ts';
import { RAIN_TYPES, rainTypeOf } from './rain.ts';
import { createSeasons } from './season.ts';
import { THRESHOLD_C, THRESHOLD_F, VARIATION_C, VARIATION_F, type VariationTable } from './variation.ts';
import { STEPS_BY_D20 } from './wind-direction.ts';
import { DURATION_UP_TO } from './wind-duration.ts';

/** A table as it is printed. */
export interface Printed {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  readonly notes?: readonly string[];
}

/** One of the year's eight points, with the trends from it to the next (4.8.7.5). */
export interface Baseline {
  readonly point: CurvePoint;
  readonly highC: number;
  readonly highCPerDay: number;
  readonly humidityPct: number;
  readonly humidityPctPerDay: number;
  readonly long: number;
  readonly short: number;
  /** The share of spells that bring rain; the rest pass as cloud and wind. */
  readonly rainingPct: number;
  readonly wetSeason: boolean;
}

/** `settings` are the campaign's; the climate's own are laid over them, key by key. */
export function baselinesOf(climate: Climate, settings?: ThresholdSettings, yearDays = 365): Baseline[] {
  const seasonAt = createSeasons(climate, { ...settings, ...climate.dice.threshold });
  return CURVE_POINTS.map((point, eighth) => {
    const { long, short, rainingShare, wetSeason } = seasonAt(eighth / 8);
    const [from, to] = [climate.normalsAt(eighth / 8), climate.normalsAt(((eighth + 1) % 8) / 8)];
    return {
      point,
      highC: round1(from.highC),
      highCPerDay: (round1(to.highC) - round1(from.highC)) / (yearDays / 8),
      humidityPct: round1(from.humidityPct),
      humidityPctPerDay: (round1(to.humidityPct) - round1(from.humidityPct)) / (yearDays / 8),
      long: round1(long),
      short: round1(short),
      rainingPct: round(100 * rainingShare),
      wetSeason,
    };
  });
}

/** `-1° every 6.5 days`. As in the post, the bigger figure is divided by the smaller. */
function rateOf(perDay: number, unit: string): string {
  const [sign, size] = [perDay < 0 ? '-' : '+', Math.abs(perDay)];
  if (size < 0.01) return 'steady';
  return size >= 1
    ? `${sign}${round1(size)}${unit} a day`
    : `${sign}1${unit} every ${count(round1(1 / size), 'day')}`;
}

const pointName = (point: CurvePoint): string =>
  point.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** In °F, the thresholds are scaled as the tables are, so that the weather turns on the same dice. */
export function baselinesTable(baselines: readonly Baseline[], units: Units): Printed {
  const [degrees, scale] = units === 'metric' ? ['°C', 1] : ['°F', 1.8];
  const named = (wanted: (baseline: Baseline) => boolean, say: (baseline: Baseline) => string = () => '') =>
    baselines
      .filter(wanted)
      .map((baseline) => pointName(baseline.point) + say(baseline))
      .join(', ');
  const dry = named(
    ({ rainingPct }) => rainingPct < 100,
    ({ rainingPct }) => ` ${rainingPct}%`,
  );
  const wet = named(({ wetSeason }) => wetSeason);
  return {
    title: `Threshold baselines, ${degrees}`,
    headings: ['From', 'High', 'Trend', 'Humidity', 'Trend', 'Long', 'Short'],
    rows: baselines.map((baseline) => [
      pointName(baseline.point).replace('start of ', ''),
      round1(units === 'metric' ? baseline.highC : toFahrenheit(baseline.highC)),
      rateOf(scale * baseline.highCPerDay, '°'),
      round(baseline.humidityPct),
      rateOf(baseline.humidityPctPerDay, '%'),
      round2(scale * baseline.long),
      round2(scale * baseline.short),
    ]),
    notes: [
      ...(dry ? [`House rule: only some spells rain (${dry}). The rest pass as cloud and wind.`] : []),
      ...(wet ? [`Tropical wet season: ${wet}.`] : []),
    ],
  };
}

const byColumnAndRow = (title: string, table: VariationTable): Printed => ({
  title,
  headings: ['d20', ...times(6, (column) => `d6: ${column + 1}`)],
  rows: table.map((row, index) => [index + 1, ...row]),
  notes: ['Sign, on a d6: 1-2 minus, 3-4 as yesterday, 5-6 plus.'],
});

const range = (least: number, most: number): string => (least === most ? `${least}` : `${least}-${most}`);

/** The tables of a referee's sheet, in the order that a day uses them. */
export function printedTables(units: Units): Printed[] {
  const metric = units === 'metric';
  return [
    byColumnAndRow('Daily variation, °C and humidity', VARIATION_C),
    byColumnAndRow('Daily variation, °F and humidity in a humid climate', VARIATION_F),
    byColumnAndRow(`Threshold change, ${metric ? '°C' : '°F'}`, metric ? THRESHOLD_C : THRESHOLD_F),
    {
      title: 'Rain type (reconstructed)',
      headings: ['Score from', ...times(8, (face) => `d8: ${face + 1}`)],
      rows: times(27, (row) => [10 * row, ...times(8, (face) => rainTypeOf(10 * row, face + 1, false).type)]),
      notes: [
        'Score: (4 × humidity - seasonal humidity / 2) / days. A tropical wet season adds 2 to the type.',
      ],
    },
    {
      title: 'Rain types',
      headings: ['Type', 'Rain', 'When cold', 'Daily loss of humidity, %'],
      rows: RAIN_TYPES.map(({ type, name, whenCold, dailyLoss }) => [
        type,
        name,
        whenCold,
        round(100 * dailyLoss),
      ]),
    },
    {
      title: 'Wind direction',
      headings: ['d20', 'Steps from the base'],
      rows: [...new Set(STEPS_BY_D20)].map((steps) => [
        range(STEPS_BY_D20.indexOf(steps) + 1, STEPS_BY_D20.lastIndexOf(steps) + 1),
        steps,
      ]),
      notes: ['Side, on a d6: 1-2 anticlockwise, 3-4 as before, 5-6 clockwise. A step is 22.5°.'],
    },
    {
      title: 'Wind duration',
      headings: ['d%', 'Hours'],
      rows: DURATION_UP_TO.map((most, index) => [
        range((DURATION_UP_TO[index - 1] ?? 0) + 1, most),
        index + 1,
      ]),
      notes: ['An odd roll is half an hour less. 00 is 12 hours and another roll.'],
    },
  ];
}
