/** The ground at every site of one world. */
import type { Calendar } from '../calendar/calendar.ts';
import { memo } from '../core/lists.ts';
import {
  BARE_GROUND,
  groundOf,
  recentStores,
  yearlyStores,
  type Ground,
  type StoresOn,
} from '../effects/ground.ts';
import type { Site } from '../map/site.ts';
import type { Layers } from './layers.ts';

/** The stores at each site of another world, from which this one's recent days start. */
export type Past = (site: Site) => StoresOn;

export class Grounds {
  private readonly storesAt: Past;

  constructor(calendar: Calendar, layers: Layers, past: Past | undefined) {
    this.storesAt = memo((site: Site) => {
      const plot = { site, calendar, weatherOf: (day: number) => layers.weatherAt(site, day) };
      return past ? recentStores(plot, past(site)) : yearlyStores(plot);
    }, 32);
  }

  at(site: Site, day: number): Ground {
    return site.atSea ? BARE_GROUND : groundOf(this.storesAt(site)(day));
  }

  /** It keeps the few days that are asked for, at far more sites than it could keep whole years for. */
  asPast(): Past {
    return memo((site: Site) => memo((day: number) => this.storesAt(site)(day), 64), 1000);
  }
}
