/** All that a map shows at one moment, for the GM or for players. Whatever draws it is given nothing else. */
import { InputError, quote } from '../../core/errors.ts';
import { at, times } from '../../core/lists.ts';
import type { Point } from '../../core/plane.ts';
import { clock } from '../../core/text.ts';
import { LINE_PITCH, OFF_MAP, type HexGrid } from '../../map/grid.ts';
import type { Openness, Site } from '../../map/site.ts';
import type { Terrain } from '../../map/terrain.ts';
import { endsAt, formsAt, stormAt } from '../../storm/storm.ts';
import type { Storm, StormShape, StormState } from '../../storm/storm.ts';
import { visibilityKm } from '../../weather/visibility.ts';
import type { Instant } from '../../weather/weather.ts';
import type { World } from '../../world/world.ts';
import { longDate } from '../forecast/phrases.ts';
import { createSampler, mapOf, record, viewAround, type Moment, type Sampler } from './sample.ts';

export const MAP_LAYERS = [
  'terrain',
  'cloud',
  'rain',
  'wind',
  'sea',
  'storms',
  'temperature',
  'pressure',
] as const;
export type MapLayer = (typeof MAP_LAYERS)[number];

export const USUAL_LAYERS: readonly MapLayer[] = ['terrain', 'cloud', 'rain', 'wind', 'sea', 'storms'];

/** A ship's or a party's way across the map. */
export interface Track {
  readonly name: string;
  /** A ship's, and not a party's. */
  readonly atSea: boolean;
  readonly points: readonly Point[];
  readonly marks?: readonly (Point & { readonly label: string })[];
}

export interface PictureOptions {
  /** A day number plus the fraction of that day gone. */
  readonly time: number;
  /** The middle of `radius`, and where the players stand. Home by default. */
  readonly site?: Site;
  /** Show only this many hexes each way. */
  readonly radius?: number;
  /** In place of `radius`: one that is kept from hour to hour, with its own view. */
  readonly sampler?: Sampler;
  /** For a drawing too small to show every hex: see `Sampler.weatherAt`. */
  readonly strideFor?: (view: HexGrid) => number;
  readonly players?: boolean;
  readonly tracks?: readonly Track[];
}

export interface ShownStorm extends StormState {
  readonly name: string;
  readonly shape: StormShape;
  readonly clockwise: boolean;
  readonly past: readonly Point[];
  readonly ahead: readonly Point[];
  /** Where it is at this hour of the days before (negative) and after. */
  readonly days: readonly (Point & { readonly daysAhead: number })[];
}

export interface ShownPlace extends Point {
  readonly name: string;
  readonly cell: number;
  readonly port: boolean;
  readonly followed: boolean;
  /** Its own weather, which may not be its hex's. Players have this only where they stand. */
  readonly now: (() => Instant & { readonly wavesM: number }) | undefined;
}

/** A "cell" is a hex of the view. */
export interface Picture extends Moment {
  readonly title: string;
  /** `Tuesday 1 May 1492, 12:00` */
  readonly when: string;
  readonly date: string;
  readonly hour: number;
  readonly view: HexGrid;
  /** Undefined where the players cannot see. */
  readonly terrains: readonly (Terrain | undefined)[];
  readonly places: readonly ShownPlace[];
  readonly storms: readonly ShownStorm[];
  readonly tracks: readonly Track[];
  /** The players' own cell, if it is drawn for them. */
  readonly standing: number | undefined;
  /** Of the view's edges. They pass 90 on a map that runs over a pole. */
  readonly northDeg: number;
  readonly southDeg: number;
  /** NaN on land, and where it is not known. */
  wavesM(cell: number): number;
  opennessOf(cell: number): Openness | undefined;
}

/** Clouds stand high, so they are seen this many times as far as things on the ground. */
const SKY_SIGHT = 3;
/** As at the table, a fair day shows the next hexes, unless they are vast. */
const NEXT_HEX = { visibilityKm: 5, widestKm: 250 };

function sightKmIn(instant: Instant, hexKm: number): number {
  const km = visibilityKm(instant);
  return Math.max(
    SKY_SIGHT * km,
    km >= NEXT_HEX.visibilityKm && hexKm <= NEXT_HEX.widestKm ? 0.6 * hexKm : 0,
  );
}

