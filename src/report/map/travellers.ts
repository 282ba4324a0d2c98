import type { Campaign } from '../../campaign/campaign.ts';
import { playedBy } from '../../campaign/travellers/legs.ts';
import { nowOf, rosterOf, type Listed } from '../../campaign/travellers/roster.ts';
import { travellerOf } from '../../journey/set-out.ts';
import { within } from '../../core/errors.ts';
import { tickOf } from '../../journey/clock.ts';
import type { World } from '../../world/world.ts';
import type { Track } from './picture.ts';

/**
 * The way that each party and then each ship had come by a day. It ends where they were, which for today and after is
 * where they are.
 */
export function travellersTracks(campaign: Campaign, world: World, day: number): Track[] {
  function trackOf(listed: Listed): Track {
    const { name, section, id } = listed;
    const { entries, track } = playedBy(campaign, world, id);
    const atSea = section === 'ships';
    if (day < world.today) {
      const midnight = tickOf(world.calendar, { day: day + 1, hour: 0 });
      return { name, atSea, points: entries.filter(({ tick }) => tick <= midnight) };
    }
    const { state } = within([section, name], () =>
      travellerOf(campaign, world, listed, nowOf(campaign, world)),
    );
    return { name, atSea, points: [...track, { xKm: state.xKm, yKm: state.yKm }] };
  }
  const tracks = rosterOf(campaign).map(trackOf);
  return tracks.filter(({ points }) => points.length > 0).sort((a, b) => Number(a.atSea) - Number(b.atSea));
}
