/** Changing a map's scale, its latitude, its size and what lies beyond it. */
import { InputError } from '../core/errors.ts';
import { at, times } from '../core/lists.ts';
import { clamp, lerp, mod, round2 } from '../core/maths.ts';
import { HexGrid } from '../map/grid.ts';
import type { HexMap } from '../map/hex-map.ts';
import { writeNumbers, writeSymbols, type Size } from '../map/layers.ts';
import type { MapSpec, Side } from '../map/spec.ts';
import type { OpenCampaign } from './campaign.ts';
import { edit, type Change } from './edit.ts';
import { mapIn } from './map-paint.ts';
import { same } from './plain.ts';
import { rosterOf } from './travellers/roster.ts';

const SURVEYED = ['name', 'hexKm', 'hexMiles', 'hexNmi', 'latitudeDeg', 'edges'] as const;
const LONGEST_SIDE = 1000;

export type Survey = Pick<MapSpec, (typeof SURVEYED)[number]>;

/** The hexes to add on each side. A negative number takes some away. */
export type Margins = Readonly<Record<Side, number>>;

export function checkSize({ columns, rows }: Size): void {
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE))
    throw new InputError(`a map has from 1 to ${LONGEST_SIDE} columns, and as many rows, in whole numbers.`);
}

/** A traveller's exact position is in kilometres, so on a new scale it starts again from its hex. */
const unreckoned = ({ campaign }: OpenCampaign): Change[] =>
  rosterOf(campaign).map(({ section, name }) => [[section, name, 'reckoning'], undefined]);

export function resurvey(open: OpenCampaign, survey: Survey): string {
  const [, spec] = mapIn(open);
  const changed = SURVEYED.filter((key) => !same(spec[key], survey[key]));
  const rescaled = changed.some((key) => key.startsWith('hex'));
  return edit(
    open.text,
    ...changed.map((key): Change => [['map', key], survey[key]]),
    ...(rescaled ? unreckoned(open) : []),
  );
}

/** The latitudes and longitudes of the new edges, so that no hex moves on the globe. */
function placing(map: HexMap, { latitudeDeg, longitudeDeg }: MapSpec, grid: HexGrid) {
  const up = (yKm: number) => (yKm - map.southKm) / (map.northKm - map.southKm);
  const latitude = (yKm: number) => clamp(round2(lerp(map.southDeg, map.northDeg, up(yKm))), -90, 90);
  const longitude = (xKm: number) => round2(mod(map.pointAt(xKm, map.northKm).longitudeDeg + 180, 360) - 180);
  return {
    latitudeDeg:
      typeof latitudeDeg === 'object'
        ? { north: latitude(grid.northKm), south: latitude(grid.southKm) }
        : latitude((grid.northKm + grid.southKm) / 2),
    longitudeDeg: longitudeDeg && { west: longitude(grid.westKm), east: longitude(grid.eastKm) },
  };
}

/** Every hex keeps its number. A new one is like the nearest on the old edge. */
export function resize(open: OpenCampaign, { north, east, south, west }: Margins): string {
  const [map, spec] = mapIn(open);
  const size = { columns: map.columns + west + east, rows: map.rows + north + south };
  checkSize(size);
  const corner = { firstColumn: map.firstColumn - west, firstRow: map.firstRow - north };
  const grid = new HexGrid({ hexKm: map.hexKm, tops: map.tops, shifted: map.shifted, ...size, ...corner });
  const sources = times(grid.count, (hex) => {
    const row = clamp(Math.floor(hex / size.columns) - north, 0, map.rows - 1);
    return row * map.columns + clamp((hex % size.columns) - west, 0, map.columns - 1);
  });
  const symbols = (layer = '') => {
    const cells = Array.from(layer.replace(/\s/g, ''));
    return layer ? writeSymbols(size, (hex) => at(cells, at(sources, hex))) : undefined;
  };
  const numbers = (layer = '') => {
    const cells = layer.replaceAll('−', '-').match(/[^\s;]+/g);
    return cells ? writeNumbers(size, (hex) => Number(cells[at(sources, hex)])) : undefined;
  };
  const next = {
    ...corner,
    ...placing(map, spec, grid),
    terrain: symbols(spec.terrain),
    regions: symbols(spec.regions),
    heightM: numbers(spec.heightM),
    temperatureC: numbers(spec.temperatureC),
    wetnessPct: numbers(spec.wetnessPct),
  };
  return edit(open.text, ...Object.entries(next).map(([key, value]): Change => [['map', key], value]));
}
