import { InputError, quote, within } from '../core/errors.ts';
import { chooseName } from '../core/names.ts';
import { readSymbols, sizeOf } from './layers.ts';
import type { MapSpec } from './spec.ts';

// prettier-ignore
const TABLE = [
  // kind        symbol  pace  height, m
  ['sea',        '~',    0,    0],
  ['reef',       '*',    0,    0],
  ['lake',       'l',    0,    0],
  ['plains',     '.',    1,    0],
  ['farmland',   ',',    1,    0],
  ['forest',     'f',    0.67, 0],
  ['jungle',     'j',    0.5,  0],
  ['swamp',      's',    0.5,  0],
  ['desert',     'd',    0.67, 0],
  ['hills',      'h',    0.67, 500],
  ['mountains',  '^',    0.5,  2000],
  ['volcano',    'v',    0.5,  2000],
  ['tundra',     't',    0.67, 0],
  ['ice',        'i',    0.5,  0],
] as const;

export type TerrainKind = (typeof TABLE)[number][0];

export interface Terrain {
  readonly name: string;
  /** The built-in terrain that it is, or is like. */
  readonly kind: TerrainKind;
  readonly symbol: string;
  /** Sea, reef or lake. */
  readonly water: boolean;
  /** Water that has tides and swell: not a lake. */
  readonly sea: boolean;
  /** The share of a day's march on open ground that a party makes here; 0 where it cannot walk. */
  readonly pace: number;
  /** Where the map gives no height. */
  readonly heightM: number;
}

export const TERRAIN_KINDS: readonly TerrainKind[] = TABLE.map(([kind]) => kind);

export const TERRAINS = Object.fromEntries(
  TABLE.map(([kind, symbol, pace, heightM]) => {
    const sea = kind === 'sea' || kind === 'reef';
    return [kind, { name: kind, kind, symbol, water: sea || kind === 'lake', sea, pace, heightM }];
  }),
) as Readonly<Record<TerrainKind, Terrain>>;

export const terrainNamed = (name: string): Terrain => TERRAINS[chooseName('terrain', name, TERRAIN_KINDS)];

export const isWooded = ({ kind }: Terrain): boolean => kind === 'forest' || kind === 'jungle';

export const isPeak = (terrain?: Terrain): boolean =>
  terrain?.kind === 'mountains' || terrain?.kind === 'volcano';

/** A key of a legend must be one character, since a layer has one a hex. */
export function checkSymbol(symbol: string): void {
  if (!/^\S$/u.test(symbol))
    throw new InputError(`${quote(symbol)} cannot stand for a hex. Use one letter, digit or sign.`);
}

/** The built-in terrains by symbol, in either case, with the GM's laid over them. */
function resolveLegend(legend: MapSpec['legend'] = {}): Map<string, Terrain> {
  const bySymbol = new Map<string, Terrain>([
    ['m', TERRAINS.mountains],
    ['M', TERRAINS.mountains],
  ]);
  for (const terrain of Object.values(TERRAINS))
    bySymbol.set(terrain.symbol, terrain).set(terrain.symbol.toUpperCase(), terrain);
  for (const [symbol, entry] of Object.entries(legend)) {
    within([symbol], () => {
      checkSymbol(symbol);
      const { like, ...own } = typeof entry === 'string' ? { like: entry } : entry;
      bySymbol.set(symbol, { ...terrainNamed(like), ...own, symbol });
    });
  }
  return bySymbol;
}

const UNKNOWN_TERRAIN = {
  kind: 'terrain',
  mend: `Add it to the map's legend, or use: ${Object.values(TERRAINS)
    .map(({ symbol, name }) => `${symbol} ${name}`)
    .join('  ')}`,
};

/** Reads a layer of terrain symbols. */
export function readTerrain(text: string, legend?: MapSpec['legend']) {
  const meanings = within(['legend'], () => resolveLegend(legend));
  return within(['terrain'], () => {
    const size = sizeOf(text);
    return { size, terrains: readSymbols(text, size, meanings, UNKNOWN_TERRAIN) };
  });
}
