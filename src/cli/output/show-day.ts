import type { OpenCampaign } from '../../campaign/campaign.ts';
import { unitsOf } from '../../core/units.ts';
import type { SharedFlags } from '../flags.ts';
import { whereabouts } from '../whereabouts.ts';
import { printForecast, type Forecast } from './forecast.ts';

/** Shows what a change to the campaign has made of a day: today, unless told otherwise. */
export async function showDay(
  flags: SharedFlags,
  { campaign, world }: OpenCampaign,
  options: Partial<Pick<Forecast, 'day' | 'days' | 'hourly' | 'explain'>> = {},
): Promise<void> {
  const units = flags.units ?? unitsOf(campaign);
  await printForecast(flags, {
    world,
    site: world.site(await whereabouts({ campaign, world }, flags.at)),
    day: world.today,
    days: 1,
    units,
    ...options,
  });
}
