/** The campaign's ships and parties. Painting can leave one where it cannot be, and the map must still be drawn. */
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { nowOf, rosterOf, travellerOf, type Section } from '../../../campaign/travellers-roster.ts';
import { InputError } from '../../../core/errors.ts';
import { memo, memoWeakly } from '../../../core/lists.ts';
import type { Track } from '../../../report/map/picture.ts';
import { travellersTracks } from '../../../report/map/travellers.ts';

export const strandedIn = memoWeakly(({ campaign, world }: OpenCampaign) =>
  rosterOf(campaign).filter((listed) => {
    try {
      travellerOf(campaign, world, listed, nowOf(campaign, world));
      return false;
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  }),
);

const tracksByDay = memoWeakly((open: OpenCampaign) => {
  const { campaign, world } = open;
  const sound = <Spec>(section: Section, specs: Record<string, Spec> = {}) =>
    Object.fromEntries(
      Object.entries(specs).filter(
        ([name]) => !strandedIn(open).some((each) => each.section === section && each.name === name),
      ),
    );
  const shown = {
    ...campaign,
    ships: sound('ships', campaign.ships),
    parties: sound('parties', campaign.parties),
  };
  return memo((day: number) => travellersTracks(shown, world, day), 100);
});

export const tracksAt = (open: OpenCampaign, time: number): Track[] =>
  tracksByDay(open)(Math.min(Math.floor(time), open.world.today));
