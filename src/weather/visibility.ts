import { forceOf } from '../core/beaufort.ts';
import { lerp, round, round1, smoothstep } from '../core/maths.ts';
import type { Instant, Precipitation } from './weather.ts';

/** How far one sees through 1 mm an hour, in km. It shortens with the root of the rate. */
// prettier-ignore
const THROUGH_KM: Record<Precipitation, number> = {
  none: Infinity, rain: 9, hail: 6, 'freezing-rain': 6, drizzle: 3, sleet: 3, snow: 1,
};

const MURK_KM = { none: Infinity, fog: 0.2, dust: 0.3 };
const STRONG_GALE_KMH = 76;

/** How far one can see by day: through haze, whatever falls, fog, dust, and the spray of the Beaufort table. */
export function visibilityKm(instant: Instant): number {
  const { humidityPct, precipitation, precipitationMmPerHour, windKmh, murk } = instant;
  let km = lerp(40, 8, smoothstep(50, 100, humidityPct));
  if (precipitation !== 'none')
    km = Math.min(km, THROUGH_KM[precipitation] / Math.sqrt(precipitationMmPerHour));
  if (precipitation === 'snow') km *= lerp(1, 0.15, smoothstep(25, 55, windKmh));
  if (murk !== 'none') km = Math.min(km, MURK_KM[murk]);
  if (windKmh >= STRONG_GALE_KMH) km = Math.min(km, forceOf(windKmh).visibilityKm);
  return km >= 10 ? round(km) : km >= 0.1 ? round1(km) : round(km * 1000) / 1000;
}
