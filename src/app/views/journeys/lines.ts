import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { at } from '../../../core/lists.ts';
import { unitsOf } from '../../../core/units.ts';
import { isStop, type Entry } from '../../../journey/logbook.ts';
import { logTable } from '../../../report/journey/log.ts';
import { measuresIn } from '../../../core/measures.ts';

export const keeperOf = ({ campaign, world }: OpenCampaign, atSea: boolean) => ({
  calendar: world.calendar,
  atSea,
  units: unitsOf(campaign),
});

/** A log for the page, a line an entry. */
export function linesOf(open: OpenCampaign, entries: readonly Entry[], atSea: boolean) {
  const keeper = keeperOf(open, atSea);
  const { distance } = measuresIn(keeper.units, atSea);
  return logTable('', entries, keeper).rows.map(([date, hour], index) => {
    const entry = at(entries, index);
    const { where, runKm, text } = entry;
    return { date, hour, where, run: runKm ? distance.text(runKm) : '', text, stop: isStop(entry) };
  });
}

export type Line = ReturnType<typeof linesOf>[number];
