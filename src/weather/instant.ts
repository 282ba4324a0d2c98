/** Any moment of a day, in closed form. Hours, maps and voyages all come through here. */
import { turnBetween } from '../core/compass.ts';
import { clamp, lerp, mod, round, round1, smoothstep } from '../core/maths.ts';
import { addMorningCloud, addSeaBreeze } from './coast.ts';
import { precipitationInHour } from './precipitation.ts';
import { mmBy, nearnessOfRain } from './rainfall.ts';
import type { DayShape, Instant, Precipitation, Span, Weather } from './weather.ts';

/** The least cloud and humidity while anything falls. */
export const RAIN_CLOUD_PCT = 75;
export const RAIN_HUMIDITY_PCT = 85;
const FOG_HUMIDITY_PCT = 97;

/** The hour of the low: sunrise, or the small hours where the sun does not rise or set. */
export const coldestHour = (daylightHours: number): number => clamp(round(12 - daylightHours / 2), 3, 8);

export const warmestHour = (daylightHours: number): number => (daylightHours < 11 ? 14 : 15);

/** How far humidity rises by dawn and falls by afternoon: the same water in cooler and warmer air. */
export const humiditySwing = ({ highC, lowC, humidityPct }: Weather): number =>
  Math.min(humidityPct * Math.min(0.5, 0.027 * (highC - lowC)), 100 - humidityPct);

/** The weather at an hour from 0 to 24, unrounded. */
export function instantAt(shape: DayShape, hour: number): Instant {
  const { weather, spans, onshoreDeg } = shape;
  const instant = fairInstant(shape, hour);
  if (onshoreDeg !== undefined) {
    addSeaBreeze(instant, weather, onshoreDeg, hour);
    addMorningCloud(instant, weather, hour);
  }
  if (weather.precipitationMm > 0) addRain(instant, shape, hour);
  if (hour < weather.fogUntilHour || weather.events.length > 0) addMurk(instant, shape, hour);
  for (const span of spans) if (hour >= span.fromHour && hour < span.toHour) overlay(instant, span, weather);
  settle(instant, instant.precipitationMmPerHour > 0);
  return instant;
}

/** From the opening midnight, through the dawn low and the afternoon high, to the closing midnight. */
function fairInstant(shape: DayShape, hour: number): Instant {
  const { weather } = shape;
  const { lowC, highC } = weather;
  const midnight = hour < 12 ? shape.opens : shape.closes;
  const dawn = coldestHour(shape.daylightHours);
  const afternoon = warmestHour(shape.daylightHours);
  const warmth = smoothstep(dawn, afternoon, hour);
  const night = hour < dawn ? cooling(hour / dawn) : smoothstep(afternoon, 24, hour);
  const fromNoon = Math.abs(hour - 12) / 12;
  const handover = smoothstep(0.4, 1.6, fromNoon) * 2;
  // Sunshine stirs the wind down to the ground: most where the day's range is wide, and hardly at all at sea.
  const stirring = 1 + Math.min(0.3, 0.02 * (highC - lowC)) * (2 * warmth - 1);
  const windKmh = lerp(weather.windKmh * lerp(stirring, 1, night), midnight.windKmh, handover);
  const humidityPct = weather.humidityPct + humiditySwing(weather) * (1 - 2 * warmth);
  return {
    storm: undefined,
    temperatureC: lerp(lerp(lowC, highC, warmth), clamp(midnight.temperatureC, lowC, highC), night),
    humidityPct: lerp(humidityPct, midnight.humidityPct, night),
    cloudPct: lerp(weather.cloudPct, midnight.cloudPct, handover),
    precipitation: 'none',
    precipitationMmPerHour: 0,
    windKmh,
    windFromDeg: mod(
      weather.windFromDeg + turnBetween(weather.windFromDeg, midnight.windFromDeg) * handover,
      360,
    ),
    gustKmh: 0,
    pressureHpa: lerp(weather.pressureHpa, midnight.pressureHpa, fromNoon),
    thunder: false,
    murk: 'none',
  };
}

/** Quick at midnight, and level by dawn. */
const cooling = (share: number): number => (1 - share) * (1 - share);

