/** An Azgaar map as its file has it: a grid of cells, each around a point that is a little off its square's middle. */
import { at } from '../../core/lists.ts';
import { clamp, hypot } from '../../core/maths.ts';

/** Heights run from 0 to 100, and land starts here. */
const SHORE = 20;

export interface Town {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly port: boolean;
  readonly population: number;
}

/** Pixels count east and south. Each list has an item a cell, row by row. */
export interface Survey {
  readonly name: string | undefined;
  readonly widthPx: number;
  readonly heightPx: number;
  /** 0 if the unit is the author's own. */
  readonly kmPerPx: number;
  readonly metric: boolean;
  readonly northDeg: number;
  readonly southDeg: number;
  readonly windsToDeg: readonly number[];
  readonly heightExponent: number;
  readonly columns: number;
  readonly rows: number;
  readonly spacingPx: number;
  readonly xPx: readonly number[];
  readonly yPx: readonly number[];
  readonly height: readonly number[];
  /** Relative: 0 is desert, 6 grows forest and 16 rainforest. */
  readonly wetness: readonly number[];
  /** The ocean, lake or island that the cell is part of. */
  readonly feature: readonly number[];
  /** The yearly mean, at the cell's own height. */
  readonly temperatureC: readonly number[];
  readonly towns: readonly Town[];
}

export const isWater = ({ height }: Survey, cell: number): boolean => at(height, cell) < SHORE;

/** The cells within `reach` squares of a point. */
export function cellsAround(
  { columns, rows, spacingPx }: Survey,
  x: number,
  y: number,
  reach: number,
): number[] {
  const column = clamp(Math.floor(x / spacingPx), 0, columns - 1);
  const row = clamp(Math.floor(y / spacingPx), 0, rows - 1);
  const cells = [];
  for (let down = Math.max(0, row - reach); down <= Math.min(rows - 1, row + reach); down++)
    for (let across = Math.max(0, column - reach); across <= Math.min(columns - 1, column + reach); across++)
      cells.push(down * columns + across);
  return cells;
}

export const pxFrom = ({ xPx, yPx }: Survey, cell: number, x: number, y: number): number =>
  hypot(at(xPx, cell) - x, at(yPx, cell) - y);

/** The item that costs least, if there is any. */
export function cheapest(items: readonly number[], costOf: (item: number) => number): number | undefined {
  let [best, least] = [items[0], Infinity];
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}
