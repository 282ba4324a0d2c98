/** A brush stroke, as an edit of the map's layers. Only the painted hexes change, so the GM's layout stays. */
import type { OpenCampaign } from './campaign.ts';
import { edit, type Change } from './edit.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { InputError, unplaced } from '../core/errors.ts';
import { fold } from '../core/names.ts';
import { OFF_MAP, type HexGrid } from '../map/grid.ts';
import { BLANK, writeSymbols } from '../map/layers.ts';
import type { MapSpec } from '../map/spec.ts';
import type { HexMap } from '../map/hex-map.ts';

/** The hexes that the middle of the brush passed over, and how many rings around them it covers. */
export interface Stroke {
  readonly hexes: readonly number[];
  readonly rings: number;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789αβγδεζηθικλμξπρστφχψω';
const [SYMBOL, NUMBER] = [/\S/gu, /[^\s;]+/g];

function covered(grid: HexGrid, { hexes, rings }: Stroke): Set<number> {
  const all = new Set(hexes);
  for (let ring = 0; ring < rings; ring++)
    for (const hex of [...all]) for (let side = 0; side < 6; side++) all.add(grid.neighbour(hex, side));
  all.delete(OFF_MAP);
  return all;
}

function withCells(layer: string, cell: RegExp, hexes: ReadonlySet<number>, value: string): string {
  let hex = 0;
  return layer.replace(cell, (old) => (hexes.has(hex++) ? value : old));
}

export function mapIn({ campaign, world }: OpenCampaign): [HexMap, MapSpec] {
  if (!campaign.map || !world.geography.map) throw new InputError('the campaign has no map.');
  return [world.geography.map, campaign.map];
}

/** The painted climates, each with its letter and a name that no other has. */
export function regionsOf({ climates = {} }: MapSpec): { letter: string; name: string }[] {
  return Object.entries(climates).map(([letter, entry]) => {
    const { climate, ...more } = typeof entry === 'string' ? { climate: entry } : entry;
    const plain = typeof climate === 'string' && Object.keys(more).length === 0;
    const own = typeof climate === 'string' ? climate : (climate?.name ?? 'Region');
    return { letter, name: plain ? climate : `${own} (${letter})` };
  });
}

/** A hex that changes its terrain takes that terrain's height. */
export function paintTerrain(open: OpenCampaign, stroke: Stroke, symbol: string): string {
  const [map, { terrain, heightM }] = mapIn(open);
  const hexes = new Set([...covered(map, stroke)].filter((hex) => map.terrainOf(hex).symbol !== symbol));
  if (hexes.size === 0) return open.text;
  return edit(
    open.text,
    [['map', 'terrain'], withCells(terrain, SYMBOL, hexes, symbol)],
    [['map', 'heightM'], heightM && withCells(heightM, NUMBER, hexes, BLANK)],
  );
}

/** The letter of a region that has this name already, or else a free one, its initial if possible. */
function letterFor(spec: MapSpec, climate: string): string {
  const regions = regionsOf(spec);
  const known = regions.find(({ name }) => name.toLowerCase() === climate.toLowerCase());
  if (known) return known.letter;
  unplaced(() => resolveClimate(climate));
  const free = Array.from(fold(climate).charAt(0) + LETTERS).find(
    (each) => !regions.some(({ letter }) => fold(letter) === each),
  );
  if (free === undefined)
    throw new InputError('this map has all the climates that it can hold. Rub one out.');
  return free;
}

/** With no climate, it rubs out. A climate that is left painted nowhere is forgotten. */
export function paintClimate(open: OpenCampaign, stroke: Stroke, climate: string | undefined): string {
  const [map, spec] = mapIn(open);
  const { climates = {}, regions: before = writeSymbols(map, () => BLANK) } = spec;
  const letter = climate === undefined ? BLANK : letterFor(spec, climate);
  const regions = withCells(before, SYMBOL, covered(map, stroke), letter);
  if (regions === before) return open.text;
  const gone = Object.keys(climates).filter((each) => before.includes(each) && !regions.includes(each));
  if (!/[^\s.~]/.test(regions))
    return edit(open.text, [['map', 'regions'], undefined], [['map', 'climates'], undefined]);
  const added: Change[] =
    letter === BLANK || letter in climates ? [] : [[['map', 'climates', letter], climate]];
  const removed = gone.map((each): Change => [['map', 'climates', each], undefined]);
  return edit(edit(open.text, [['map', 'regions'], regions], ...added), ...removed);
}
