import FlatQueue from 'flatqueue';
import { OFF_MAP, type HexGrid } from './grid.ts';

/** The group of a hex that is not a source. */
export const NO_GROUP = -1;

export interface Nearest {
  /** For each hex, the nearest source, or `OFF_MAP` if there is none in reach. */
  readonly first: Int32Array;
  /** The nearest that belongs to another group. */
  readonly second: Int32Array;
}

/** Spreads outward from every hex that `groupOf` gives a group, nearest first. */
export function nearestSources(grid: HexGrid, groupOf: (hex: number) => number, reachKm = Infinity): Nearest {
  const { count } = grid;
  const groups = new Int32Array(count).map((_, hex) => groupOf(hex));
  const first = groups.map((group, hex) => (group === NO_GROUP ? OFF_MAP : hex));
  const second = new Int32Array(count).fill(OFF_MAP);
  const queue = new FlatQueue<number>();

  const wants = (hex: number, source: number): boolean => {
    const known = first[hex] ?? OFF_MAP;
    return known === OFF_MAP || (second[hex] === OFF_MAP && groups[known] !== groups[source]);
  };
  const spread = (hex: number, source: number): void => {
    for (let side = 0; side < 6; side++) {
      const next = grid.neighbour(hex, side);
      if (next === OFF_MAP || !wants(next, source)) continue;
      const km = grid.distanceKm(source, next);
      if (km <= reachKm) queue.push(source * count + next, km);
    }
  };

  for (let hex = 0; hex < count; hex++) if (first[hex] === hex) spread(hex, hex);
  for (let pair = queue.pop(); pair !== undefined; pair = queue.pop()) {
    const source = Math.floor(pair / count);
    const hex = pair - source * count;
    if (!wants(hex, source)) continue;
    (first[hex] === OFF_MAP ? first : second)[hex] = source;
    spread(hex, source);
  }
  return { first, second };
}

/** Numbers each connected body of the hexes that `belongs` takes, from 0. The rest are `NO_GROUP`. */
export function findBodies(grid: HexGrid, belongs: (hex: number) => boolean) {
  const bodyOf = new Int32Array(grid.count).fill(NO_GROUP);
  const bodies: number[][] = [];
  for (let start = 0; start < grid.count; start++) {
    if (bodyOf[start] !== NO_GROUP || !belongs(start)) continue;
    const body = [start];
    bodyOf[start] = bodies.length;
    for (const hex of body) {
      for (let side = 0; side < 6; side++) {
        const next = grid.neighbour(hex, side);
        if (next === OFF_MAP || bodyOf[next] !== NO_GROUP || !belongs(next)) continue;
        bodyOf[next] = bodies.length;
        body.push(next);
      }
    }
    bodies.push(body);
  }
  return { bodyOf, bodies };
}
