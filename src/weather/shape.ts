import { turnBetween } from '../core/compass.ts';
import { at, times } from '../core/lists.ts';
import { clamp, lerp, mod, round, round1 } from '../core/maths.ts';
import { finish } from './finish.ts';
import { instantOver, roundInstant } from './hours.ts';
import { humiditySwing, RAIN_CLOUD_PCT, RAIN_HUMIDITY_PCT, settle } from './instant.ts';
import { nearnessOfRain } from './rainfall.ts';
import type { DayShape, Instant, Midnight, Precipitation, Span, Weather } from './weather.ts';
import { PRECIPITATIONS } from './weather.ts';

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
    temperatureC: round1(leastC <= mostC ? clamp(cooledC, leastC, mostC) : (leastC + mostC) / 2),
    humidityPct: round(Math.max(humidityPct, lerp(humidityPct, RAIN_HUMIDITY_PCT, rain))),
    cloudPct: round(Math.max(cloudPct, lerp(cloudPct, RAIN_CLOUD_PCT, rain))),
    windKmh: round(windKmh / 2),
    windFromDeg: mod(round(before.windFromDeg + (turnDeg * after.windKmh) / Math.max(1, windKmh)), 360),
    pressureHpa: round1((before.pressureHpa + after.pressureHpa) / 2),
  };
}

/**
 * Changes a day hour by hour, for storms and for pins on hours. Each hour becomes a full span, and the day's values
 * follow them. Hours that `change` leaves alone stay as they were.
 */
export function bake(shape: DayShape, change: (instant: Instant, hour: number) => Instant): DayShape {
  const before = times(24, (hour) => instantOver(shape, hour, hour + 1));
  const spans = before.map((instant, hour) => {
    const span = spanOf(change(spanOf(instant, hour), hour), hour);
    if (span.windKmh !== instant.windKmh && span.gustKmh === instant.gustKmh) span.gustKmh = 0;
    settle(span, span.precipitationMmPerHour > 0);
    return roundInstant(span);
  });
  return { ...shape, weather: dayAfter(shape.weather, before, spans), spans };
}

/** Field by field, which is several times quicker than a spread. */
function spanOf(instant: Instant, hour: number): Instant & Span {
  return {
    fromHour: hour,
    toHour: hour + 1,
    temperatureC: instant.temperatureC,
    humidityPct: instant.humidityPct,
    cloudPct: instant.cloudPct,
    precipitation: instant.precipitation,
    precipitationMmPerHour: round1(instant.precipitationMmPerHour),
    windKmh: instant.windKmh,
    windFromDeg: instant.windFromDeg,
    gustKmh: instant.gustKmh,
    pressureHpa: instant.pressureHpa,
    thunder: instant.thunder,
    murk: instant.murk,
    storm: instant.storm,
  };
}

const DOWNPOUR_MM_PER_HOUR = 8;

/** Means move by as much as the hours' means did, so a day whose hours are unchanged is unchanged too. */
function dayAfter(weather: Weather, before: readonly Instant[], after: readonly Instant[]): Weather {
  const day = {
    ...weather,
    highC: -Infinity,
    lowC: Infinity,
    precipitationMm: 0,
    rainHours: 0,
    rainStartHour: 0,
  };
  let rainChanged = false;
  let strongestKmh = 0;
  for (let hour = 0; hour < 24; hour++) {
    const was = at(before, hour);
    const now = at(after, hour);
    day.highC = Math.max(day.highC, now.temperatureC);
    day.lowC = Math.min(day.lowC, now.temperatureC);
    day.precipitationMm += now.precipitationMmPerHour;
    day.humidityPct += (now.humidityPct - was.humidityPct) / 24;
    day.cloudPct += (now.cloudPct - was.cloudPct) / 24;
    day.windKmh += (now.windKmh - was.windKmh) / 24;
    day.pressureHpa += (now.pressureHpa - was.pressureHpa) / 24;
    rainChanged ||=
      now.precipitationMmPerHour !== was.precipitationMmPerHour || now.precipitation !== was.precipitation;
    // The day's wind is from wherever a changed wind blew hardest.
    if (now.windKmh >= strongestKmh) {
      strongestKmh = now.windKmh;
      day.windFromDeg = now.windFromDeg === was.windFromDeg ? weather.windFromDeg : now.windFromDeg;
    }
  }
  if (rainChanged) {
    day.precipitation = chiefPrecipitation(after);
    day.rainForm = after.some((hour) => hour.precipitationMmPerHour >= DOWNPOUR_MM_PER_HOUR)
      ? 'downpour'
      : 'steady';
  }
  if (after.some((hour) => hour.thunder)) day.rainForm = 'thunder';
  const foggy = (hour: Instant): boolean => hour.murk === 'fog';
  day.fogUntilHour = after.slice(0, 12).some(foggy) ? after.findLastIndex(foggy) + 1 : 0;
  return finish(day);
}

/** The kind that brings the most water. */
function chiefPrecipitation(hours: readonly Instant[]): Precipitation {
  const mmOf = (kind: Precipitation): number =>
    hours.reduce((mm, hour) => (hour.precipitation === kind ? mm + hour.precipitationMmPerHour : mm), 0);
  const totals = PRECIPITATIONS.map(mmOf);
  return at(PRECIPITATIONS, totals.indexOf(Math.max(...totals)));
}
