/** Hexes are coarser than coasts. This opens the straits and inlets that they close, so each port keeps its water. */
import FlatQueue from 'flatqueue';
import { at } from '../../core/lists.ts';
import { OFF_MAP, type HexGrid } from '../../map/grid.ts';
import { findBodies } from '../../map/nearest.ts';

/** In a list of waters, a hex of land. */
export const LAND = -1;

/** A channel takes any way round by water before it floods a hex, and floods several before a town's. */
const COST = { water: 0.01, land: 1, town: 8 };
/** Real channels are a few hexes long. */
const MOST_SEARCHED = 5000;

export interface Harbour {
  readonly hex: number;
  /** The ocean or lake that it is on. */
  readonly water: number;
}

/** The cheapest way from a hex to any that `isGoal` takes, without the hex itself. */
function channelFrom(
  grid: HexGrid,
  start: number,
  isGoal: (hex: number) => boolean,
  costOf: (hex: number) => number,
): number[] | undefined {
  const cameFrom = new Map([[start, start]]);
  const queue = new FlatQueue<number>();
  queue.push(start, 0);
  while (queue.length > 0 && cameFrom.size < MOST_SEARCHED) {
    const [cost, hex] = [queue.peekValue() ?? 0, queue.pop() ?? start];
    if (isGoal(hex)) {
      const channel = [];
      for (let step = hex; step !== start; step = cameFrom.get(step) ?? start) channel.push(step);
      return channel;
    }
    for (let side = 0; side < 6; side++) {
      const next = grid.neighbour(hex, side);
      if (next === OFF_MAP || cameFrom.has(next)) continue;
      cameFrom.set(next, hex);
      queue.push(next, cost + costOf(next));
    }
  }
  return undefined;
}

/**
 * Floods hexes of `waters`, which names each hex's ocean or lake, until every harbour is on the main body of its own.
 * Gives the harbours that are.
 */
export function openHarbours<T extends Harbour>(
  grid: HexGrid,
  waters: Int32Array,
  harbours: readonly T[],
  towns: ReadonlySet<number>,
): Set<T> {
  const { bodyOf, bodies } = findBodies(grid, (hex) => waters[hex] !== LAND);
  const joined = new Map<number, Set<number>>();
  for (const body of bodies.toSorted((a, b) => b.length - a.length))
    for (const hex of body)
      if (!joined.has(at(waters, hex))) joined.set(at(waters, hex), new Set([at(bodyOf, hex)]));
  const costOf = (hex: number) =>
    waters[hex] !== LAND ? COST.water : towns.has(hex) ? COST.town : COST.land;

  let nextBody = bodies.length;
  const open = harbours.filter(({ hex: start, water }) => {
    const own = joined.get(water);
    // A lake too small to have a hex gets the one beside its port.
    const channel = channelFrom(
      grid,
      start,
      (hex) => (own ? own.has(at(bodyOf, hex)) : hex !== start),
      costOf,
    );
    if (!channel) return false;
    const reached = own ?? new Set<number>();
    for (const hex of channel) {
      if (waters[hex] === LAND) [waters[hex], bodyOf[hex]] = [water, nextBody++];
      reached.add(at(bodyOf, hex));
    }
    joined.set(water, reached);
    return true;
  });
  return new Set(open);
}
