import type { Climate } from '../climate/climate.ts';

export const SYSTEM_IDS = ['natural', 'threshold', 'pips', 'events'] as const;
export type SystemId = (typeof SYSTEM_IDS)[number];

/** An area with one climate and one system. A dice system rolls once for the whole of it. */
export interface Region {
  /** From a stable id, never from a display name. */
  readonly key: number;
  readonly climate: Climate;
  readonly system: SystemId;
}

/** Whether dice give a region's weather, once for the whole of it. Otherwise it varies from hex to hex, across borders. */
export const rollsDice = ({ system }: Pick<Region, 'system'>): boolean => system !== 'natural';

/** How open a sea is, counted in hexes of 1,200 miles. */
export interface Openness {
  readonly exposure: number;
  readonly fetch: number;
}

/** Somewhere that has weather: a named place, a hex, or both. It is resolved once, so it can be compared by identity. */
export interface Site {
  /** Stable, and unique in its world: the log is filed under it. */
  readonly id: string;
  readonly key: number;
  readonly name: string;
  /** Its position means something to a traveller. A place with no hex or coordinates is merely far from the rest. */
  readonly charted: boolean;
  /** East of the world's origin. */
  readonly xKm: number;
  /** North of the world's origin. */
  readonly yKm: number;
  readonly latitudeDeg: number;
  readonly heightM: number;
  /** Its index on the map, if it is on one. */
  readonly hex: number | undefined;
  readonly terrain: string;
  /** On the water itself. */
  readonly atSea: boolean;
  readonly port: boolean;
  /** Under a dice system, its region's. Under `natural`, it may be blended with its neighbours'. */
  readonly climate: Climate;
  readonly region: Region;
  /** Set on and beside the sea. */
  readonly openness: Openness | undefined;
  /** The bearing from sea to land, where there is a shore close enough for a sea breeze. */
  readonly onshoreDeg: number | undefined;
  /** The bearing of the nearest large land, and of the next nearest, which steer the dice winds. */
  readonly largeLand:
    { readonly bearingDeg: number; readonly forested: boolean; readonly nextDeg?: number } | undefined;
}
