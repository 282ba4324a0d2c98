/** Text Mapper: a line a hex, such as `0304 dark-green fir-forest "Deep Forest"`. An `include` is never followed. */
import { InputError } from '../../core/errors.ts';
import { at, times } from '../../core/lists.ts';
import { OFF_MAP, type HexGrid } from '../../map/grid.ts';
import { layersOf } from '../../map/make/grids.ts';
import { findBodies, nearestSources, NO_GROUP } from '../../map/nearest.ts';
import { TERRAINS, type TerrainKind } from '../../map/terrain.ts';
import { those, tidyName, type ImportedMap, type ImportOptions } from '../imported.ts';
import { chosenSize, gridOf, MOST_PLACES, placesOf } from './hexes.ts';

/** The words of its tile sets. The first line that fits any of a hex's words decides. */
// prettier-ignore
const KINDS: readonly (readonly [TerrainKind | 'water', RegExp])[] = [
  ['sea',       /^(ocean|sea|coast|coastal|deep_sea)$/],
  ['lake',      /^lake$/],
  ['water',     /^water$/],
  ['volcano',   /volcano/],
  ['mountains', /mountain|peak/],
  ['hills',     /hill/],
  ['ice',       /^ice$|glacier|snow/],
  ['swamp',     /swamp|marsh|^fen$|^bog$|wetland|moor|mud/],
  ['jungle',    /jungle/],
  ['forest',    /forest|wood|^(palm_)?trees?$|^firs?$/],
  ['desert',    /desert|sand|dune|^dust$|barren|oasis/],
  ['tundra',    /tundra/],
  ['farmland',  /field|farm|grazing/],
  ['plains',    /plain|grass?$|steppe|bush|brush|clear|green|soil|gr[ae]y|white|rock|rough|empty/],
];
const SETTLEMENT = /thorp|village|town|city|metropolis|^port$|lighthouse/;

const HEX_LINES = [/^(-?\d\d)(-?\d\d)(\d\d)?\s+(.*)/, /^(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d+))?\s+(.*)/];
const PATH_LINE = /^-?\d[\d.]+-[-\d.]+\s/;
const LABEL = /(?:\b([a-z]+)=)?["“]([^"”]*)["”]/g;
const LONGEST_LINE = 2000;
const USUAL_SIZE = { hexMiles: 6 };

interface Line {
  readonly column: number;
  readonly row: number;
  readonly level: number;
  readonly words: readonly string[];
  readonly label: string;
}

function readLine(text: string): Line[] {
  const match = HEX_LINES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) return [];
  const [, column, row, level = 0, rest = ''] = match;
  const labels = [...rest.matchAll(LABEL)];
  const label = labels.find(([, key]) => key === 'name') ?? labels.find(([, key]) => key === undefined);
  const words = rest.replace(LABEL, ' ').toLowerCase().match(/\S+/g) ?? [];
  return [
    {
      column: Number(column),
      row: Number(row),
      level: Number(level),
      words,
      label: tidyName(label?.[2] ?? ''),
    },
  ];
}

const kindOf = (words: readonly string[]) =>
  KINDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];

const isSettled = ({ words }: Line): boolean => words.some((word) => SETTLEMENT.test(word));

function gridAround(lines: readonly Line[]): HexGrid {
  const span = (key: 'column' | 'row') => {
    const first = lines.reduce((least, line) => Math.min(least, line[key]), Infinity);
    return [first, lines.reduce((most, line) => Math.max(most, line[key]), first) - first + 1] as const;
  };
  const [[firstColumn, columns], [firstRow, rows]] = [span('column'), span('row')];
  return gridOf({ columns, rows, firstColumn, firstRow, hexKm: 1 }, 'Look for a hex with a mistyped number.');
}

