import type { Site } from '../map/site.ts';
import type { World } from '../world/world.ts';
import { bearingTo } from './point.ts';

/** House rule: the signs of a great storm are plain this far ahead of its outer band. */
const SIGNS_KM = 200;

/** The bearing of the eye of a great storm whose signs have reached a site. It tells nothing of where it will go. */
export function stormBearing(world: World, site: Site, time: number): number | undefined {
  const sighting = world.storms.nearest(site, time);
  return sighting && sighting.km < sighting.state.lightKm + SIGNS_KM
    ? bearingTo(site, sighting.state)
    : undefined;
}
