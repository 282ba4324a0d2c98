/** The prevailing wind, and the wind that blows round highs and lows. */
import { bearingOf } from '../../core/compass.ts';
import { clamp, hypot, lerp, smoothstep } from '../../core/maths.ts';
import type { Weather } from '../weather.ts';
import { PRESSURE_MIX, type Air } from './air.ts';
import { persistenceOf } from './layers.ts';

const TWO_DAY_CHANGE = Math.sqrt(2 * (1 - persistenceOf(PRESSURE_MIX, 2)));

/** The prevailing wind's strength against the weather's: trades and monsoons are steady, and westerlies are not. */
const STEADINESS = { trades: 2.2, westerlies: 0.95 };

/** The lower the pressure, the harder it blows: this is where gales come from. */
const DEEPENING = 0.16;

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
  const vigour = clamp(1 - DEEPENING * air.pressure, 0.4, 2);
  weather.windKmh = (tuning.normals.windKmh * vigour * hypot(fromEast, fromNorth)) / meanLength(steadiness);
  weather.windFromDeg = bearingOf(mirrored ? -fromEast : fromEast, fromNorth);
}

/** The mean length of a steady vector plus a unit normal one (Rice's distribution), to within 1%. */
function meanLength(steady: number): number {
  return Math.sqrt(steady * steady + 1 + 0.57 / (1 + 0.42 * steady * steady));
}
