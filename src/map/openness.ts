/** Exposure and fetch, from "Random Swells". Land casts shadows, so they are measured along rays. */
import { at, times } from '../core/lists.ts';
import { clamp, round, smoothstep } from '../core/maths.ts';
import { KM_PER_MILE } from '../core/units.ts';
import type { Openness } from './site.ts';

/** Both are counted in these, whatever the map's own scale. */
export const GLOBE_HEX_KM = 1200 * KM_PER_MILE;

export const MOST_FETCH = 14;

export const RAY_BEARINGS: readonly number[] = times(48, (ray) => ray * 7.5 + 2);

/** As the post rules of Cape Horn, a window this narrow lets no swell through. */
const NARROW_RAYS = 4;
/** House rule: through a window narrower than this, such as a strait, only part of the fetch counts. */
const WIDE_RAYS = 16;

/** No swell builds on less water than this. */
const LEAST_SEA_KM = 100;

export const STILL_WATER: Openness = { exposure: 0, fetch: 0 };

/** A straight coast on an ocean, such as Oregon's. */
export const OPEN_COAST: Openness = { exposure: 3, fetch: 5 };

export const OPEN_OCEAN: Openness = { exposure: 6, fetch: 6 };

/** From the open water along each of `RAY_BEARINGS`. */
export function opennessOf(openKm: readonly number[]): Openness {
  const hexes = new Float64Array(openKm).sort().map((km) => km / GLOBE_HEX_KM);
  const longest = at(hexes, hexes.length - 1 - NARROW_RAYS);
  if (longest * GLOBE_HEX_KM < LEAST_SEA_KM) return STILL_WATER;

  // A hexside is open when a whole hex of sea lies beyond it. Less than that counts by its area.
  const sides = (6 * hexes.reduce((total, length) => total + Math.min(1, length * length), 0)) / hexes.length;

  // The post settles between the commonest fetch and the longest. It counts whole hexes from the shore.
  const firstOpen = hexes.findIndex((length) => length >= Math.min(1, longest / 4));
  const usual = at(hexes, (firstOpen + hexes.length) >> 1);
  const window = smoothstep(NARROW_RAYS, WIDE_RAYS, hexes.length - firstOpen);
  return {
    exposure: clamp(Math.ceil(sides - 0.1), 1, 6),
    fetch: clamp(round((window * (usual + longest)) / 2 + 1.35), 1, MOST_FETCH),
  };
}

/** The GM's own exposure or fetch, laid over what was measured. */
export function overrule(measured: Openness | undefined, own: Partial<Openness>): Openness | undefined {
  if (own.exposure === undefined && own.fetch === undefined) return measured;
  const { exposure, fetch } = measured ?? OPEN_COAST;
  return { exposure: own.exposure ?? exposure, fetch: own.fetch ?? fetch };
}
