import type { ClimateSpec } from '../climate/spec.ts';
import type { SystemId } from './site.ts';

export const TOPS = ['flat', 'pointy'] as const;
export const SHIFTS = ['even', 'odd'] as const;
export const SIDES = ['north', 'east', 'south', 'west'] as const;
export const SEA_SETTINGS = ['none', 'beside', 'open'] as const;

export type Side = (typeof SIDES)[number];

/** Open ocean, land, or this many kilometres of sea and then land. */
export type EdgeSpec = 'sea' | 'land' | number;

/** A terrain of the GM's own. */
export interface TerrainSpec {
  name?: string;
  /** The built-in terrain that it takes the rest from. */
  like: string;
  pace?: number;
  heightM?: number;
}

/** What a letter in the `regions` layer stands for. */
export interface RegionSpec {
  climate?: string | ClimateSpec;
  system?: SystemId;
  exposure?: number;
  fetch?: number;
}

/** Each layer is text, a row a line, from the north. */
export interface MapSpec {
  name?: string;
  /** From one hex's centre to the next, in one of three units. */
  hexMiles?: number;
  hexNmi?: number;
  hexKm?: number;
  tops?: (typeof TOPS)[number];
  /** The columns that sit lower (flat tops), or the rows that sit further east (pointy tops). */
  shifted?: (typeof SHIFTS)[number];
  firstColumn?: number;
  firstRow?: number;
  /** Of the middle, or of the two edges. */
  latitudeDeg?: number | { north: number; south: number };
  /** Where it lies on the globe, so that `38N,15E` names one of its hexes. */
  longitudeDeg?: { west: number; east: number };
  /** With `globe`, the planet's own coasts lie beyond them. */
  edges?: 'globe' | Partial<Record<Side, EdgeSpec>>;
  /** Where the prevailing winds blow from, in equal bands from the north pole to the south. */
  windsFromDeg?: number[];
  legend?: Record<string, string | TerrainSpec>;
  /** A symbol a hex. */
  terrain: string;
  /** A number a hex, or `.` for the terrain's own. */
  heightM?: string;
  /** A letter of `climates` a hex, or `.`. */
  regions?: string;
  climates?: Record<string, string | RegionSpec>;
  /** The yearly mean at the hex's own height: a number a hex, or `.`. */
  temperatureC?: string;
  /** Rain as a percentage of what is usual at that latitude: a number a hex, or `.`. */
  wetnessPct?: string;
}

export interface GlobeSpec {
  radiusKm?: number;
  /** The whole planet from pole to pole and from 180° W to 180° E, in terrain symbols. Earth, if left out. */
  terrain?: string;
}

export interface PlaceSpec extends RegionSpec {
  /** Keys its weather and its log, in place of its name. */
  id?: string;
  /** A hex of the map, or a latitude and longitude such as `32S,115E`. */
  hex?: string;
  /** From home, in a campaign with no map. */
  eastKm?: number;
  northKm?: number;
  heightM?: number;
  terrain?: string;
  port?: boolean;
  sea?: (typeof SEA_SETTINGS)[number];
  /** The bearing of the sea from it. */
  seaToDeg?: number;
  follow?: boolean;
}

/** The keys of a campaign that say where things are. */
export interface GeographySpec {
  climate?: string | ClimateSpec;
  system?: SystemId;
  mirrored?: boolean;
  home?: string;
  /** By name: a climate's id, or more. */
  places?: Record<string, string | PlaceSpec>;
  map?: MapSpec;
  globe?: GlobeSpec;
}
