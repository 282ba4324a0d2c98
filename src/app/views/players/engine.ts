/** All that leaves here is made from outlooks. */
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { times } from '../../../core/lists.ts';
import { discordMessage } from '../../../report/export/discord.ts';
import { longDate, placeName, temperaturePhrase, windPhrase } from '../../../report/forecast/phrases.ts';
import { measuresIn } from '../../../core/measures.ts';
import { shortDate } from '../../engine/glance.ts';
import type { PlayersDay, PlayersSheet } from './sheet.ts';

const DAYS_AHEAD = 6;

export function sheet({ campaign, world }: OpenCampaign, place: string | undefined): PlayersSheet {
  const { calendar, today } = world;
  const site = world.site(place);
  const measures = measuresIn(campaign.units, site.atSea);
  const dayOf = (day: number, date: string): PlayersDay => {
    const outlook = world.outlook(day, site);
    const { sky, summary } = outlook;
    return {
      date,
      sky,
      temperature: temperaturePhrase(outlook, measures),
      wind: windPhrase(outlook, measures),
      words: summary,
    };
  };
  return {
    place: placeName(site),
    today: dayOf(today, longDate(calendar, today)),
    ahead: times(DAYS_AHEAD, (index) => dayOf(today + 1 + index, shortDate(calendar, today + 1 + index))),
  };
}

export const discord = (
  { campaign, world }: OpenCampaign,
  day: number,
  place: string | undefined,
  title?: string,
): string => discordMessage(world, world.site(place), day, { units: campaign.units, title });
