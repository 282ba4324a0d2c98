/** A world's storms: the seed's, the GM's and the log's. */
import { within } from '../core/errors.ts';
import { memo, once } from '../core/lists.ts';
import type { Site } from '../map/site.ts';
import type { Instant } from '../weather/weather.ts';
import { basinsOf, type Basin } from './basin.ts';
import { Birth } from './birth.ts';
import { placedBirth, sower } from './births.ts';
import type { PlayedStorms, StormContext } from './context.ts';
import { disturbed } from './disturb.ts';
import { lineToStorm } from './line.ts';
import { seasonsOf } from './season.ts';
import { Sky } from './sky.ts';
import type { StormsSpec } from './spec.ts';
import { endsAt, formsAt, identityOf, kmFromEye, type Storm, type StormState } from './storm.ts';
import type { Sweep } from './sweep.ts';

/** A storm's swell and its high cloud are noticed this far beyond its bands. */
export const NOTICED_KM = 1500;

/** A storm as it stands from a site. */
export interface Sighting {
  readonly storm: Storm;
  readonly state: StormState;
  /** From the eye, as `kmFromEye` counts it. */
  readonly km: number;
}

export interface Storms {
  /** Whether any band is over the site that day. */
  touches(site: Site, day: number): boolean;
  /** The instant as a storm's band changes it, or the same one if there is none. */
  disturb(site: Site, time: number, instant: Instant): Instant;
  /** Of the storms within notice, the one that the site is deepest in or nearest to. */
  nearest(site: Site, time: number): Sighting | undefined;
  /** The storms alive that day around the site. On a map, these are all of the map's. */
  on(site: Site, day: number): Storm[];
  /** Those alive on any of these days, both included, in the order in which they form. */
  between(site: Site, fromDay: number, toDay: number): Storm[];
}

type SweepsOn = (day: number) => readonly Sweep[];

/** Undefined on a day that was not played. */
function playedIn(
  basin: Basin,
  { lines, covers }: PlayedStorms,
): (day: number) => readonly Sweep[] | undefined {
  const sky = once(() => {
    const logged = lines.flatMap((line, row) =>
      line.trim() ? [within(['log', 'storms', row], () => lineToStorm(line))] : [],
    );
    const latest = new Map(logged.map((storm) => [identityOf(storm), storm]));
    const here = [...latest.values()].filter((storm) => storm.basin === basin.id);
    return new Sky(
      [],
      here.map((storm) => new Birth(Math.floor(formsAt(storm)), endsAt(storm), () => storm)),
    );
  });
  return (day) => (covers(day) ? sky().sweepsOn(day) : undefined);
}

function skiesOf(context: StormContext, spec: StormsSpec): (basin: Basin) => SweepsOn {
  const { calendar, geography, played } = context;
  const seasonAt = seasonsOf(spec, calendar);
  const placed = (spec.placed ?? []).map((each, index) =>
    within(['placed', index], () => placedBirth(context, spec, each)),
  );
  return (basin) => {
    const sky = new Sky(
      basin.cells
        .filter(({ site }) => (spec.perYear ?? site.climate.storms.perYear) > 0)
        .map((cell) => sower(context, spec, basin, cell, seasonAt(cell.site))),
      placed.filter((each) => each.basin.id === basin.id).map(({ birth }) => birth),
    );
    // The log has no storms of waters that the GM does not follow.
    const isLogged = played && geography.followed.some((site) => basinsOf(geography)(site).id === basin.id);
    if (!isLogged) return (day) => sky.sweepsOn(day);
    const asPlayed = playedIn(basin, played);
    return (day) => asPlayed(day) ?? sky.sweepsOn(day);
  };
}

export function createStorms(context: StormContext): Storms {
  const { spec = {} } = context;
  const skyOver = memo(
    within(['storms'], () => skiesOf(context, spec || { perYear: 0 })),
    1000,
  );
  const basinOf = basinsOf(context.geography);
  let lastSite: Site | undefined;
  let sky: SweepsOn = () => [];

  function sweepsOn(site: Site, day: number): readonly Sweep[] {
    if (site !== lastSite) sky = skyOver(basinOf(site));
    lastSite = site;
    return sky(day);
  }

  function nearest(site: Site, time: number, withinKm = NOTICED_KM): Sighting | undefined {
    let found: Sighting | undefined;
    for (const sweep of sweepsOn(site, Math.floor(time))) {
      const state = sweep.comesWithin(withinKm, site) && sweep.stateAt(time);
      if (!state) continue;
      const km = kmFromEye(sweep.storm.shape, state, site);
      if (km < state.lightKm + withinKm && (!found || km / state.lightKm < found.km / found.state.lightKm))
        found = { storm: sweep.storm, state, km };
    }
    return found;
  }

  const on = (site: Site, day: number) => sweepsOn(site, day).map(({ storm }) => storm);

  return {
    nearest,
    on,
    touches(site, day) {
      const sweeps = sweepsOn(site, day);
      return sweeps.length > 0 && sweeps.some((sweep) => sweep.touches(site));
    },
    disturb(site, time, instant) {
      const sighting = nearest(site, time, 0);
      return sighting ? disturbed(instant, sighting, site, time) : instant;
    },
    between(site, fromDay, toDay) {
      // A storm that is still blowing is in the log and in the seed's world. The later day has its whole track.
      const found = new Map<string, Storm>();
      for (let day = fromDay; day <= toDay; day++)
        for (const storm of on(site, day)) found.set(identityOf(storm), storm);
      return [...found.values()].sort((a, b) => formsAt(a) - formsAt(b));
    },
  };
}
