/** Puts a new map in a campaign, and finds a hex on it for everything that had a position. */
import type { Campaign, OpenCampaign } from '../../campaign/campaign.ts';
import type { Change } from '../../campaign/edit.ts';
import { placedStorms } from '../../campaign/storms.ts';
import { clamp } from '../../core/maths.ts';
import { fold } from '../../core/names.ts';
import { markOf } from '../../journey/itinerary.ts';
import type { TravellerSpec } from '../../journey/spec.ts';
import { parseHex } from '../../map/grid.ts';
import type { HexMap } from '../../map/hex-map.ts';
import type { PlaceSpec } from '../../map/spec.ts';
import { siteStillThere } from '../../world/log.ts';
import { firstFew, those, type ImportedMap } from '../imported.ts';
import { isSame, revised, type Refit } from './changes.ts';

type Places = NonNullable<Campaign['places']>;
type Relocate = (where: string) => string;

/** Past this many pairs of an old place and a new, `places` is written afresh and not line by line. */
const MOST_PAIRS = 50_000;

/** A hex keeps its number, unless that is off the new map: then it is the nearest on the edge. */
function hexOn(map: HexMap, where: string): string {
  const [column, row] = parseHex(where.replace(/^(hex|sea|beyond):/, '')) ?? [];
  if (column === undefined || row === undefined) return where;
  const { firstColumn, firstRow, columns, rows } = map;
  const hex = map.indexOf(
    clamp(column, firstColumn, firstColumn + columns - 1),
    clamp(row, firstRow, firstRow + rows - 1),
  );
  return hex === map.indexOf(column, row) ? where : map.label(hex);
}

/** Passes every mention of a place or hex, outside `places` and the log, through `move`. */
function moveMentions(campaign: Campaign, move: Relocate): Change[] {
  const { pins, sea, ships, parties } = campaign;
  const maybe = (where: string | undefined) => where && move(where);
  const traveller = <T extends TravellerSpec>(each: T): T => ({
    ...each,
    at: move(each.at),
    to: maybe(each.to),
    via: each.via?.map(move),
    reckoning: undefined,
  });
  return [
    ...revised(['pins'], pins, (pin) => ({ ...pin, at: maybe(pin.at) })),
    ...revised(['storms', 'placed'], placedStorms(campaign), (storm) => ({
      ...storm,
      at: maybe(storm.at),
      over: maybe(storm.over),
    })),
    ...revised(['sea', 'tsunamis'], sea?.tsunamis, (tsunami) => ({ ...tsunami, from: maybe(tsunami.from) })),
    ...revised(['sea', 'currents'], sea?.currents, (current) => ({
      ...current,
      through: current.through.map(move),
    })),
    ...revised(['sea'], { waters: sea?.waters ?? {} }, (waters) =>
      Object.fromEntries(Object.entries(waters).map(([where, each]) => [move(where), each])),
    ),
    ...revised(['ships'], ships, traveller),
    ...revised(['parties'], parties, traveller),
  ];
}

/** Just what an import writes, and so nothing of the GM's. */
const isImported = (place: string | PlaceSpec): boolean =>
  typeof place !== 'string' &&
  place.follow === false &&
  Object.keys(place).every((key) => ['hex', 'port', 'follow'].includes(key));

/** The hex that lies so far from the new map's home. */
function hexFromHome(map: HexMap, { places, home }: ImportedMap, eastKm = 0, northKm = 0): string {
  const middle = map.nearestHex((map.westKm + map.eastKm) / 2, (map.northKm + map.southKm) / 2);
  const origin = map.findHex(places[home ?? '']?.hex ?? '') ?? middle;
  return map.label(map.nearestHex(map.xKmOf(origin) + eastKm, map.yKmOf(origin) + northKm));
}

