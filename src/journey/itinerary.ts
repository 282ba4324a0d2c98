/** Where a journey starts and ends, with a map or without. */
import type { Point } from '../core/plane.ts';
import { cosDeg, sinDeg } from '../core/portable.ts';
import { InputError, quote, within } from '../core/errors.ts';
import { round1 } from '../core/maths.ts';
import { OFF_MAP } from '../map/grid.ts';
import type { Site } from '../map/site.ts';
import type { World } from '../world/world.ts';
import { pointAt } from './point.ts';
import type { TravellerSpec } from './spec.ts';

/** Somewhere to make for: a site or, with no map, a bare position. */
export type Mark = Pick<Site, 'id' | 'name' | 'xKm' | 'yKm' | 'hex' | 'charted' | 'atSea' | 'port'>;

/** The way that a traveller means to take, and the time that it usually needs. */
export interface Route {
  readonly points: readonly Point[];
  readonly hours: number;
}

const POSITION = /^(\d+\.?\d*) ?km (east|west),? (\d+\.?\d*) ?km (north|south)$/i;

/** `120 km west, 35.5 km north`, counted from home. */
function positionText({ geography: { home } }: World, { xKm, yKm }: Point): string {
  const [eastKm, northKm] = [round1(xKm - home.xKm), round1(yKm - home.yKm)];
  return `${Math.abs(eastKm)} km ${eastKm < 0 ? 'west' : 'east'}, ${Math.abs(northKm)} km ${northKm < 0 ? 'south' : 'north'}`;
}

/** A place, a hex or, with no map, a position. */
export function markOf(world: World, text: string): Mark {
  const { map, home } = world.geography;
  const [, acrossKm, across = '', upKm, up = ''] = POSITION.exec(text.trim()) ?? [];
  if (map || acrossKm === undefined) {
    const site = world.site(text);
    if (map && site.hex === undefined)
      throw new InputError(`${quote(site.name)} is not on the map. Give it a hex.`);
    return site;
  }
  const xKm = home.xKm + Number(acrossKm) * (/west/i.test(across) ? -1 : 1);
  const yKm = home.yKm + Number(upKm) * (/south/i.test(up) ? -1 : 1);
  return {
    id: text,
    name: 'the mark',
    ...pointAt(xKm, yKm),
    hex: undefined,
    charted: true,
    atSea: true,
    port: false,
  };
}

/** What `markOf` reads as the hex, or the position, of a point. */
export function pointText(world: World, point: Point): string {
  const { map } = world.geography;
  return map ? map.label(map.nearestHex(point.xKm, point.yKm)) : positionText(world, point);
}

/** What `markOf` reads as a site. */
export function siteText(world: World, site: Site): string {
  if (world.geography.places.includes(site)) return site.name;
  return site.hex === undefined ? site.id : pointText(world, site);
}

/** The hex or position that lies a distance away on a bearing. */
export function textBeyond(world: World, from: Point, km: number, bearingDeg: number): string {
  const point = pointAt(from.xKm + km * sinDeg(bearingDeg), from.yKm + km * cosDeg(bearingDeg));
  if (world.geography.map?.hexAt(point.xKm, point.yKm) === OFF_MAP)
    throw new InputError(
      'that distance and heading lead off the map. Give a shorter distance, or a place to go to.',
    );
  return pointText(world, point);
}

/** The start, and then the waypoints and the destination. `check` refuses one that does not suit the traveller. */
export function itineraryOf(world: World, spec: TravellerSpec, check: (mark: Mark) => void) {
  const { at, via = [], to } = spec;
  if (to === undefined && via.length > 0)
    throw new InputError('there are waypoints but no destination. Add "to".', ['via']);
  const read = (text: string, positioned: boolean) => {
    const mark = markOf(world, text);
    if (positioned && !mark.charted)
      throw new InputError(
        `${quote(mark.name)} has no position. Give it eastKm and northKm, or go by a distance and heading (--distance, --heading).`,
      );
    check(mark);
    return mark;
  };
  const marks = via.map((text, index) => within(['via', index], () => read(text, true)));
  if (to !== undefined) marks.push(within(['to'], () => read(to, true)));
  const start = within(['at'], () => read(at, to !== undefined && !POSITION.test(to)));
  return { start, marks };
}

/** What is left of a traveller's orders once it has passed some of its marks. */
export function ordersLeft(
  { to, via = [] }: TravellerSpec,
  passed: number,
): Pick<TravellerSpec, 'to' | 'via'> {
  return {
    to: passed > via.length ? undefined : to,
    via: passed < via.length ? via.slice(passed) : undefined,
  };
}
