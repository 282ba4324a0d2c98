import type { Step } from '../core/dice.ts';
import type { Site } from '../map/site.ts';
import type { OwnRoll } from '../weather/system.ts';
import type { OpenCampaign } from './campaign.ts';
import { edit } from './edit.ts';
import { withRows } from './play.ts';

/** Makes the GM's own dice today's weather throughout a site's region, carrying on from their roll of yesterday. */
export function rollToday(
  { text, campaign, world }: OpenCampaign,
  site: Site,
  dice: Omit<OwnRoll, 'memory'>,
): { text: string; steps: readonly Step[] } {
  const { layers, today } = world;
  const { region } = site;
  const own = { ...dice, memory: layers.log.rolled(region, today - 1)?.memory };
  const { steps, ...worked } = layers.systemOf(region).work(site, today, own, campaign.units);
  const elsewhere = layers.log.rolls.on(today).filter((row) => row.region !== region.key);
  const rows = [...elsewhere, { ...worked, own, region: region.key, system: region.system }];
  return { text: edit(text, withRows(layers.log.rolls, new Map([[today, rows]]))), steps };
}
