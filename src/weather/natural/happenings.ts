/** What follows from the rest of a day's weather: fog, and the days that earn a name. */
import { clamp, round } from '../../core/maths.ts';
import { coolingByHeightC } from '../height.ts';
import { NO_EVENTS, type Weather } from '../weather.ts';
import type { Air } from './air.ts';

const BLIZZARD = ['blizzard'];
const DUST_STORM = ['dust-storm'];

/** Fog needs damp, still air that cools overnight, or that lies on a cold sea. The thicker it is, the longer it stays. */
export function fogUntilHour({ humidityPct, windKmh, highC, precipitationMm }: Weather, air: Air): number {
  if (precipitationMm >= 1) return 0;
  const stillness = 1 - windKmh / (air.site.atSea ? 30 : 14);
  const heat = Math.max(0, highC - 20) / 12;
  const thickness = (humidityPct - 86) / 14 + stillness + 0.2 * air.haze - heat;
  if (thickness <= 0 || stillness < -0.2) return 0;
  return thickness > 1.1 && highC < 8 ? 24 : clamp(round(7 + 5 * thickness), 7, 12);
}

export function eventsOf(
  { windKmh, highC, humidityPct, precipitationMm }: Weather,
  air: Air,
): readonly string[] {
  // A day's wind of 40 km/h gusts to 56, the weather services' mark for a blizzard.
  if (windKmh >= 40 && precipitationMm >= 1 && highC - coolingByHeightC(air.site) <= 0) return BLIZZARD;
  const parched = air.tuning.normals.precipitationMmPerDay < 0.7 && humidityPct < 45 && precipitationMm === 0;
  return windKmh >= 32 && parched && highC > 10 && !air.site.atSea ? DUST_STORM : NO_EVENTS;
}
