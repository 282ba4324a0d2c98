import { bearingOf, cosDeg, sinDeg, turnBetween } from '../core/compass.ts';
import { times } from '../core/lists.ts';
import { clamp, lerp, mean, mod, round, round1, sum } from '../core/maths.ts';
import { finish } from './finish.ts';
import { instantOver, roundInstant } from './hours.ts';
import { humiditySwing, RAIN_CLOUD_PCT, RAIN_HUMIDITY_PCT, settle } from './instant.ts';
import { nearnessOfRain } from './rainfall.ts';
import type { DayShape, Instant, Midnight, Precipitation, Weather } from './weather.ts';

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
    const changed = change({ ...instant }, hour);
    const mm = round1(changed.precipitationMmPerHour);
    const span = { fromHour: hour, toHour: hour + 1, ...changed, precipitationMmPerHour: mm };
    if (span.windKmh !== instant.windKmh && span.gustKmh === instant.gustKmh) span.gustKmh = 0;
    settle(span, mm > 0);
    roundInstant(span);
    return span;
  });
  return { ...shape, weather: dayAfter(shape.weather, before, spans), spans };
}

/** Means move by as much as the hours' means did, so a day whose hours are unchanged is unchanged too. */
function dayAfter(weather: Weather, before: readonly Instant[], after: readonly Instant[]): Weather {
  const moved = (field: 'humidityPct' | 'cloudPct' | 'windKmh' | 'pressureHpa'): number =>
    weather[field] + mean(after.map((hour) => hour[field])) - mean(before.map((hour) => hour[field]));
  const temperatures = after.map((hour) => hour.temperatureC);
  const rates = after.map((hour) => hour.precipitationMmPerHour);
  const sameRain = before.every(
    (hour, index) =>
      hour.precipitationMmPerHour === rates[index] && hour.precipitation === after[index]?.precipitation,
  );
  const thunder = after.some((hour) => hour.thunder);
  const calmerForm =
    weather.rainForm === 'thunder' || weather.precipitationMm === 0 ? 'steady' : weather.rainForm;
  return finish({
    ...weather,
    highC: Math.max(...temperatures),
    lowC: Math.min(...temperatures),
    humidityPct: moved('humidityPct'),
    cloudPct: moved('cloudPct'),
    precipitation: sameRain ? weather.precipitation : chiefPrecipitation(after),
    precipitationMm: sum(rates),
    rainForm: thunder
      ? 'thunder'
      : sameRain
        ? weather.rainForm
        : Math.max(...rates) >= 8
          ? 'downpour'
          : calmerForm,
    rainStartHour: 0,
    rainHours: 0,
    windKmh: moved('windKmh'),
    windFromDeg: weather.windFromDeg + turnBetween(meanWindFrom(before), meanWindFrom(after)),
    pressureHpa: moved('pressureHpa'),
    fogUntilHour: after.slice(0, 12).some((hour) => hour.murk === 'fog')
      ? after.findLastIndex((hour) => hour.murk === 'fog') + 1
      : 0,
  });
}

function meanWindFrom(hours: readonly Instant[]): number {
  return bearingOf(
    sum(hours.map(({ windKmh, windFromDeg }) => windKmh * sinDeg(windFromDeg))),
    sum(hours.map(({ windKmh, windFromDeg }) => windKmh * cosDeg(windFromDeg))),
  );
}

/** The kind that brings the most water. */
function chiefPrecipitation(hours: readonly Instant[]): Precipitation {
  const mmOf = (kind: Precipitation): number =>
    sum(hours.filter((hour) => hour.precipitation === kind).map((hour) => hour.precipitationMmPerHour));
  const kinds = new Set(hours.map((hour) => hour.precipitation));
  return [...kinds].reduce((chief, kind) => (mmOf(kind) > mmOf(chief) ? kind : chief));
}
