/** The values at the corners of every layer's cells: one table, which all seeds share and hash into differently. */
import { mix, unit } from '../../core/hash.ts';
import { exceededBy } from './gaussian.ts';

/** A power of two. */
export const ROWS = 1024;
export const COLUMNS = 5;
const [WARMTH, DAMP, PRESSURE, NORTHWARD, HAZE] = [0, 1, 2, 3, 4];

const PRESSURE_AGAINST_DAMP = -0.7;

/**
 * These shuffles happen to leave each column uncorrelated with the others and with its own next row. Most leave
 * 0.02 or more, which is enough to move a desert's rainfall by 5%.
 */
const SHUFFLES = { warmth: 3869, damp: 1586, pressure: 4270, haze: 4273 };

/** The corner to the north of another has the next row, so a row can hold the pressure's true slope. */
export function makeLattice(): Float32Array {
  const table = new Float32Array((ROWS + 1) * COLUMNS);
  const valueAt = (row: number, column: number): number => table[(row & (ROWS - 1)) * COLUMNS + column] ?? 0;
  // Each column has the same evenly spaced quantiles of the normal distribution, shuffled as they go in.
  const deal = (value: number, row: number, column: number, key: number): void => {
    const other = Math.floor(unit(mix(key, row)) * (row + 1)) * COLUMNS + column;
    table[row * COLUMNS + column] = table[other] ?? 0;
    table[other] = value;
  };
  for (let row = 0; row < ROWS; row++) {
    const quantile = exceededBy((row + 0.5) / ROWS);
    deal(quantile, row, WARMTH, SHUFFLES.warmth);
    deal(quantile, row, DAMP, SHUFFLES.damp);
    deal(quantile, row, PRESSURE, SHUFFLES.pressure);
    deal(quantile, row, HAZE, SHUFFLES.haze);
  }
  const own = Math.sqrt(1 - PRESSURE_AGAINST_DAMP * PRESSURE_AGAINST_DAMP);
  for (let row = 0; row < ROWS; row++)
    table[row * COLUMNS + PRESSURE] =
      own * valueAt(row, PRESSURE) + PRESSURE_AGAINST_DAMP * valueAt(row, DAMP);
  for (let row = 0; row < ROWS; row++)
    table[row * COLUMNS + NORTHWARD] = (valueAt(row + 1, PRESSURE) - valueAt(row - 1, PRESSURE)) / Math.SQRT2;
  // The first row comes again at the end, as the last one's neighbour.
  return table.copyWithin(ROWS * COLUMNS, 0, COLUMNS);
}
