/** One word for a day or an hour, for tables and icons. */
import { HEAVY_DAY_MM } from '../climate/climate.ts';
import type { Hour, Precipitation, Weather } from '../weather/weather.ts';

export const SKY_LABELS = {
  clear: 'Clear',
  fair: 'Fair',
  cloudy: 'Cloudy',
  overcast: 'Overcast',
  fog: 'Fog',
  dust: 'Sandstorm',
  drizzle: 'Drizzle',
  showers: 'Showers',
  rain: 'Rain',
  'heavy-rain': 'Heavy rain',
  thunder: 'Thunder',
  hail: 'Hail',
  'freezing-rain': 'Freezing rain',
  sleet: 'Sleet',
  snow: 'Snow',
  'heavy-snow': 'Heavy snow',
} as const;

export type Sky = keyof typeof SKY_LABELS;

type Cover = 'clear' | 'fair' | 'cloudy' | 'overcast';

export const coverOf = (cloudPct: number): Cover =>
  cloudPct <= 15 ? 'clear' : cloudPct <= 50 ? 'fair' : cloudPct < 85 ? 'cloudy' : 'overcast';

function falling(precipitation: Exclude<Precipitation, 'none'>, heavy: boolean): Sky {
  return heavy && (precipitation === 'rain' || precipitation === 'snow')
    ? `heavy-${precipitation}`
    : precipitation;
}

export function skyOfDay(weather: Weather): Sky {
  const { precipitation, precipitationMm, rainForm, events } = weather;
  if (events.includes('sandstorm') || events.includes('dust-storm')) return 'dust';
  if (precipitation === 'none') return weather.fogUntilHour >= 10 ? 'fog' : coverOf(weather.cloudPct);
  if (precipitation === 'rain' && (rainForm === 'thunder' || rainForm === 'showers')) return rainForm;
  return falling(precipitation, precipitationMm >= HEAVY_DAY_MM);
}

export function skyOfHour({ precipitation, precipitationMm, thunder, murk, cloudPct }: Hour): Sky {
  if (thunder) return 'thunder';
  if (precipitation !== 'none')
    return falling(precipitation, precipitationMm >= (precipitation === 'snow' ? 1 : 2.5));
  return murk === 'none' ? coverOf(cloudPct) : murk;
}
