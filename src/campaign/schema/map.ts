import type * as z from 'zod/mini';
import { MOST_FETCH } from '../../map/openness.ts';
import { SYSTEM_IDS } from '../../map/site.ts';
import { SEA_SETTINGS, SHIFTS, TOPS } from '../../map/spec.ts';
import type { GlobeSpec, MapSpec, PlaceSpec } from '../../map/spec.ts';
import { TERRAIN_KINDS } from '../../map/terrain.ts';
import { climateSchema } from './climate.ts';
import { bearing, choice, either, fields, flag, list, named, number } from './values.ts';
import { optional, required, text, whole } from './values.ts';

const latitude = number(-90, 90);
const longitude = number(-360, 360);
const heightM = number(-500, 20_000);
const terrain = choice('terrain', TERRAIN_KINDS);
const edge = (side: string) =>
  optional(
    `What lies to the ${side}: sea, land, or so many kilometres of sea and then land.`,
    either([choice('edge', ['sea', 'land']), number(0, 50_000)]),
  );

const regionKeys = {
  climate: optional("A climate's id, or a climate of your own.", climateSchema),
  system: optional("Its weather system, if not the campaign's.", choice('system', SYSTEM_IDS)),
  exposure: optional('The sides of its 1,200-mile hex that are open to the ocean.', whole(0, 6)),
  fetch: optional('The 1,200-mile hexes of open water before land.', whole(0, MOST_FETCH)),
};

export const placeSchema = either([
  text,
  fields(() => ({
    ...regionKeys,
    id: optional('Keys its weather and its log. To rename a place, put its old name here.', text),
    hex: optional('Its hex, such as 0304 or 3.4, or a latitude and longitude, such as 32S,115E.', text),
    eastKm: optional('With no map: how far east of home it is. West is negative.', number(-20_000, 20_000)),
    northKm: optional(
      'With no map: how far north of home it is. South is negative.',
      number(-20_000, 20_000),
    ),
    heightM: optional("Its height, if not its hex's or its climate's.", heightM),
    terrain: optional("Its terrain, if not its hex's.", terrain),
    port: optional('Ships can put in here, and it lies at sea level.', flag),
    sea: optional(
      'Whether it has none, lies beside one, or is out on the open sea.',
      choice('sea', SEA_SETTINGS),
    ),
    seaToDeg: optional('Which way the sea lies from it.', bearing),
    follow: optional('Whether its played days are logged. They are, unless this is false.', flag),
  })),
]) satisfies z.ZodMiniType<string | PlaceSpec>;

const terrainSchema = either([
  terrain,
  fields(() => ({
    name: optional('What you call it.', text),
    like: required('The built-in terrain that it is most like.', terrain),
    pace: optional("The share of a day's march on open ground that a party makes here.", number(0, 4)),
    heightM: optional('Its height, where the map gives none.', heightM),
  })),
]);

export const mapSchema = fields(() => ({
  name: optional('The title of its chart.', text),
  hexMiles: optional("From one hex's centre to the next, in miles.", number(1, 1200)),
  hexNmi: optional("From one hex's centre to the next, in nautical miles.", number(0.8, 1200)),
  hexKm: optional("From one hex's centre to the next, in kilometres.", number(1, 2000)),
  tops: optional('Flat (the default) or pointy.', choice('kind of top', TOPS)),
  shifted: optional(
    'The columns that sit lower (flat tops), or the rows that sit further east (pointy). Even by default.',
    choice('shift', SHIFTS),
  ),
  firstColumn: optional('The number of the westmost column, if not 1.', whole(-9999, 9999)),
  firstRow: optional('The number of the northmost row, if not 1.', whole(-9999, 9999)),
  latitudeDeg: optional(
    'The latitude of the middle, or of both edges. South is negative.',
    either([
      latitude,
      fields(() => ({
        north: required('Of the north edge.', latitude),
        south: required('Of the south edge.', latitude),
      })),
    ]),
  ),
  longitudeDeg: optional(
    'Where it lies on the globe, so that 38N,15E names a hex. West is negative.',
    fields(() => ({
      west: required('Of the west edge.', longitude),
      east: required('Of the east edge.', longitude),
    })),
  ),
  edges: optional(
    'What lies beyond the map: the globe, or something for each edge. An edge that is left out is like most of its hexes.',
    either([
      choice('edges', ['globe']),
      fields(() => ({ north: edge('north'), east: edge('east'), south: edge('south'), west: edge('west') })),
    ]),
  ),
  windsFromDeg: optional(
    'Where the prevailing winds blow from, in equal bands from the north pole to the south.',
    list(bearing, 180),
  ),
  legend: optional('Terrain symbols of your own.', named(terrainSchema)),
  terrain: required('A symbol a hex and a row a line, from the north. Spaces are ignored.', text),
  heightM: optional('A height a hex, or "." for that of its terrain.', text),
  regions: optional('A letter of "climates" a hex, or "." to leave it to the map.', text),
  climates: optional(
    'What each letter in "regions" stands for.',
    named(either([text, fields(() => regionKeys)])),
  ),
  temperatureC: optional('A yearly mean a hex, at its own height, or ".".', text),
  wetnessPct: optional('Rain a hex, as a percentage of what is usual at its latitude, or ".".', text),
})) satisfies z.ZodMiniType<MapSpec>;

export const globeSchema = fields(() => ({
  radiusKm: optional("The planet's radius. Earth's is 6371.", number(500, 30_000)),
  terrain: optional(
    'The whole planet, pole to pole and 180° W to 180° E, in terrain symbols. Earth by default.',
    text,
  ),
})) satisfies z.ZodMiniType<GlobeSpec>;
