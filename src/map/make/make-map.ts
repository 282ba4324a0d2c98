import { InputError } from '../../core/errors.ts';
import { findName, unknownName } from '../../core/names.ts';
import { parseLatLon } from '../globe/mask.ts';
import type { MadeMap } from './grids.ts';

export interface Box {
  readonly north: number;
  readonly south: number;
  readonly west: number;
  readonly east: number;
}

// prettier-ignore
const PIECES = {
  mediterranean:    { name: 'The Mediterranean',     home: 'Syracuse',   north: 46.5, south: 29.5, west: -11, east: 37 },
  caribbean:        { name: 'The Caribbean',         home: 'Port Royal', north: 31,   south: 7,    west: -99, east: -58 },
  'southeast-asia': { name: 'Island Southeast Asia', home: 'Malacca',    north: 20,   south: -12,  west: 93,  east: 136 },
};

const MAP_NAMES = ['archipelago', ...(Object.keys(PIECES) as (keyof typeof PIECES)[])] as const;

/** Reads two opposite corners, the western first: `30N,10W:46N,37E`. */
function parseBox(text: string): Box | undefined {
  const [from, to] = text.split(/\s*(?::|\bto\b)\s*/).map(parseLatLon);
  if (!from || !to) return undefined;
  const [north, south] = [
    Math.max(from.latitudeDeg, to.latitudeDeg),
    Math.min(from.latitudeDeg, to.latitudeDeg),
  ];
  const [west, east] = [from.longitudeDeg, to.longitudeDeg];
  const onGlobe = north <= 90 && south >= -90 && Math.max(Math.abs(west), Math.abs(east)) <= 180;
  if (!onGlobe || north - south < 1 || Math.abs(east - west) < 1)
    throw new InputError('give two corners on the globe, at least a degree apart each way: 30N,10W:46N,37E');
  // The short way round: corners given east first are swapped, and a box may cross 180°.
  if (east > west) return { north, south, west, east };
  return west - east < 180
    ? { north, south, west: east, east: west }
    : { north, south, west, east: east + 360 };
}

/** A seeded archipelago, a named piece of Earth, or any box of it. Earth's coasts are loaded only when wanted. */
export async function makeMap(name: string, seed: number): Promise<MadeMap> {
  const known = findName(name, MAP_NAMES);
  if (known === 'archipelago') return (await import('./archipelago.ts')).makeArchipelago(seed);
  const piece = known ? PIECES[known] : parseBox(name);
  if (!piece)
    throw new InputError(
      `${unknownName('map', name, MAP_NAMES)} Or give two corners of Earth: 30N,10W:46N,37E`,
    );
  return (await import('./earth.ts')).cutEarth(piece);
}
