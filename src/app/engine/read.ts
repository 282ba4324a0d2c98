import { openCampaign, readCampaign, type OpenCampaign } from '../../campaign/campaign.ts';
import { Source } from '../../campaign/source.ts';
import { createWorld } from '../../world/world.ts';
import { reworded } from './refusal.ts';

/** A mistake is placed by its line if there is a file, or else by the boxes of a form. */
export function read(text: string, fileName: string | undefined): OpenCampaign {
  if (fileName !== undefined) return openCampaign(text, fileName);
  try {
    const campaign = readCampaign(new Source(text));
    return { text, campaign, world: createWorld(campaign) };
  } catch (error) {
    throw reworded(error);
  }
}
