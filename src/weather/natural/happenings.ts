/** What follows from the rest of a day's weather: fog, and the days that earn a name. */
import { clamp, round } from '../../core/maths.ts';
import { coolingByHeightC } from '../height.ts';
import type { Weather } from '../weather.ts';
import type { Air } from './air.ts';

const BLIZZARD = ['blizzard'];
const DUST_STORM = ['dust-storm'];

/** Fog needs damp, still air that cools overnight, or that lies on a cold sea. The thicker it is, the longer it stays. */
export function fogUntilHour(
  { humidityPct, windKmh, highC, lowC, precipitationMm }: Weather,
  air: Air,
): number {
  if (precipitationMm >= 1) return 0;
  const stillness = 1 - windKmh / (air.site.atSea ? 30 : 14);
  const heat = Math.max(0, lowC - 13) / 10;
  const thickness = (humidityPct - 86) / 14 + stillness + 0.2 * air.haze - heat;
  if (thickness <= 0 || stillness < -0.2) return 0;
  return thickness > 1.1 && highC < 8 ? 24 : clamp(round(7 + 5 * thickness), 7, 12);
}

export function nameEvents(weather: Weather, { site, tuning }: Air): void {
  const { windKmh, highC, humidityPct, precipitationMm } = weather;
  const groundHighC = highC - coolingByHeightC(site);
  // By afternoon this wind gusts to about 56 km/h, the weather services' mark for a blizzard.
  if (windKmh >= 35 && precipitationMm >= 0.5 && groundHighC <= 0) weather.events = BLIZZARD;
  const parched = tuning.normals.precipitationMmPerDay < 0.7 && humidityPct < 45 && precipitationMm === 0;
  if (windKmh >= 22 && parched && groundHighC > 10 && !site.atSea) {
    weather.events = DUST_STORM;
    // Hot, bare ground sends up eddies that bring the stronger wind aloft down to it.
    weather.windKmh *= 1.6;
  }
}
