import type { Precipitation } from './weather.ts';

/** Nothing frozen but hail reaches the ground above this. */
export const WARMEST_SNOW_C = 4;

/** What reaches the ground at a temperature. The kind proposed stands wherever it can. */
export function precipitationAt(proposed: Precipitation, temperatureC: number): Precipitation {
  const liquid = proposed === 'drizzle' || proposed === 'hail' ? proposed : 'rain';
  if (temperatureC > WARMEST_SNOW_C) return liquid;
  if (proposed === 'snow') return 'snow';
  if (proposed === 'sleet' && temperatureC >= -2) return 'sleet';
  if (proposed === 'freezing-rain' && temperatureC >= -10 && temperatureC <= 0.5) return 'freezing-rain';
  if (temperatureC <= 0) return 'snow';
  return temperatureC <= 1.5 ? 'sleet' : liquid;
}

/** For one hour of a day. A day of rain stays rain until it freezes, so that its hours bear out its name. */
export function precipitationInHour(proposed: Precipitation, temperatureC: number): Precipitation {
  const stands = (proposed === 'rain' || proposed === 'drizzle') && temperatureC > 0;
  return stands ? proposed : precipitationAt(proposed, temperatureC);
}
