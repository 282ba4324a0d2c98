import { turnBetween } from '../core/compass.ts';
import { clamp, lerp, mod, round, round1 } from '../core/maths.ts';
import { humiditySwing, RAIN_CLOUD_PCT, RAIN_HUMIDITY_PCT } from './instant.ts';
import { nearnessOfRain } from './rainfall.ts';
import type { DayShape, Midnight, Weather } from './weather.ts';

/** Joins a finished day to those beside it. */
export function shapeDay(
  yesterday: Weather,
  today: Weather,
  tomorrow: Weather,
  { daylightHours, onshoreDeg, spans }: Pick<DayShape, 'daylightHours' | 'onshoreDeg' | 'spans'>,
): DayShape {
  return {
    weather: today,
    opens: midnightBetween(yesterday, today),
    closes: midnightBetween(today, tomorrow),
    daylightHours,
    onshoreDeg,
    spans,
  };
}

function midnightBetween(before: Weather, after: Weather): Midnight {
  // Most of the night's cooling is done by midnight, which lies within both days' ranges if they meet.
  const leastC = Math.max(before.lowC, after.lowC);
  const mostC = Math.min(before.highC, after.highC);
  const cooledC = lerp(before.highC, after.lowC, 0.72);
  const humidityPct = (before.humidityPct + after.humidityPct + humiditySwing(after)) / 2;
  const cloudPct = (before.cloudPct + after.cloudPct) / 2;
  const rain = Math.max(nearnessOfRain(before, 24), nearnessOfRain(after, 0));
  const windKmh = before.windKmh + after.windKmh;
  const turnDeg = turnBetween(before.windFromDeg, after.windFromDeg);
  return {
    pressureHpa: round1((before.pressureHpa + after.pressureHpa) / 2),
    temperatureC: round1(leastC <= mostC ? clamp(cooledC, leastC, mostC) : (leastC + mostC) / 2),
    humidityPct: round(Math.max(humidityPct, lerp(humidityPct, RAIN_HUMIDITY_PCT, rain))),
    cloudPct: round(Math.max(cloudPct, lerp(cloudPct, RAIN_CLOUD_PCT, rain))),
    windKmh: round(windKmh / 2),
    windFromDeg: mod(round(before.windFromDeg + (turnDeg * after.windKmh) / Math.max(1, windKmh)), 360),
  };
}
