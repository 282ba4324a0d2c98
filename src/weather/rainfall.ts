/** How a day's millimetres are shared among its hours. */
import { clamp } from '../core/maths.ts';
import type { DayShape, RainForm, Span, Weather } from './weather.ts';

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

const TOTALS: Record<RainForm, number[]> = {
  steady: runningTotals(STRENGTHS.steady),
  showers: runningTotals(STRENGTHS.showers),
  thunder: runningTotals(STRENGTHS.thunder),
  downpour: runningTotals(STRENGTHS.downpour),
};

/** The share of the rain outside spans that has fallen by an hour. With no hours of its own, it takes all day. */
function shareFallenBy({ rainForm, rainStartHour, rainHours }: Weather, hour: number): number {
  const lasts = rainHours === 0 ? 24 : rainHours;
  const gone = clamp(rainHours === 0 ? hour : hour - rainStartHour, 0, lasts);
  if (gone === 0 || gone === lasts) return gone / lasts;
  const totals = TOTALS[rainForm];
  const whole = Math.floor(gone);
  const before = totals[whole] ?? 0;
  return (before + ((totals[whole + 1] ?? before) - before) * (gone - whole)) / (totals[lasts] ?? 1);
}

function spanMmBy(spans: readonly Span[], hour: number): number {
  let mm = 0;
  for (const { fromHour, toHour, precipitationMmPerHour } of spans)
    if (precipitationMmPerHour && hour > fromHour)
      mm += precipitationMmPerHour * (Math.min(hour, toHour) - fromHour);
  return mm;
}

/**
 * The millimetres between two hours. The day's total rules: spans that give too much are scaled to it, and what
 * they leave falls in the day's own rain hours.
 */
export function mmBetween({ weather, spans }: DayShape, fromHour: number, toHour: number): number {
  const dayMm = weather.precipitationMm;
  if (dayMm === 0) return 0;
  const spanMm = spans.length === 0 ? 0 : spanMmBy(spans, 24);
  const inSpans = spanMm === 0 ? 0 : spanMmBy(spans, toHour) - spanMmBy(spans, fromHour);
  if (spanMm > 0 && (weather.rainHours === 0 || spanMm >= dayMm)) return (inSpans * dayMm) / spanMm;
  return inSpans + (dayMm - spanMm) * (shareFallenBy(weather, toHour) - shareFallenBy(weather, fromHour));
}

/** 1 in the day's rain hours, falling to 0 three hours either side, as the cloud gathers and breaks. */
export function nearnessOfRain({ rainStartHour, rainHours }: Weather, hour: number): number {
  if (rainHours === 0) return 0;
  return clamp(1 - Math.max(rainStartHour - hour, hour - rainStartHour - rainHours) / 3, 0, 1);
}
