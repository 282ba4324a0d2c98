import type { OpenCampaign } from '../../campaign/campaign.ts';
import { InputError } from '../../core/errors.ts';

/**
 * A new world knows nothing yet, and the ground at each place rests on months of days. The next day played will need it
 * all, so it is worked out while the GM talks: a place at a time, so that no other call waits long.
 */
export async function getAhead(current: () => OpenCampaign | undefined): Promise<void> {
  const world = current()?.world;
  if (!world) return;
  try {
    for (const site of world.geography.followed) {
      await new Promise((resume) => setTimeout(resume));
      if (current()?.world !== world) return;
      world.day(world.today, site).toJSON();
    }
  } catch (error) {
    // The GM is told of it on asking for that day.
    if (!(error instanceof InputError)) throw error;
  }
}
