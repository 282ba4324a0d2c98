import { clamp, lerp, mod, round, round1 } from '../core/maths.ts';
import { precipitationAt, WARMEST_SNOW_C } from './precipitation.ts';
import type { Weather } from './weather.ts';

export const LEAST_WET_CLOUD_PCT = 40;
export const DOWNPOUR_MM_PER_HOUR = 8;

/** Rounds a day, makes it agree with itself, and chooses rain or snow. In place; a second call changes nothing. */
export function finish(weather: Weather): Weather {
  const { highC, lowC, windKmh, precipitationMm } = weather;
  weather.highC = round1(highC);
  weather.lowC = round1(lowC < highC ? lowC : highC);
  weather.humidityPct = round1(clamp(weather.humidityPct, 0, 100));
  weather.cloudPct = round(clamp(weather.cloudPct, 0, 100));
  weather.windKmh = windKmh > 0 ? round(windKmh) : 0;
  weather.windFromDeg = mod(round(weather.windFromDeg), 360);
  weather.pressureHpa = round1(weather.pressureHpa);
  weather.fogUntilHour = clamp(round(weather.fogUntilHour), 0, 24);
  weather.precipitationMm = precipitationMm > 0 ? round1(precipitationMm) : 0;
  if (weather.precipitationMm > 0) return finishWet(weather);
  weather.precipitation = 'none';
  weather.rainStartHour = 0;
  weather.rainHours = 0;
  return weather;
}

function finishWet(weather: Weather): Weather {
  if (weather.cloudPct < LEAST_WET_CLOUD_PCT) weather.cloudPct = LEAST_WET_CLOUD_PCT;
  // An hour of rain has at least 0.1 mm.
  const hours = clamp(Math.ceil(weather.rainHours), 0, 24);
  const tenths = round(weather.precipitationMm * 10);
  weather.rainHours = hours > tenths ? tenths : hours;
  weather.rainStartHour = clamp(round(weather.rainStartHour), 0, 24 - weather.rainHours);
  const { lowC } = weather;
  const kind = precipitationAt(
    weather.precipitation,
    lowC > WARMEST_SNOW_C ? lowC : temperatureInRain(weather),
  );
  weather.precipitation = kind === 'snow' && weather.highC > WARMEST_SNOW_C ? 'sleet' : kind;
  return weather;
}

/** Near the high for a short fall in the afternoon, near the low for one at night, and midway for a long one. */
function temperatureInRain({ lowC, highC, rainStartHour, rainHours }: Weather): number {
  const warmth = Math.max(0.15, 1 - Math.abs(rainStartHour + rainHours / 2 - 15) / 10);
  return lerp(lowC, highC, rainHours === 0 ? 0.45 : lerp(warmth, 0.45, rainHours / 24));
}
