import type { OpenCampaign } from '../../campaign/campaign.ts';
import { unitsOf, type Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import { longDate, placeName } from '../../report/forecast/phrases.ts';

export interface PlaceOption {
  /** What `world.site` takes. */
  readonly id: string;
  readonly name: string;
}

/** A ship or party, which can be picked as a place is, and followed as it moves. */
export interface Whereabouts {
  readonly id: string;
  readonly name: string;
  /** Undefined for home. */
  readonly place: string | undefined;
}

/** What every view may know of the open campaign without asking. */
export interface Overview {
  readonly name: string;
  readonly units: Units;
  readonly today: number;
  /** Today in words. */
  readonly date: string;
  readonly hour: number;
  readonly hoursPerDay: number;
  /** Home, and then the rest by name. */
  readonly places: readonly PlaceOption[];
  readonly travellers: readonly Whereabouts[];
  readonly hasMap: boolean;
}

const optionOf = (site: Site): PlaceOption => ({ id: site.id, name: placeName(site) });

export function overviewOf({ campaign, world }: OpenCampaign, travellers: readonly Whereabouts[]): Overview {
  const { calendar, geography, today } = world;
  const others = geography.places.filter((site) => site !== geography.home);
  return {
    name: campaign.name ?? 'Unnamed campaign',
    units: unitsOf(campaign),
    today,
    date: longDate(calendar, today),
    hour: campaign.hour ?? 0,
    hoursPerDay: calendar.hoursPerDay,
    places: [geography.home, ...others.sort((a, b) => a.name.localeCompare(b.name))].map(optionOf),
    travellers,
    hasMap: geography.map !== undefined,
  };
}
