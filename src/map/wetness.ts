/** How much wetter or drier than its latitude a hex is. House rules, after the Cascades, the Andes and Hawaii. */
import { cosDeg, sinDeg } from '../core/portable.ts';
import { memo } from '../core/lists.ts';
import { smoothstep } from '../core/maths.ts';
import { OFF_MAP } from './grid.ts';
import type { HexMap } from './hex-map.ts';

const SHADOW_KM = 500;
const UPLIFT_KM = 120;
/** The rain lost close behind a high range, and gained on its windward face. */
const DEEPEST_SHADOW = 0.7;
const GREATEST_UPLIFT = 0.9;

/** `windFromDeg` gives the prevailing wind at a latitude. The result is 1 on open, level ground. */
export function createRainShadow(map: HexMap, windFromDeg: (latitudeDeg: number) => number) {
  const upwind = memo((latitudeDeg: number) => {
    const degrees = windFromDeg(latitudeDeg);
    return { east: sinDeg(degrees), north: cosDeg(degrees) };
  });
  const reachKm = Math.max(SHADOW_KM, Math.min(map.hexKm, 2 * SHADOW_KM));
  // Close steps near the hex and longer ones far off, where only a broad range still matters.
  const stepsKm: number[] = [];
  for (let km = map.hexKm; km <= reachKm; km += Math.max(map.hexKm, km / 5)) stepsKm.push(km);

  return (hex: number): number => {
    const [xKm, yKm, heightM] = [map.xKmOf(hex), map.yKmOf(hex), map.heightOf(hex)];
    const { east, north } = upwind(Math.round(map.latitudeAt(yKm)));
    let shadow = 0;
    let lowestM = heightM;
    for (const km of stepsKm) {
      const there = map.hexAt(xKm + east * km, yKm + north * km);
      if (there === OFF_MAP) break;
      const thereM = map.heightOf(there);
      shadow = Math.max(
        shadow,
        smoothstep(300, 1800, thereM - heightM) * smoothstep(1.5 * reachKm, 0, km - map.hexKm),
      );
      if (km <= Math.max(UPLIFT_KM, map.hexKm)) lowestM = Math.min(lowestM, thereM);
    }
    const uplift = smoothstep(0, 1500, heightM - lowestM) * (1 - shadow);
    return (1 - DEEPEST_SHADOW * shadow) * (1 + GREATEST_UPLIFT * uplift);
  };
}
