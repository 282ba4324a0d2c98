/** A pin on a whole day: it sets what it names, and the rest of the day follows. */
import { times } from '../core/lists.ts';
import { clamp, round, round1 } from '../core/maths.ts';
import { finish } from '../weather/finish.ts';
import { instantAt } from '../weather/instant.ts';
import type { DayShape, Instant, Midnight, Span, Weather } from '../weather/weather.ts';
import { NEEDS, pinsDry, pinsWet, type Band } from './pin-rules.ts';
import type { PinValues } from './spec.ts';

const FOG_UNTIL_HOUR = 11;
const MOST_FOG_WIND_KMH = 20;

interface Aspect {
  readonly daily: readonly (keyof Weather)[];
  readonly pinned: readonly (keyof PinValues)[];
  /** What the day's spans may no longer say, and the events that no longer hold, once this aspect is changed. */
  readonly hourly: readonly (keyof Instant)[];
  readonly events?: RegExp;
}

// prettier-ignore
const ASPECTS: readonly Aspect[] = [
  { daily: ['highC', 'lowC'],   pinned: ['highC', 'lowC'],                 hourly: ['temperatureC'], events: /^(heat-wave|cold-snap|warm-spell|blizzard)/ },
  { daily: ['precipitationMm'], pinned: ['precipitation', 'precipitationMm', 'thunder'],
    hourly: ['precipitation', 'precipitationMmPerHour', 'thunder', 'cloudPct', 'humidityPct', 'murk', 'storm'],
    events: /^(light-rain|heavy-rain|thunderstorm|blizzard|sandstorm|dust-storm)/ },
  { daily: ['windKmh'],         pinned: ['windKmh'],     hourly: ['windKmh', 'gustKmh', 'murk', 'storm'], events: /^(blizzard|sandstorm|dust-storm)/ },
  { daily: [],                  pinned: ['windFromDeg'], hourly: ['windFromDeg'] },
  { daily: [],                  pinned: ['cloudPct'],    hourly: ['cloudPct'] },
  { daily: [],                  pinned: ['humidityPct'], hourly: ['humidityPct'] },
  { daily: [],                  pinned: ['fog', 'events'], hourly: ['murk'] },
];

/** Moves the day's range as one, so that it keeps its width where it can. */
function followTemperature(weather: Weather, { highC, lowC, precipitation = 'none' }: PinValues): void {
  const [least, most] = precipitation === 'none' ? [-Infinity, Infinity] : NEEDS[precipitation].suitsC;
  const range = weather.highC - weather.lowC;
  const wantedHighC = lowC === undefined ? Math.max(weather.highC, least + range) : lowC + range;
  weather.highC = highC ?? Math.max(clamp(wantedHighC, least, most), lowC ?? -Infinity);
  weather.lowC = lowC ?? Math.min(clamp(weather.highC - range, least, most), weather.highC);
}

function followRain(weather: Weather, values: PinValues): void {
  const { precipitation = 'none', thunder } = values;
  const needs = NEEDS[precipitation === 'none' ? 'rain' : precipitation];
  const ownMm =
    precipitation === 'drizzle' || weather.precipitationMm < 1 ? needs.usualMm : weather.precipitationMm;
  const mm = values.precipitationMm ?? ownMm;
  if (mm !== weather.precipitationMm || weather.rainHours === 0) {
    weather.rainForm = mm >= 40 ? 'downpour' : 'steady';
    weather.rainHours = clamp(round(3 + mm / 2), 4, 16);
    weather.rainStartHour = 13 - weather.rainHours / 2;
  }
  if (thunder ?? precipitation === 'hail') weather.rainForm = 'thunder';
  weather.precipitation = precipitation === 'none' ? 'rain' : precipitation;
  weather.precipitationMm = mm;
  weather.cloudPct = Math.max(weather.cloudPct, 85);
  weather.humidityPct = Math.max(weather.humidityPct, 80);
}

