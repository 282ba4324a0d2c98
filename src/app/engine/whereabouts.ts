import type { OpenCampaign } from '../../campaign/campaign.ts';
import { InputError } from '../../core/errors.ts';
import { markOf } from '../../journey/itinerary.ts';
import { siteStillThere } from '../../world/log.ts';
import type { World } from '../../world/world.ts';
import type { Whereabouts } from './overview.ts';

/** With no map, a ship is at a bare position on the open sea. */
function seaAt(world: World, position: string): string | undefined {
  try {
    const { xKm, yKm } = markOf(world, position);
    return world.geography.siteAt(xKm, yKm).id;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const whereabouts = ({ campaign, world }: OpenCampaign): Whereabouts[] =>
  (['ships', 'parties'] as const).flatMap((section) =>
    Object.entries<{ at: string }>(campaign[section] ?? {}).map(([name, { at }]) => ({
      id: `with:${name}`,
      name,
      place: siteStillThere(world.geography, at)?.id ?? (section === 'ships' ? seaAt(world, at) : undefined),
    })),
  );
