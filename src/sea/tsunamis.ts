/** The GM's tsunamis, and when each reaches a site. */
import type { Calendar } from '../calendar/calendar.ts';
import { within } from '../core/errors.ts';
import { times } from '../core/lists.ts';
import { lerp } from '../core/maths.ts';
import { kmBetween } from '../core/plane.ts';
import type { Geography } from '../map/geography.ts';
import type { HexMap } from '../map/hex-map.ts';
import type { Site } from '../map/site.ts';
import { timeOf } from '../storm/when.ts';
import { TSUNAMI_KMH, tsunamiHeightM } from './great-waves.ts';
import type { Sea } from './sea.ts';
import type { TsunamiSpec } from './spec.ts';

export const USUAL_TSUNAMI_M = 10;

/** Half way round the Earth. */
const FURTHEST_KM = 20_000;

/** Whether land lies between two sites, other than the shores that they stand on. */
function isShadowed(map: HexMap, from: Site, to: Site): boolean {
  const steps = Math.min(Math.floor(kmBetween(from, to) / map.hexKm), 1000);
  return times(Math.max(steps - 3, 0), (step) => (step + 2) / steps).some(
    (share) => !map.isWaterAt(lerp(from.xKm, to.xKm, share), lerp(from.yKm, to.yKm, share)),
  );
}

export function createTsunamis(specs: readonly TsunamiSpec[], calendar: Calendar, geography: Geography) {
  const { map, home } = geography;
  const quakes = specs.map(({ from, heightM = USUAL_TSUNAMI_M, ...when }, index) =>
    within(['tsunamis', index], () => ({
      time: timeOf(when, calendar),
      source: from === undefined ? home : within(['from'], () => geography.site(from)),
      heightM,
    })),
  );

  /** The highest of the day. */
  return (site: Site, day: number): Sea['tsunami'] => {
    let highest: Sea['tsunami'];
    for (const { time, source, heightM: sourceM } of quakes) {
      const km = kmBetween(source, site);
      const hour = (time - day) * 24 + km / TSUNAMI_KMH + 1e-6;
      const connected = site === source || (site.charted && source.charted && km < FURTHEST_KM);
      if (hour < 0 || hour >= 24 || !connected || !site.openness?.exposure) continue;
      const shadowed = map !== undefined && isShadowed(map, source, site);
      const heightM = tsunamiHeightM(sourceM, km, { deep: site.atSea && !site.port, shadowed });
      if (heightM > (highest?.heightM ?? 0)) highest = { hour: Math.floor(hour * 100) / 100, heightM };
    }
    return highest;
  };
}
