import { BUILT_IN, CALENDAR_IDS } from '../../../calendar/built-in.ts';
import { resolveCalendar } from '../../../calendar/resolve.ts';
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import type { NewCampaign } from '../../../campaign/new.ts';
import { searchPresets } from '../../../climate/presets/search.ts';

export function choices() {
  return {
    climates: searchPresets().map(({ id, name, description }) => ({ id, name: `${name}: ${description}` })),
    calendars: CALENDAR_IDS.map((id) => {
      const calendar = resolveCalendar(id);
      return { id, name: BUILT_IN[id].name, firstDate: calendar.written(calendar.firstDay) };
    }),
  };
}

export const create = async (_: OpenCampaign, options: NewCampaign) =>
  (await import('../../../campaign/new.ts')).newCampaign(options);