function pinnedWeather(before: Weather, values: PinValues): Weather {
  const weather = { ...before };
  followTemperature(weather, values);
  if (pinsWet(values)) followRain(weather, values);
  else if (pinsDry(values, false)) weather.precipitationMm = 0;
  if (values.thunder === false && weather.rainForm === 'thunder') weather.rainForm = 'showers';
  if (values.fog) {
    weather.fogUntilHour = Math.max(weather.fogUntilHour, FOG_UNTIL_HOUR);
    weather.windKmh = Math.min(weather.windKmh, MOST_FOG_WIND_KMH);
    weather.humidityPct = Math.max(weather.humidityPct, 85);
  } else if (values.fog === false || (values.windKmh ?? 0) > MOST_FOG_WIND_KMH || values.cloudPct === 0) {
    weather.fogUntilHour = 0;
  }
  for (const key of ['humidityPct', 'cloudPct', 'windKmh', 'windFromDeg'] as const)
    weather[key] = values[key] ?? weather[key];
  finish(weather);
  weather.precipitation = values.precipitation ?? weather.precipitation;
  return weather;
}

/** On a day that is partly too warm or too cold for what is pinned to fall, it keeps to the hours that suit it. */
function moveRainToSuit(shape: DayShape, [least, most]: Band): void {
  const { weather } = shape;
  const suits = times(24, (hour) => round1(instantAt(shape, hour).temperatureC)).map(
    (c) => c >= least && c <= most,
  );
  if (suits.slice(weather.rainStartHour, weather.rainStartHour + weather.rainHours).every(Boolean)) return;
  const first = suits.includes(true, weather.rainStartHour)
    ? suits.indexOf(true, weather.rainStartHour)
    : suits.indexOf(true);
  if (first === -1) return;
  weather.rainStartHour = first;
  weather.rainHours = Math.min(weather.rainHours, [...suits, false].indexOf(false, first) - first);
}

/** What is pinned holds from midnight to midnight, and the nights are as much warmer or colder as the day is. */
function pinMidnight(midnight: Midnight, before: Weather, after: Weather, values: PinValues): Midnight {
  const warmerC = (after.highC + after.lowC - before.highC - before.lowC) / 2;
  return {
    temperatureC: round1(midnight.temperatureC + warmerC),
    humidityPct: values.humidityPct ?? midnight.humidityPct,
    cloudPct: values.cloudPct ?? midnight.cloudPct,
    windKmh: values.windKmh ?? midnight.windKmh,
    windFromDeg: values.windFromDeg ?? midnight.windFromDeg,
    pressureHpa: midnight.pressureHpa,
  };
}

export function pinDay(shape: DayShape, values: PinValues): DayShape {
  const weather = pinnedWeather(shape.weather, values);
  const changed = ASPECTS.filter(
    ({ daily, pinned }) =>
      pinned.some((key) => values[key] !== undefined) ||
      daily.some((key) => weather[key] !== shape.weather[key]),
  );
  const standing = weather.events.filter((event) => !changed.some(({ events }) => events?.test(event)));
  weather.events = [...new Set([...standing, ...(values.events ?? [])])];
  const unsaid = Object.fromEntries(changed.flatMap(({ hourly }) => hourly.map((key) => [key, undefined])));
  const pinned = {
    ...shape,
    weather,
    opens: pinMidnight(shape.opens, shape.weather, weather, values),
    closes: pinMidnight(shape.closes, shape.weather, weather, values),
    // A sea breeze would pull a pinned wind about.
    onshoreDeg: (values.windKmh ?? values.windFromDeg) === undefined ? shape.onshoreDeg : undefined,
    spans: shape.spans.map((span): Span => ({ ...span, ...unsaid })),
  };
  const { precipitation = 'none' } = values;
  if (precipitation !== 'none') moveRainToSuit(pinned, NEEDS[precipitation].fallsC);
  return pinned;
}
