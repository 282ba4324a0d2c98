/** A climate's baselines and their daily rates, for running the threshold system on paper. */
import type { Climate } from '../climate/climate.ts';
import { CURVE_POINTS, type CurvePoint } from '../climate/curve.ts';
import type { ThresholdSettings } from '../climate/dice/threshold.ts';
import { round, round1, round2 } from '../core/maths.ts';
import { toFahrenheit, type Units } from '../core/units.ts';
import { createSeasons } from '../weather/threshold/season.ts';
import { counted } from '../core/measures.ts';
import type { Table } from './table.ts';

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
    : `${sign}1${unit} every ${counted(round1(1 / size), 'day')}`;
}

const pointName = (point: CurvePoint): string =>
  point.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** In °F, the thresholds are scaled as the tables are, so that the weather turns on the same dice. */
export function baselinesTable(baselines: readonly Baseline[], units: Units): Table {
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
