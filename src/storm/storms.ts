/** A world's storms: the seed's, the GM's and the log's. */
import { within } from '../core/errors.ts';
import { memo, once } from '../core/lists.ts';
import type { Point } from '../core/plane.ts';
import type { Site } from '../map/site.ts';
import { basinsOf, type Basin } from './basin.ts';
import { Birth } from './birth.ts';
import { placedBirth, sower } from './births.ts';
import type { PlayedStorms, StormContext } from './context.ts';
import { Hold } from './hold.ts';
import { lineToStorm } from './line.ts';
import { seasonsOf } from './season.ts';
import { Sky } from './sky.ts';
import type { StormsSpec } from './spec.ts';
import { endsAt, formsAt, identityOf, kmFromEye, type Sighting, type Storm } from './storm.ts';
import type { Sweep } from './sweep.ts';

/** A storm's swell and its high cloud are noticed this far beyond its bands. */
export const NOTICED_KM = 1500;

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

/** More questions than a map or a ship puts to one hex. */
const OFTEN = 64;

const NO_HOLDS: readonly Hold[] = [];

/** Of the storms within reach, the one that a point is deepest in or nearest to. */
function nearestOf(
  sweeps: readonly Sweep[],
  point: Point,
  time: number,
  withinKm: number,
): Sighting | undefined {
  let found: Sighting | undefined;
  for (const sweep of sweeps) {
    const state = sweep.comesWithin(withinKm, point) ? sweep.stateAt(time) : undefined;
    if (state === undefined) continue;
    const km = kmFromEye(sweep.shape, state, point);
    if (km < state.lightKm + withinKm && (!found || km / state.lightKm < found.km / found.state.lightKm))
      found = { storm: sweep.storm, state, km };
  }
  return found;
}

function touchAny(sweeps: readonly Sweep[], point: Point): boolean {
  for (const sweep of sweeps) if (sweep.touches(point)) return true;
  return false;
}

function holdOf(sweeps: readonly Sweep[], point: Point, day: number, fromHour: number, toHour: number) {
  const sighting = nearestOf(sweeps, point, day + fromHour / 24, 0);
  return sighting && new Hold(sighting, day, fromHour, toHour);
}

/** Storms that miss the point have no say, not even in where one hold ends and the next begins. */
function holdsOf(all: readonly Sweep[], point: Point, day: number): readonly Hold[] {
  if (!touchAny(all, point)) return NO_HOLDS;
  const sweeps = all.length === 1 ? all : all.filter((sweep) => sweep.touches(point));
  const holds: Hold[] = [];
  for (let hour = 0, until = 24; hour < 24; hour = until, until = 24) {
    for (const sweep of sweeps) until = Math.min(until, sweep.stillUntil(hour));
    const hold = holdOf(sweeps, point, day, hour, until);
    if (hold) holds.push(hold);
  }
  return holds;
}

/** A basin's storms and, if the GM follows a place there, those of its played days. */
interface Skies {
  readonly sky: Sky;
  readonly asPlayed: ((day: number) => readonly Sweep[] | undefined) | undefined;
}

function skiesOf(context: StormContext, spec: StormsSpec): (basin: Basin) => Skies {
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
    const isLogged = played && geography.followed.some((site) => basinsOf(geography)(site).id === basin.id);
    return { sky, asPlayed: isLogged ? playedIn(basin, played) : undefined };
  };
}

export class Storms {
  private readonly skiesOver: (site: Site) => Skies;
  private lastSite: Site | undefined = undefined;
  private lastSkies: Skies | undefined = undefined;
  /** How often running the last site has been asked about and, once that is often, a sky of its own. */
  private asked = 0;
  private ownSky: Sky | undefined = undefined;

  constructor(context: StormContext) {
    const { spec = {} } = context;
    const skiesIn = memo(
      within(['storms'], () => skiesOf(context, spec || { perYear: 0 })),
      1000,
    );
    const basinOf = basinsOf(context.geography);
    this.skiesOver = (site) => skiesIn(basinOf(site));
  }

  /** Whether any band is over the site that day. */
  touches(site: Site, day: number): boolean {
    return touchAny(this.sweepsOver(site, day), site);
  }

  /** The parts of that day in which a band is over the site, in order. */
  holdsOn(site: Site, day: number): readonly Hold[] {
    const sweeps = this.sweepsOver(site, day);
    return sweeps.length === 0 ? NO_HOLDS : holdsOf(sweeps, site, day);
  }

  holdIn(site: Site, day: number, hour: number): Hold | undefined {
    return holdOf(this.sweepsOn(site, day), site, day, hour, hour + 1);
  }

  /** Of the storms within notice, the one that the site is deepest in or nearest to. */
  nearest(site: Site, time: number): Sighting | undefined {
    return nearestOf(this.sweepsOn(site, Math.floor(time)), site, time, NOTICED_KM);
  }

  /** The storms alive that day around the site. On a map, these are all of the map's. */
  on(site: Site, day: number): Storm[] {
    return this.sweepsOn(site, day).map(({ storm }) => storm);
  }

  /** Those alive on any of these days, both included, in the order in which they form. */
  between(site: Site, fromDay: number, toDay: number): Storm[] {
    // A storm that is still blowing is in the log and in the seed's world. The later day has its whole track.
    const found = new Map<string, Storm>();
    for (let day = fromDay; day <= toDay; day++)
      for (const storm of this.on(site, day)) found.set(identityOf(storm), storm);
    return [...found.values()].sort((a, b) => formsAt(a) - formsAt(b));
  }

  private sweepsOn(site: Site, day: number): readonly Sweep[] {
    const { sky, asPlayed } = this.skiesAt(site);
    return asPlayed?.(day) ?? sky.sweepsOn(day);
  }

  /** Like `sweepsOn`, but it may leave out those that do not touch the site. */
  private sweepsOver(site: Site, day: number): readonly Sweep[] {
    const { sky, asPlayed } = this.skiesAt(site);
    if (this.ownSky === undefined && ++this.asked > OFTEN) this.ownSky = sky.narrowedTo(site);
    return asPlayed?.(day) ?? (this.ownSky ?? sky).sweepsOn(day);
  }

  private skiesAt(site: Site): Skies {
    if (site === this.lastSite && this.lastSkies !== undefined) return this.lastSkies;
    this.lastSite = site;
    this.asked = 0;
    this.ownSky = undefined;
    return (this.lastSkies = this.skiesOver(site));
  }
}
