import type { Campaign } from '../campaign/campaign.ts';
import { findName } from '../core/names.ts';
import { siteStillThere } from '../world/log.ts';
import type { World } from '../world/world.ts';

/** `--at` as a place or hex. The name of a ship or party stands for where it is now, unless a place has that name. */
export async function whereabouts(
  { campaign, world }: { readonly campaign: Campaign; readonly world: World },
  at: string | undefined,
): Promise<string | undefined> {
  const names = Object.keys({ ...campaign.ships, ...campaign.parties });
  if (at === undefined || findName(at, names) === undefined || siteStillThere(world.geography, at)) return at;
  const { chooseListed, inPlay } = await import('../campaign/travellers/roster.ts');
  const { siteText } = await import('../journey/itinerary.ts');
  return siteText(world, inPlay(campaign, world, chooseListed(campaign, at)).here());
}
