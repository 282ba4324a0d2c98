/** What a shore does to a day. Both effects are nothing at midnight, so days still join. */
import { turnBetween } from '../core/compass.ts';
import { bearingOf, cosDeg, sinDeg } from '../core/portable.ts';
import { hypot, mod, smoothstep } from '../core/maths.ts';
import type { Instant, Weather } from './weather.ts';

/** On a warm, clear, still afternoon. The land breeze before dawn is a third of it. */
const SEA_BREEZE_KMH = 18;

const swell = (fromHour: number, peakHour: number, toHour: number, hour: number): number =>
  hour < peakHour ? smoothstep(fromHour, peakHour, hour) : smoothstep(toHour, peakHour, hour);

/** Sun-warmed land draws air in from the sea, unless cloud, cold or a strong wind prevents it. */
export function addSeaBreeze(instant: Instant, weather: Weather, onshoreDeg: number, hour: number): void {
  const onshoreKmh =
    SEA_BREEZE_KMH *
    (hour < 9 ? -swell(0, 5, 9, hour) / 3 : swell(9, 15, 22, hour)) *
    smoothstep(5, 22, weather.highC) *
    smoothstep(110, 30, weather.cloudPct) *
    smoothstep(40, 15, weather.windKmh) *
    smoothstep(0, 3, weather.windKmh);
  if (Math.abs(onshoreKmh) < 0.5) return;
  const offLandDeg = turnBetween(onshoreDeg, instant.windFromDeg);
  const alongShore = instant.windKmh * sinDeg(offLandDeg);
  const offLand = instant.windKmh * cosDeg(offLandDeg) - onshoreKmh;
  instant.windKmh = hypot(alongShore, offLand);
  instant.windFromDeg = mod(onshoreDeg + bearingOf(alongShore, offLand), 360);
}

/** Damp sea air clouds over by dawn, and the sun has burnt it off by noon. */
export function addMorningCloud(instant: Instant, weather: Weather, hour: number): void {
  const cover =
    swell(0, 6, 12, hour) * smoothstep(50, 80, weather.humidityPct) * smoothstep(0, 25, weather.cloudPct);
  instant.cloudPct += (100 - instant.cloudPct) * 0.7 * cover;
}
