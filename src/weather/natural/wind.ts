/** The prevailing wind, and the wind that blows round highs and lows. */
import type { Normals } from '../../climate/climate.ts';
import { bearingOf } from '../../core/portable.ts';
import { clamp, hypot, lerp, smoothstep } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';
import type { Weather } from '../weather.ts';
import type { Air } from './air.ts';
import { persistenceOf, PRESSURE_MIX } from './layers.ts';

const TWO_DAY_CHANGE = Math.sqrt(2 * (1 - persistenceOf(PRESSURE_MIX, 2)));

/** The prevailing wind's strength against the weather's: trades and monsoons are steady, and westerlies are not. */
const STEADINESS = { trades: 2.2, westerlies: 0.95 };

/** The lower the pressure, the harder it blows: this is where gales come from. At sea it blows more evenly. */
const DEEPENING = { land: 0.2, sea: 0.06 };

const ORDINARY_SEA_KMH = 23;
const GALE_KMH = 63;

export function setWind(weather: Weather, yesterday: Air, air: Air, tomorrow: Air, mirrored: boolean): void {
  const { site, tuning } = air;
  const steadiness = lerp(
    STEADINESS.trades,
    STEADINESS.westerlies,
    smoothstep(18, 36, Math.abs(site.latitudeDeg)),
  );
  // Buys Ballot's law: with the wind at your back, low pressure is to the left in the north and the right in the south.
  // A system that drifts past shows its east-west slope as a change from yesterday to tomorrow.
  const hand = site.latitudeDeg < 0 ? -1 : 1;
  const fromEast = steadiness * tuning.fromEast + hand * air.northward;
  const fromNorth =
    steadiness * tuning.fromNorth + (hand * (tomorrow.drifting - yesterday.drifting)) / TWO_DAY_CHANGE;
  const vigour = clamp(1 - (site.atSea ? DEEPENING.sea : DEEPENING.land) * air.pressure, 0.4, 2);
  const usualKmh = usualWindKmh(site, tuning.normals);
  const windKmh = (usualKmh * vigour * hypot(fromEast, fromNorth)) / meanLength(steadiness);
  // Drag grows quickly past a gale. Hurricanes are left to the storms.
  weather.windKmh = windKmh - 0.5 * Math.max(0, windKmh - Math.max(GALE_KMH, 2 * usualKmh));
  weather.windFromDeg = bearingOf(mirrored ? -fromEast : fromEast, fromNorth);
}

/** Over water, a land climate's wind is half as strong again, up to that of an ordinary sea. */
export function usualWindKmh(site: Site, normals: Normals): number {
  if (!site.atSea || site.climate.setting === 'ocean') return normals.windKmh;
  return Math.max(normals.windKmh, Math.min(1.5 * normals.windKmh, ORDINARY_SEA_KMH));
}

/** The mean length of a steady vector plus a unit normal one (Rice's distribution), to within 1%. */
function meanLength(steady: number): number {
  return Math.sqrt(steady * steady + 1 + 0.57 / (1 + 0.42 * steady * steady));
}
