/** The sea under a storm, and the long swell that runs ahead of it. */
import { at } from '../core/lists.ts';
import { hypot, smoothstep } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import { legAt, windAtKm, type Sighting } from '../storm/storm.ts';
import { NOTICED_KM } from '../storm/storms.ts';
import { windWaves, type Waves } from './waves.ts';

/** The share of the height of its worst seas that leaves a storm as swell. */
const SWELL_SHARE = 0.4;
/** How much higher the swell is dead ahead of it, and lower astern. */
const AHEAD = 0.4;

/** Undefined outside its bands. */
export function bandWaves({ state, km }: Sighting, room: number): Waves | undefined {
  return km < state.lightKm ? windWaves(windAtKm(state, km), room) : undefined;
}

export function stormSwell({ storm, state, km }: Sighting, site: Point, time: number, room: number): Waves {
  const leg = legAt(storm, time);
  const [from, to] = [at(storm.fixes, leg), at(storm.fixes, leg + 1)];
  const [east, north] = [to.xKm - from.xKm, to.yKm - from.yKm];
  const towards =
    (east * (site.xKm - state.xKm) + north * (site.yKm - state.yKm)) / (hypot(east, north) * km + 1);
  const worst = windWaves(state.windKmh, room);
  // Its energy spreads round a widening circle, and little of it finds its way into enclosed waters.
  const spread = Math.sqrt(Math.min(state.lightKm / km, 1)) * Math.min(2 * room, 1);
  const fading = smoothstep(state.lightKm + NOTICED_KM, state.lightKm, km);
  return {
    heightM: worst.heightM * SWELL_SHARE * (1 + AHEAD * towards) * spread * fading,
    periodS: (worst.periodS + 1) * Math.min(0.5 + room, 1),
  };
}
