import { beaufortOf } from '../core/beaufort.ts';
import { mod, round, round1 } from '../core/maths.ts';
import { feltTemperature } from './felt.ts';
import { coldestHour, instantAt, proposedAt, settle, warmestHour } from './instant.ts';
import { mmBetween } from './rainfall.ts';
import { visibilityKm } from './visibility.ts';
import type { DayShape, Hour, Instant } from './weather.ts';

/** Rounds a moment in place, as `finish` does a day. */
export function roundInstant<T extends Instant>(instant: T): T {
  instant.temperatureC = round1(instant.temperatureC);
  instant.humidityPct = round(instant.humidityPct);
  instant.cloudPct = round(instant.cloudPct);
  instant.windKmh = round(instant.windKmh);
  instant.windFromDeg = mod(round(instant.windFromDeg), 360);
  instant.gustKmh = round(instant.gustKmh);
  instant.pressureHpa = round1(instant.pressureHpa);
  return instant;
}

/**
 * The rounded moment that stands for part of a day: its start, or the day's high or low if it holds one. Its rate is
 * the millimetres of the whole part.
 */
export function instantOver(shape: DayShape, fromHour: number, toHour: number): Instant {
  const warmest = warmestHour(shape.daylightHours);
  const coldest = coldestHour(shape.daylightHours);
  let hour = fromHour;
  if (coldest > fromHour && coldest < toHour) hour = coldest;
  if (warmest > fromHour && warmest < toHour) hour = warmest;
  const instant = instantAt(shape, hour);
  if (shape.weather.precipitationMm > 0) {
    instant.precipitationMmPerHour = mmBetween(shape.weather, shape.spans, fromHour, toHour);
    if (instant.precipitation === 'none') instant.precipitation = proposedAt(shape.weather, hour);
    settle(instant, instant.precipitationMmPerHour > 0);
  }
  return roundInstant(instant);
}

/** A day in the calendar's own hours. */
export function hoursOf(shape: DayShape, hoursPerDay: number): Hour[] {
  const hours: Hour[] = [];
  for (let hour = 0; hour < hoursPerDay; hour++) {
    const instant = instantOver(shape, (hour * 24) / hoursPerDay, ((hour + 1) * 24) / hoursPerDay);
    hours.push({
      hour,
      temperatureC: instant.temperatureC,
      feltC: round1(feltTemperature(instant.temperatureC, instant.humidityPct, instant.windKmh)),
      humidityPct: instant.humidityPct,
      cloudPct: instant.cloudPct,
      precipitation: instant.precipitation,
      precipitationMm: instant.precipitationMmPerHour,
      windKmh: instant.windKmh,
      windFromDeg: instant.windFromDeg,
      gustKmh: instant.gustKmh,
      beaufort: beaufortOf(instant.windKmh),
      pressureHpa: instant.pressureHpa,
      visibilityKm: visibilityKm(instant),
      thunder: instant.thunder,
      murk: instant.murk,
      storm: instant.storm,
    });
  }
  return hours;
}
