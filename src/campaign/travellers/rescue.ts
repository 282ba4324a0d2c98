/** A change of the map can leave a ship on dry land, or a party with no way to go. Play must still go on. */
import { InputError } from '../../core/errors.ts';
import { times } from '../../core/lists.ts';
import type { AnySpec } from '../../journey/set-out.ts';
import type { HexMap } from '../../map/hex-map.ts';
import { siteStillThere } from '../../world/log.ts';
import { createWorld, type World } from '../../world/world.ts';
import { readCampaign, type Campaign } from '../campaign.ts';
import { edit } from '../edit.ts';
import { Source } from '../source.ts';
import { changesTo, inPlay, rosterOf, type Listed } from './roster.ts';

function canPlay(campaign: Campaign, world: World, listed: Listed): boolean {
  try {
    inPlay(campaign, world, listed);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The label of the nearest hex of land, or of water, if the map has any. */
export function nearestOn(map: HexMap, from: number, ground: 'land' | 'water'): string | undefined {
  const fitting = times(map.count, (hex) => hex).filter((hex) => map.isWater(hex) === (ground === 'water'));
  const nearer = (a: number, b: number) => (map.distanceKm(from, b) < map.distanceKm(from, a) ? b : a);
  return fitting.length > 0 ? map.label(fitting.reduce(nearer)) : undefined;
}

/** The nearest hex that a ship can float in, or a party stand on. */
function refugeOf({ geography }: World, { section, spec }: Listed): string | undefined {
  const { map, home } = geography;
  if (!map) return undefined;
  const from = siteStillThere(geography, spec.at)?.hex ?? home.hex ?? 0;
  return nearestOn(map, from, section === 'ships' ? 'water' : 'land');
}

/** The least that lets it play again: giving up its destination, a move, or both. */
function mended(campaign: Campaign, world: World, listed: Listed): AnySpec {
  const { name, section, spec } = listed;
  const still = { to: undefined, via: undefined };
  const moved = { at: refugeOf(world, listed) ?? spec.at, reckoning: undefined };
  const mend = [still, moved, { ...moved, ...still }]
    .map((changes) => ({ ...spec, ...changes }))
    .find((each) => canPlay(campaign, world, { ...listed, spec: each }));
  if (mend) return mend;
  throw new InputError(
    `that would leave no ${section === 'ships' ? 'water' : 'land'} for ${name}. Take it out of the campaign first.`,
  );
}

/** The text with every ship and party able to play on, and a sentence for each that had to be changed. */
export function rescued(text: string): { text: string; notes: string[] } {
  const campaign = readCampaign(new Source(text));
  const world = createWorld(campaign);
  const mends = rosterOf(campaign)
    .filter((listed) => !canPlay(campaign, world, listed))
    .map((listed) => ({ listed, spec: mended(campaign, world, listed) }));
  const notes = mends.flatMap(({ listed: { name, spec: old }, spec }) => [
    ...(spec.at === old.at ? [] : [`${name} has been moved to hex ${spec.at}.`]),
    ...(spec.to === old.to ? [] : [`${name} can no longer reach ${old.to ?? ''}, and waits for orders.`]),
  ]);
  const changes = mends.flatMap(({ listed, spec }) => changesTo(listed, spec));
  return { text: changes.length > 0 ? edit(text, ...changes) : text, notes };
}
