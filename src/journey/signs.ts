import type { Point } from '../core/plane.ts';
import type { Site } from '../map/site.ts';
import type { World } from '../world/world.ts';
import { turnBetween } from '../core/compass.ts';
import { bearingTo } from './point.ts';
import type { TravellerState } from './traveller.ts';

interface Lookout {
  readonly state: TravellerState;
  readonly world: World;
  readonly site: Site;
  readonly time: number;
}

/** House rule: the signs of a great storm are plain this far beyond its outer band, and are not gone until the second. */
const SIGNS_KM = 200;
const CLEAR_KM = 350;
/** A course that passes within this angle of a storm's eye leads into it. */
const INTO_STORM_DEG = 75;

/** The bearing of the eye of a great storm whose signs have reached a traveller. It tells nothing of where it will go. */
export function stormBearing({ state, world, site, time }: Lookout): number | undefined {
  const sighting = world.storms.nearest(site, time);
  if (!sighting) return undefined;
  const beyondKm = sighting.km - sighting.state.lightKm;
  return beyondKm < (state.told.includes('storm') ? CLEAR_KM : SIGNS_KM)
    ? bearingTo(state, sighting.state)
    : undefined;
}

export const leadsIntoStorm = (from: Point, to: Point, eyeDeg: number): boolean =>
  Math.abs(turnBetween(eyeDeg, bearingTo(from, to))) <= INTO_STORM_DEG;
