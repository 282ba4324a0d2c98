/** How a day's millimetres are shared among its hours. */
import { clamp, round } from '../core/maths.ts';
import type { RainForm, Span, Weather } from './weather.ts';

/** How hard it falls in each hour after it starts. */
// prettier-ignore
const STRENGTHS = {
  steady:   [3, 4, 5, 6, 5, 4, 5, 6, 7, 5, 4, 4, 5, 6, 5, 4, 3, 4, 5, 6, 5, 4, 4, 3],
  showers:  [4, 0, 6, 2, 0, 0, 5, 0, 3, 4, 0, 0, 6, 0, 2, 0, 0, 5, 3, 0, 0, 4, 0, 3],
  thunder:  [9, 5, 2, 1, 0, 6, 3, 1, 0, 0, 7, 3, 1, 0, 0, 5, 2, 1, 0, 6, 3, 1, 1, 1],
  downpour: [4, 9, 7, 4, 3, 6, 8, 5, 3, 4, 7, 9, 5, 3, 4, 6, 8, 5, 3, 4, 6, 5, 4, 3],
};

/** The strengths summed over the first 0 to 24 hours. */
const runningTotals = (strengths: number[]): number[] =>
  strengths.reduce((totals, strength) => [...totals, (totals.at(-1) ?? 0) + strength], [0]);

const [STEADY, SHOWERS, THUNDER, DOWNPOUR] = [
  runningTotals(STRENGTHS.steady),
  runningTotals(STRENGTHS.showers),
  runningTotals(STRENGTHS.thunder),
  runningTotals(STRENGTHS.downpour),
];

const totalsOf = (form: RainForm): number[] =>
  form === 'steady' ? STEADY : form === 'showers' ? SHOWERS : form === 'thunder' ? THUNDER : DOWNPOUR;

/** The share of the rain outside spans that has fallen by an hour. With no hours of its own, it takes all day. */
function shareFallenBy({ rainForm, rainStartHour, rainHours }: Weather, hour: number): number {
  const lasts = rainHours === 0 ? 24 : rainHours;
  const gone = rainHours === 0 ? hour : hour - rainStartHour;
  if (gone <= 0) return 0;
  if (gone >= lasts) return 1;
  const totals = totalsOf(rainForm);
  const whole = Math.floor(gone);
  const before = totals[whole] ?? 0;
  return (before + ((totals[whole + 1] ?? before) - before) * (gone - whole)) / (totals[lasts] ?? 1);
}

/**
 * The millimetres that have fallen by an hour. The day's total rules: spans that give too much are scaled to it, and
 * what they leave falls in the day's own rain hours.
 */
export function mmBy(weather: Weather, spans: readonly Span[], hour: number): number {
  const dayMm = weather.precipitationMm;
  let spanMm = 0;
  let soFarMm = 0;
  for (const span of spans) {
    const rate = span.precipitationMmPerHour;
    if (!rate) continue;
    spanMm += rate * (span.toHour - span.fromHour);
    if (hour > span.fromHour) soFarMm += rate * (Math.min(hour, span.toHour) - span.fromHour);
  }
  if (spanMm > 0 && (weather.rainHours === 0 || spanMm >= dayMm)) return (soFarMm * dayMm) / spanMm;
  return soFarMm + (dayMm - spanMm) * shareFallenBy(weather, hour);
}

/** Rounded as a running total, so that the parts of a day sum to the day's. */
export const mmBetween = (
  weather: Weather,
  spans: readonly Span[],
  fromHour: number,
  toHour: number,
): number => (round(10 * mmBy(weather, spans, toHour)) - round(10 * mmBy(weather, spans, fromHour))) / 10;

/** 1 in the day's rain hours, falling to 0 three hours either side, as the cloud gathers and breaks. */
export function nearnessOfRain({ rainStartHour, rainHours }: Weather, hour: number): number {
  if (rainHours === 0) return 0;
  return clamp(1 - Math.max(rainStartHour - hour, hour - rainStartHour - rainHours) / 3, 0, 1);
}
