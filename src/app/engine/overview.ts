import type { OpenCampaign } from '../../campaign/campaign.ts';
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import { longDate, placeName } from '../../report/forecast/phrases.ts';

export interface PlaceOption {
  /** What `world.site` takes. */
  readonly id: string;
  readonly name: string;
  readonly port: boolean;
}

/** What every view may know of the open campaign without asking. */
export interface Overview {
  readonly text: string;
  readonly name: string;
  readonly units: Units;
  readonly today: number;
  /** Today in words. */
  readonly date: string;
  readonly hour: number;
  readonly hoursPerDay: number;
  /** Home first. */
  readonly places: readonly PlaceOption[];
  readonly hasMap: boolean;
}

const optionOf = (site: Site): PlaceOption => ({ id: site.id, name: placeName(site), port: site.port });

export function overviewOf({ text, campaign, world }: OpenCampaign): Overview {
  const { calendar, geography, today } = world;
  return {
    text,
    name: campaign.name ?? 'Unnamed campaign',
    units: campaign.units ?? 'metric',
    today,
    date: longDate(calendar, today),
    hour: campaign.hour ?? 0,
    hoursPerDay: calendar.hoursPerDay,
    places: [...new Set([geography.home, ...geography.places])].map(optionOf),
    hasMap: geography.map !== undefined,
  };
}
