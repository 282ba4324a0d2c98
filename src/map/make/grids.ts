import { at } from '../../core/lists.ts';
import { BLANK, writeNumbers, writeSymbols, type Size } from '../layers.ts';
import type { MapSpec, PlaceSpec } from '../spec.ts';
import { TERRAINS, type TerrainKind } from '../terrain.ts';

/** A map as a program holds it: an item a hex, row by row from the north-west. NaN and undefined are left blank. */
export interface Grids extends Size {
  /** A built-in terrain, or a symbol of the map's legend. */
  readonly terrain: ArrayLike<string>;
  readonly heightM?: ArrayLike<number>;
  /** A letter of the map's `climates`. */
  readonly regions?: ArrayLike<string | undefined>;
  readonly temperatureC?: ArrayLike<number>;
  readonly wetnessPct?: ArrayLike<number>;
}

export type Layers = Pick<MapSpec, 'terrain' | 'heightM' | 'regions' | 'temperatureC' | 'wetnessPct'>;

/** A map with its places, ready to go in a campaign. */
export interface MadeMap {
  readonly home?: string;
  readonly places: Record<string, PlaceSpec>;
  readonly map: MapSpec;
}

const symbolOf = (terrain: string): string =>
  Object.hasOwn(TERRAINS, terrain) ? TERRAINS[terrain as TerrainKind].symbol : terrain;

/** The layers of a `MapSpec`, as a GM would type them. */
export function layersOf(grids: Grids): Layers {
  const { terrain, regions } = grids;
  const layers: Layers = { terrain: writeSymbols(grids, (hex) => symbolOf(at(terrain, hex))) };
  if (regions) layers.regions = writeSymbols(grids, (hex) => regions[hex] ?? BLANK);
  for (const key of ['heightM', 'temperatureC', 'wetnessPct'] as const) {
    const values = grids[key];
    if (values) layers[key] = writeNumbers(grids, (hex) => at(values, hex));
  }
  return layers;
}