/** The GM's places stay, each at the town of its name if there is one. An earlier import's unused towns go. */
function mergePlaces(own: Places, imported: ImportedMap, map: HexMap, isUsed: (name: string) => boolean) {
  const unclaimed = new Map(Object.entries(imported.places).map((entry) => [fold(entry[0]), entry]));

  const moved: string[] = [];
  const kept = Object.entries(own).flatMap(([name, entry]): [string, string | PlaceSpec][] => {
    const { eastKm, northKm, ...place }: PlaceSpec =
      typeof entry === 'string' ? { climate: entry || undefined } : entry;
    const [, town] = unclaimed.get(fold(name)) ?? unclaimed.get(fold(place.id ?? name)) ?? [];
    for (const key of [name, place.id ?? name]) unclaimed.delete(fold(key));
    const spare = isImported(entry) && !isUsed(name);
    if (spare) return town ? [[name, town]] : [];
    const offset = (eastKm ?? northKm) !== undefined;
    if (!town && !offset && place.hex === undefined) return [[name, entry]];
    const hex = offset ? hexFromHome(map, imported, eastKm, northKm) : hexOn(map, place.hex ?? '');
    if (offset || place.hex !== undefined) moved.push(name);
    return [[name, { ...place, hex: town?.hex ?? hex, port: place.port ?? town?.port }]];
  });
  const places: Places = Object.fromEntries([...kept, ...unclaimed.values()]);
  const lineByLine =
    kept.length > 0 && kept.length === Object.keys(own).length && kept.length * unclaimed.size < MOST_PAIRS;
  const changes: Change[] = lineByLine
    ? Object.entries(places).flatMap(([name, place]) =>
        isSame(place, own[name]) ? [] : [[['places', name], place] as const],
      )
    : [[['places'], Object.keys(places).length > 0 ? places : undefined]];
  return { places, changes, moved };
}

export function remap({ campaign, world }: OpenCampaign, imported: ImportedMap, map: HexMap): Refit {
  const { places: own = {}, log, legs, climate } = campaign;
  const named = new Map(Object.keys(own).map((name) => [fold(name), name]));
  const played = Boolean(log ?? legs);
  const mentioned = new Set<string>();
  const moves = moveMentions(campaign, (where) => {
    const site = siteStillThere(world.geography, where);
    mentioned.add(site?.id ?? where);
    // With no map, a ship or party is at a bare position.
    if (!site && !campaign.map) {
      const [{ xKm, yKm }, from] = [markOf(world, where), world.geography.home];
      return hexFromHome(map, imported, xKm - from.xKm, yKm - from.yKm);
    }
    return named.has(fold(where)) ? where : hexOn(map, where);
  });
  const used = new Set([...mentioned, ...Object.keys(log?.days ?? {}), ...(played ? [world.site().id] : [])]);
  const { places, changes, moved } = mergePlaces(own, imported, map, (name) => used.has(world.site(name).id));

  // Played days are logged under home, so once there are any it stays where it is.
  const oldHome = campaign.home && (named.get(fold(campaign.home)) ?? hexOn(map, campaign.home));
  const homeIsLost = oldHome === undefined || (named.has(fold(oldHome)) && !Object.hasOwn(places, oldHome));
  const home = played || !homeIsLost ? oldHome : imported.home;
  // `temperate` is only what a new campaign starts with.
  const ownClimates = imported.map.latitudeDeg !== undefined;
  const dropsClimate = ownClimates && climate === 'temperate';
  const shifts = !(['terrain', 'hexMiles', 'hexNmi', 'hexKm', 'firstColumn', 'firstRow'] as const).every(
    (key) => campaign.map?.[key] === imported.map[key],
  );

  return {
    changes: [
      ...(shifts ? moves : []),
      ...(dropsClimate ? [[['climate'], undefined] as const] : []),
      [['home'], home],
      ...changes,
      [['map'], imported.map],
    ],
    notes: those({
      [`Home is ${home ?? 'the middle of the map'}.`]: true,
      'The new places are not followed, so their days are not logged.': Object.keys(imported.places).length,
      'Your own climate still holds at the middle of the map. Take away "climate" to use the map\'s there too.':
        ownClimates && climate !== undefined && !dropsClimate,
    }),
    warnings: those({
      'Your log is kept, but its days, storms and tracks were played on other ground.': shifts && played,
      'Your pins, storms, currents, ships and parties keep their places and hex numbers, which are now other ground. A hex that is off the new map becomes the nearest on it.':
        shifts && mentioned.size > 0,
      [`Your own places (${firstFew(moved)}) each move to the town of the same name, or else keep their position on other ground.`]:
        shifts && moved.length > 0,
    }),
  };
}
