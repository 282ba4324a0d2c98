/** A world's storms. Any day's are found from the few blocks of births around it, with no replay. */
import { within } from '../core/errors.ts';
import { memo, times } from '../core/lists.ts';
import type { Site } from '../map/site.ts';
import type { Instant } from '../weather/weather.ts';
import { basinsOf, type Basin } from './basin.ts';
import { BLOCK_DAYS, placedBirth, sower, type Birth } from './births.ts';
import type { StormContext } from './context.ts';
import { disturbed } from './disturb.ts';
import { lineToStorm } from './line.ts';
import { MOST_DAYS_AFTER, MOST_DAYS_BEFORE, MOST_PLACED_DAYS } from './plan.ts';
import { seasonsOf } from './season.ts';
import type { StormsSpec } from './spec.ts';
import { endsAt, formsAt, identityOf, kmFromEye, type Storm, type StormState } from './storm.ts';
import { Sweep } from './sweep.ts';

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

type Days = readonly (readonly Sweep[] | undefined)[];

const NONE: readonly never[] = [];
const BLOCKS_KEPT = 256;

function readLogged(lines: readonly string[]): Storm[] {
  const storms = lines.flatMap((line, row) =>
    line.trim() ? [within(['log', 'storms', row], () => lineToStorm(line))] : [],
  );
  return [...new Map(storms.map((storm) => [identityOf(storm), storm])).values()];
}

function daysOf(storms: readonly Storm[], firstDay: number): Days {
  if (storms.length === 0) return NONE;
  const days = times(BLOCK_DAYS, (): Sweep[] | undefined => undefined);
  for (const storm of storms) {
    const endDay = Math.min(endsAt(storm), firstDay + BLOCK_DAYS);
    for (let day = Math.max(Math.floor(formsAt(storm)), firstDay); day < endDay; day++)
      (days[day - firstDay] ??= []).push(new Sweep(storm, day));
  }
  return days;
}

/** Gives each basin's days, a block at a time. */
function blocksOf(context: StormContext, spec: StormsSpec): (basin: Basin) => (block: number) => Days {
  const { calendar, geography } = context;
  const seasonAt = seasonsOf(spec, calendar);
  const placed = (spec.placed ?? []).map((each, index) =>
    within(['placed', index], () => placedBirth(context, spec, each)),
  );
  let logged: Storm[] | undefined;

  return (basin) => {
    const sowers = basin.cells
      .filter(({ site }) => (spec.perYear ?? site.climate.storms.perYear) > 0)
      .map((cell) => sower(context, spec, basin, cell, seasonAt(cell.site)));
    const birthsIn = memo((block: number) => {
      const births: Birth[] = [];
      for (const sow of sowers) sow(block, births);
      return births;
    }, BLOCKS_KEPT);
    const own = placed.filter((birth) => birth.basin.id === basin.id);
    // The log has no storms of waters that the GM does not follow.
    const followed =
      context.played && geography.followed.some((site) => basinsOf(geography)(site).id === basin.id);
    const played = followed ? context.played : undefined;
    if (sowers.length + own.length === 0 && !played) return () => NONE;

    return memo((block: number) => {
      const firstDay = block * BLOCK_DAYS;
      const storms: Storm[] = [];
      const gather = (births: readonly Birth[], daysAfter: number) => {
        for (const birth of births) {
          if (birth.day < firstDay - daysAfter - 1 || birth.day > firstDay + BLOCK_DAYS + MOST_DAYS_BEFORE)
            continue;
          const storm = birth.storm();
          if (storm) storms.push(storm);
        }
      };
      for (let near = block - 1; near <= block + 1; near++) gather(birthsIn(near), MOST_DAYS_AFTER);
      gather(own, MOST_PLACED_DAYS);
      const days = daysOf(storms, firstDay);
      if (!played) return days;

      const covered = times(BLOCK_DAYS, (index) => played.covers(firstDay + index));
      if (!covered.includes(true)) return days;
      logged ??= readLogged(played.lines);
      const asPlayed = daysOf(
        logged.filter((storm) => storm.basin === basin.id),
        firstDay,
      );
      return covered.map((wasPlayed, index) => (wasPlayed ? asPlayed : days)[index]);
    }, BLOCKS_KEPT);
  };
}

export function createStorms(context: StormContext): Storms {
  const { spec = {} } = context;
  const blocksIn = memo(
    within(['storms'], () => blocksOf(context, spec || { perYear: 0 })),
    1000,
  );
  const basinOf = basinsOf(context.geography);

  // Days are mostly asked for in order at one site, or at every hex of one day, so the last block is kept to hand.
  let lastSite: Site | undefined;
  let lastBasin: Basin | undefined;
  let blocks: (block: number) => Days = () => NONE;
  let firstDay = NaN;
  let days: Days = NONE;

  function sweepsOn(site: Site, day: number): readonly Sweep[] {
    if (site !== lastSite) {
      const basin = basinOf(site);
      if (basin !== lastBasin) [blocks, lastBasin, firstDay] = [blocksIn(basin), basin, NaN];
      lastSite = site;
    }
    if (!(day >= firstDay && day < firstDay + BLOCK_DAYS)) {
      const block = Math.floor(day / BLOCK_DAYS);
      days = blocks(block);
      firstDay = block * BLOCK_DAYS;
    }
    return days === NONE ? NONE : (days[day - firstDay] ?? NONE);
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
      for (const sweep of sweepsOn(site, day)) if (sweep.touches(site)) return true;
      return false;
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
