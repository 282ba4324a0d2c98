import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { almanacHtml } from '../../../report/almanac/almanac.ts';
import { periodOf } from '../../../report/almanac/period.ts';
import { placeName } from '../../../report/forecast/phrases.ts';

/** Something to print or save. */
export interface Paper {
  readonly kind: 'almanac' | 'sheet' | 'obsidian' | 'foundry' | 'csv';
  readonly place: string | undefined;
  /** A day in the period. */
  readonly day: number;
  readonly period: 'month' | 'season' | 'year';
  readonly players: boolean;
}

export function write({ campaign, world }: OpenCampaign, { place, day, period, players }: Paper) {
  const site = world.site(place);
  const name = `${placeName(site)} ${periodOf(world.calendar, site.latitudeDeg, day, period).title}`;
  return {
    name,
    extension: 'html',
    content: almanacHtml(world, { site, day, period, players, units: campaign.units }),
  };
}
