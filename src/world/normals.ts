import type { Normals } from '../climate/climate.ts';
import type { Site } from '../map/site.ts';
import { coolingByHeightC } from '../weather/height.ts';

/** What is usual at a site's own height. */
export function normalsAtHeight(site: Site, seasonPhase: number): Normals {
  const normals = site.climate.normalsAt(seasonPhase);
  const coolingC = coolingByHeightC(site);
  return coolingC === 0
    ? normals
    : { ...normals, highC: normals.highC - coolingC, lowC: normals.lowC - coolingC };
}