function shownStorm(storm: Storm, time: number): ShownStorm[] {
  const state = stormAt(storm, time);
  if (!state) return [];
  const { name, shape, clockwise, fixes } = storm;
  const first = Math.ceil(formsAt(storm) - time);
  const days = times(Math.ceil(endsAt(storm) - time) - first, (index) => first + index).flatMap(
    (daysAhead) => {
      const then = stormAt(storm, time + daysAhead);
      return then && daysAhead !== 0 ? [{ xKm: then.xKm, yKm: then.yKm, daysAhead }] : [];
    },
  );
  const past = [...fixes.filter(({ hour }) => hour <= time * 24), state];
  const ahead = [state, ...fixes.filter(({ hour }) => hour > time * 24)];
  return [{ ...state, name, shape, clockwise, past, ahead, days }];
}

function hexOf({ hex, name }: Site): number {
  if (hex === undefined)
    throw new InputError(`${quote(name)} is not on the map. Give a hex, or a place that has one.`);
  return hex;
}

/** Players feel the wind, the warmth and the sea of their own hex alone, and see the land and sky of those in sight. */
function hide(moment: Moment, standing: number, inSight: (cell: number) => boolean): void {
  moment.band.fill(0);
  for (let cell = 0; cell < moment.band.length; cell++) {
    moment.pressureHpa[cell] = NaN;
    if (cell === standing) continue;
    moment.temperatureC[cell] = moment.windKmh[cell] = moment.windFromDeg[cell] = NaN;
    if (inSight(cell)) continue;
    moment.cloudPct[cell] = moment.precipitationMmPerHour[cell] = NaN;
    moment.precipitation[cell] = moment.murk[cell] = moment.thunder[cell] = 0;
  }
}

export function pictureOf(world: World, options: PictureOptions): Picture {
  const { calendar, geography } = world;
  const { time, site = geography.home, players = false, tracks = [] } = options;
  const map = mapOf(world);
  const day = Math.floor(time);
  if (players && day > world.today)
    throw new InputError(
      `players cannot see ${calendar.written(day)} yet. For what they expect, use: weatherglass forecast --players`,
    );

  const sightKm = players ? sightKmIn(world.instantAt(site, time), map.hexKm) : Infinity;
  const radius = options.radius ?? (players ? Math.ceil(sightKm / map.hexKm / LINE_PITCH) + 1 : undefined);
  const sampler =
    options.sampler ??
    createSampler(world, radius === undefined ? map : viewAround(map, hexOf(site), radius));
  const { view } = sampler;
  const cellOf = (hex: number) => view.hexAt(map.xKmOf(hex), map.yKmOf(hex));
  const standing = players ? cellOf(hexOf(site)) : undefined;
  const inSight = (cell: number) =>
    standing === undefined ||
    (standing !== OFF_MAP && view.distanceKm(standing, cell) - view.hexKm / 2 <= sightKm);

  const moment = sampler.weatherAt(time, players ? 1 : options.strideFor?.(view));
  if (standing !== undefined) {
    record(moment, standing, world.instantAt(site, time));
    hide(moment, standing, inSight);
  }

  const followed = new Set(geography.followed);
  const wavesAt = (where: Site) => (where.openness ? world.seas.heightAt(where, time) : NaN);
  const places = [...new Set([...(players ? [site] : []), ...geography.places])].flatMap((place) => {
    const { hex, port, xKm, yKm } = place;
    const name = place === site && !geography.places.includes(site) ? 'Here' : place.name;
    const cell = hex === undefined ? OFF_MAP : cellOf(hex);
    if (cell === OFF_MAP || !inSight(cell)) return [];
    const weather = () => ({
      ...world.instantAt(place, time),
      ...(players && { storm: undefined }),
      wavesM: wavesAt(place),
    });
    const now = !players || place === site ? weather : undefined;
    return [{ name, cell, port, xKm, yKm, followed: players ? place === site : followed.has(place), now }];
  });
  const storms = players
    ? []
    : world.storms.on(geography.hexSite(0), day).flatMap((each) => shownStorm(each, time));
  const hour = Math.round((time - day) * calendar.hoursPerDay * 60) / 60;
  return {
    ...moment,
    title: map.name ?? 'The Weather',
    when: `${longDate(calendar, day)}, ${clock(hour)}`,
    date: calendar.numeric(day),
    hour,
    view,
    terrains: times(view.count, (cell) =>
      inSight(cell) ? map.terrainOf(at(sampler.hexes, cell)) : undefined,
    ),
    places,
    storms: storms.filter(({ xKm, yKm, lightKm }) => view.beyondKm(xKm, yKm) < lightKm + 500),
    tracks,
    standing,
    northDeg: map.degreesAt(view.northKm),
    southDeg: map.degreesAt(view.southKm),
    wavesM: (cell) =>
      standing === undefined ? sampler.wavesM(cell, time) : cell === standing ? wavesAt(site) : NaN,
    opennessOf: (cell) => (players ? undefined : sampler.siteOf(cell).openness),
  };
}
