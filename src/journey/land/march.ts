/** A party's orders, checked and resolved once. The paces are house rules, after the old games' 24 miles a day. */
import { InputError, quote } from '../../core/errors.ts';
import { keyOf } from '../../core/hash.ts';
import { memo } from '../../core/lists.ts';
import { kmBetween, type Point } from '../../core/plane.ts';
import { KM_PER_MILE } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import { type Terrain, terrainNamed } from '../../map/terrain.ts';
import type { World } from '../../world/world.ts';
import { tickOfDayAt } from '../clock.ts';
import { type Course, MapCourse, straightCourse } from '../course.ts';
import type { Mark } from '../itinerary.ts';
import { centreOf, pointAt } from '../point.ts';
import { type Load, type Mode, type PartyOrder, type PartySpec, USUAL_PARTY } from './spec.ts';

const MILES_PER_DAY: Readonly<Record<Mode, number>> = { foot: 24, mounted: 36, wagon: 18 };
const LOAD_SHARE: Readonly<Record<Load, number>> = { light: 1, laden: 0.75, heavy: 0.5 };
const USUAL_SIZE = 4;

export interface March {
  /** Keys its dice. */
  readonly key: number;
  readonly marks: readonly Mark[];
  readonly order: PartyOrder;
  readonly size: number;
  /** They march in the middle half of the day, as the effects reckon it. */
  readonly ticks: { readonly dawn: number; readonly noon: number; readonly dusk: number };
  /** Whose weather they have. With no map, that of the nearest place. */
  siteAt(point: Point): Site;
  terrainAt(point: Point): Terrain;
  /** A day's march in fair weather. */
  kmPerDay(terrain: Terrain): number;
  courseTo(mark: Mark): Course;
}

/** @throws InputError if no party could stand there. */
export function checkFooting({ geography: { map } }: World, { hex, name }: Mark): void {
  if (map && hex !== undefined && map.terrainOf(hex).pace === 0)
    throw new InputError(
      `${quote(name)} is ${map.terrainOf(hex).name}, where a party cannot walk. Choose a hex on land, or go by sea with: weatherglass voyage`,
    );
}

export function planMarch(world: World, id: string, marks: readonly Mark[], spec: PartySpec): March {
  const {
    mode = USUAL_PARTY.mode,
    load = USUAL_PARTY.load,
    order = USUAL_PARTY.order,
    size = USUAL_SIZE,
  } = spec;
  const { geography, calendar } = world;
  const { map } = geography;
  const openKm = (spec.kmPerDay ?? MILES_PER_DAY[mode] * KM_PER_MILE) * LOAD_SHARE[load];
  // Bad ground tells twice on wheels.
  const kmPerDay = ({ pace }: Terrain) => openKm * (mode === 'wagon' && pace < 1 ? pace * pace : pace);
  const hoursPerKm = (terrain: Terrain) => calendar.hoursPerDay / kmPerDay(terrain);
  const places = [geography.home, ...geography.places];
  const siteAt = (point: Point) =>
    map
      ? geography.siteAt(point.xKm, point.yKm)
      : places.reduce((best, site) => (kmBetween(point, site) < kmBetween(point, best) ? site : best));
  const unmapped = memo((name: string) => terrainNamed(spec.terrain ?? (name === 'sea' ? 'plains' : name)));
  const terrainAt = (point: Point) =>
    map ? map.terrainOf(map.nearestHex(point.xKm, point.yKm)) : unmapped(siteAt(point).terrain);

  const courseTo = memo(({ hex, xKm, yKm }: Mark): Course => {
    if (!map || hex === undefined)
      return straightCourse(pointAt(xKm, yKm), (from) => hoursPerKm(terrainAt(from)));
    const going = {
      passable: (each: number) => map.terrainOf(each).pace > 0,
      open: () => false,
      hoursPerKm: (each: number) => hoursPerKm(map.terrainOf(each)),
    };
    return new MapCourse(map, going, new Map([[hex, centreOf(map, hex)]]));
  });
  const tickAt = (clock: number) => tickOfDayAt(calendar, clock);
  const ticks = { dawn: tickAt(6), noon: tickAt(12), dusk: tickAt(18) };
  return { key: keyOf(`party:${id}`), marks, order, size, ticks, siteAt, terrainAt, kmPerDay, courseTo };
}
