import { openCampaign, readCampaign, type OpenCampaign } from '../../campaign/campaign.ts';
import { campaignWorld } from '../../campaign/campaign-world.ts';
import { Source } from '../../campaign/source.ts';
import { InputError } from '../../core/errors.ts';
import { reworded, withoutCommands } from './refusal.ts';

/** A mistake is placed by its line if there is a file, or else by the boxes of a form. */
export function read(text: string, fileName: string | undefined): OpenCampaign {
  try {
    if (fileName !== undefined) return openCampaign(text, fileName);
    const campaign = readCampaign(new Source(text));
    return { text, campaign, world: campaignWorld(campaign) };
  } catch (error) {
    if (fileName === undefined || !(error instanceof InputError)) throw reworded(error);
    throw new InputError(withoutCommands(error.message));
  }
}