function addRain(instant: Instant, { weather, spans }: DayShape, hour: number): void {
  const nearness = nearnessOfRain(weather, hour);
  const overcastPct = weather.rainForm === 'showers' ? RAIN_CLOUD_PCT : 100;
  instant.cloudPct += Math.max(0, overcastPct - instant.cloudPct) * nearness;
  instant.humidityPct += Math.max(0, RAIN_HUMIDITY_PCT - instant.humidityPct) * nearness;
  // The rate holds for a half-hour, the shortest span.
  const from = Math.min(Math.floor(hour * 2) / 2, 23.5);
  const rate = 2 * (mmBy(weather, spans, from + 0.5) - mmBy(weather, spans, from));
  instant.precipitationMmPerHour = rate;
  instant.precipitation = proposedAt(weather, hour);
  instant.thunder = weather.rainForm === 'thunder' && rate * 12 >= weather.precipitationMm;
}

/** Hail comes with the first burst, and rain follows it. */
export function proposedAt(
  { precipitation, rainStartHour, rainHours }: Weather,
  hour: number,
): Precipitation {
  return precipitation === 'hail' && rainHours > 0 && hour >= rainStartHour + 1 ? 'rain' : precipitation;
}

/** A morning fog forms in the small hours, and one that lasts past noon was there at midnight. */
export const fogFromHour = ({ fogUntilHour }: Weather): number =>
  fogUntilHour < 12 ? clamp(fogUntilHour - 1, 0, 3) : 0;

function addMurk(instant: Instant, { weather, spans }: DayShape, hour: number): void {
  const { fogUntilHour, events } = weather;
  if (spans.some((span) => span.murk !== undefined)) return;
  if (hour < fogUntilHour) {
    if (hour >= fogFromHour(weather)) instant.murk = 'fog';
  } else if (hour >= 10 && hour < 19 && (events.includes('sandstorm') || events.includes('dust-storm'))) {
    if (instant.precipitationMmPerHour === 0) instant.murk = 'dust';
  }
}

/** A span's rain is already counted, with the day's. */
function overlay(instant: Instant, span: Span, { lowC, highC }: Weather): void {
  if (span.temperatureC !== undefined) instant.temperatureC = clamp(span.temperatureC, lowC, highC);
  if (span.humidityPct !== undefined) instant.humidityPct = clamp(span.humidityPct, 0, 100);
  if (span.cloudPct !== undefined) instant.cloudPct = clamp(span.cloudPct, 0, 100);
  if (span.precipitation !== undefined && span.precipitation !== 'none')
    instant.precipitation = span.precipitation;
  if (span.windKmh !== undefined) instant.windKmh = span.windKmh;
  if (span.windFromDeg !== undefined) instant.windFromDeg = span.windFromDeg;
  if (span.gustKmh !== undefined) instant.gustKmh = span.gustKmh;
  if (span.pressureHpa !== undefined) instant.pressureHpa = span.pressureHpa;
  if (span.thunder !== undefined) instant.thunder = span.thunder;
  if (span.murk !== undefined) instant.murk = span.murk;
  if (span.storm !== undefined) instant.storm = span.storm;
}

/** Makes a moment agree with itself: rain has cloud and the right kind, fog is damp, and gusts top the wind. */
export function settle(instant: Instant, wet: boolean): void {
  if (wet) {
    instant.precipitation = precipitationInHour(instant.precipitation, round1(instant.temperatureC));
    instant.cloudPct = Math.max(instant.cloudPct, RAIN_CLOUD_PCT);
    instant.humidityPct = Math.max(instant.humidityPct, RAIN_HUMIDITY_PCT);
  } else {
    instant.precipitation = 'none';
  }
  if (instant.murk === 'fog') instant.humidityPct = Math.max(instant.humidityPct, FOG_HUMIDITY_PCT);
  // Gusts run about 1.4 times the sustained wind, and a thunderstorm's downdraught adds its own.
  if (instant.gustKmh === 0 || instant.gustKmh < instant.windKmh)
    instant.gustKmh = instant.windKmh * 1.4 + (instant.thunder ? 30 : 0);
}
