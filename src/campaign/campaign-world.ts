/** A campaign is opened again after every change, and few changes move its land or its places. */
import { memo } from '../core/lists.ts';
import { createGeography, type Geography } from '../map/geography.ts';
import type { GeographySpec } from '../map/spec.ts';
import type { WorldSpec } from '../world/spec.ts';
import { worldOf, type World } from '../world/world.ts';

const surveyed = memo((json: string) => createGeography(JSON.parse(json) as GeographySpec), 1);

function geographyOf({ climate, system, mirrored, home, places, map, globe }: GeographySpec): Geography {
  const parts: Record<keyof GeographySpec, unknown> = { climate, system, mirrored, home, places, map, globe };
  return surveyed(JSON.stringify(parts));
}

/** As `createWorld`, but it keeps the last campaign's geography if that is the same. */
export const campaignWorld = (campaign: WorldSpec): World => worldOf(campaign, geographyOf);