/** A hex that is missing is sea if the nearest is. Plain `water` is sea if it joins the sea or the edge, or else lake. */
function terrainsOf(grid: HexGrid, words: ReadonlyMap<number, readonly string[]>): TerrainKind[] {
  const given = times(grid.count, (hex) => words.get(hex)).map((each) => each && (kindOf(each) ?? 'plains'));
  const nearest = nearestSources(grid, (hex) => (given[hex] ? 0 : NO_GROUP)).first;
  const kinds = given.map((kind, hex) => kind ?? (given[at(nearest, hex)] === 'sea' ? 'sea' : 'plains'));
  const { bodyOf, bodies } = findBodies(grid, (hex) => kinds[hex] === 'water' || kinds[hex] === 'sea');
  const onEdge = (hex: number) => times(6, (side) => grid.neighbour(hex, side)).includes(OFF_MAP);
  const isSea = bodies.map((body) => body.some((hex) => kinds[hex] === 'sea' || onEdge(hex)));
  return kinds.map((kind, hex) => (kind !== 'water' ? kind : isSea[at(bodyOf, hex)] ? 'sea' : 'lake'));
}

export function readTextMapper(text: string, options: ImportOptions): ImportedMap {
  if (/^include \S*(gridmapper|traveller)/m.test(text))
    throw new InputError('this Text Mapper file is a dungeon or a star chart. Import a map of land and sea.');
  const texts = text.split(/[\r\n]+/).map((line) => line.slice(0, LONGEST_LINE).trim());
  const all = texts.flatMap(readLine);
  const ground = all.reduce((lowest, { level }) => Math.min(lowest, level), Infinity);
  const lines = all.filter(({ level }) => level === ground);
  const unknown = lines.filter((line) => !kindOf(line.words) && !isSettled(line));
  if (unknown.length === lines.length)
    throw new InputError('none of these lines is a Text Mapper hex with a terrain, such as: 0101 forest');

  const grid = gridAround(lines);
  const hexOf = ({ column, row }: Line) => grid.indexOf(column, row);
  const words = new Map<number, string[]>();
  for (const line of lines)
    words.set(hexOf(line), [...new Set([...(words.get(hexOf(line)) ?? []), ...line.words])].slice(0, 100));
  const terrain = terrainsOf(grid, words);
  const isWet = (hex: number) => hex !== OFF_MAP && TERRAINS[at(terrain, hex)].water;
  const onShore = (hex: number) => isWet(hex) || times(6, (side) => grid.neighbour(hex, side)).some(isWet);
  const labelled = lines.filter(({ label }) => label !== '');
  const sites = labelled
    .slice(0, MOST_PLACES)
    .map((line) => ({ name: line.label, hex: hexOf(line), port: isSettled(line) && onShore(hexOf(line)) }));
  const { columns, rows, firstColumn, firstRow } = grid;
  const [size, missing] = [chosenSize(options), grid.count - words.size];

  return {
    places: placesOf(grid, sites),
    map: {
      ...(size ?? USUAL_SIZE),
      latitudeDeg: options.latitudeDeg,
      ...((firstColumn !== 1 || firstRow !== 1) && { firstColumn, firstRow }),
      ...layersOf({ columns, rows, terrain }),
    },
    drawn: [...words.keys()],
    notes: those({
      'The file has no scale, so its hexes are 6 miles across.': !size,
      "The file has no latitude, so the map lies at that of the campaign's climate.":
        options.latitudeDeg === undefined,
      [`Hexes that the file lacks, filled with plains or the sea beside them: ${missing}.`]: missing,
      [`Hexes with no word for a terrain, taken as plains: ${unknown.length}.`]: unknown.length,
    }),
    leftOut: those({
      'rivers, roads and other paths': texts.some((line) => PATH_LINE.test(line)),
      'included files, which are never opened': texts.some((line) => line.startsWith('include ')),
      'other levels': lines.length < all.length,
      [`all but the first ${MOST_PLACES} labels`]: labelled.length > MOST_PLACES,
    }),
  };
}
