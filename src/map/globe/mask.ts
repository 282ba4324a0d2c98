/** Land and sea over a whole planet, in cells of equal latitude and longitude. */
import { at } from '../../core/lists.ts';
import { clamp, mod } from '../../core/maths.ts';

export interface LatLon {
  readonly latitudeDeg: number;
  readonly longitudeDeg: number;
}

export type IsLand = (latitudeDeg: number, longitudeDeg: number) => boolean;

/** Rows run from the north pole, and columns from 180° W. */
export function cellsOf(
  columns: number,
  rows: number,
  isLand: (column: number, row: number) => boolean,
): IsLand {
  return (latitudeDeg, longitudeDeg) =>
    isLand(
      Math.floor((mod(longitudeDeg + 180, 360) / 360) * columns) % columns,
      clamp(Math.floor(((90 - latitudeDeg) / 180) * rows), 0, rows - 1),
    );
}

/** Reads rows of run lengths in base 36, sea first, each row's last run left unsaid. Cells are square. */
export function unpackMask(packed: string): IsLand {
  const rows = packed.split('\n').map((row) => {
    let column = 0;
    return row === '' ? [] : row.split(' ').map((run) => (column += parseInt(run, 36)));
  });
  return cellsOf(rows.length * 2, rows.length, (column, row) => {
    const shores = at(rows, row);
    let crossed = 0;
    while (column >= (shores[crossed] ?? Infinity)) crossed++;
    return crossed % 2 === 1;
  });
}

const ANGLE = String.raw`(\d+(?:\.\d+)?)\s*°?\s*`;
const LAT_LON = new RegExp(String.raw`^${ANGLE}([NS])[\s,;/]*${ANGLE}([EW])$`, 'i');

/** Reads `32S,115E` or `32.5°S 115.7°E`. */
export function parseLatLon(text: string): LatLon | undefined {
  const [, latitude, south, longitude, west] = LAT_LON.exec(text.trim().toUpperCase()) ?? [];
  if (latitude === undefined) return undefined;
  return {
    latitudeDeg: south === 'S' ? 0 - Number(latitude) : Number(latitude),
    longitudeDeg: west === 'W' ? 0 - Number(longitude) : Number(longitude),
  };
}

export const latLonText = ({ latitudeDeg, longitudeDeg }: LatLon): string =>
  `${Math.abs(latitudeDeg)}${latitudeDeg < 0 ? 'S' : 'N'},${Math.abs(longitudeDeg)}${longitudeDeg < 0 ? 'W' : 'E'}`;
