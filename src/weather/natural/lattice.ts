/** The values at the corners of every layer's cells: one table, which all seeds share and hash into differently. */
import { mix, unit } from '../../core/hash.ts';
import { exceededBy } from './gaussian.ts';

/** A power of two. */
export const ROWS = 2048;
/** Warmth, damp, pressure, the pressure's northward slope, and haze. */
export const COLUMNS = 5;

const PRESSURE_AGAINST_DAMP = -0.7;

/**
 * These shuffles happen to leave each column uncorrelated with the others and with its own next row. Most leave
 * about 0.02, which is enough to move a desert's rainfall by 5%.
 */
const SHUFFLES = { warmth: 177, damp: 53, pressure: 189, haze: 222 };

/** Evenly spaced quantiles of the normal distribution, in an order set by the key. */
function shuffled(quantiles: Float64Array, key: number): Float64Array {
  const values = new Float64Array(ROWS);
  quantiles.forEach((value, row) => {
    const other = Math.floor(unit(mix(key, row)) * (row + 1));
    values[row] = values[other] ?? 0;
    values[other] = value;
  });
  return values;
}

/** The corner to the north of another has the next row, so a row can hold the pressure's true slope. */
export function makeLattice(): Float32Array {
  const quantiles = new Float64Array(ROWS);
  for (let row = 0; row < ROWS / 2; row++) {
    const quantile = exceededBy((row + 0.5) / ROWS);
    quantiles[row] = quantile;
    quantiles[ROWS - 1 - row] = -quantile;
  }
  const warmth = shuffled(quantiles, SHUFFLES.warmth);
  const damp = shuffled(quantiles, SHUFFLES.damp);
  const haze = shuffled(quantiles, SHUFFLES.haze);
  const own = Math.sqrt(1 - PRESSURE_AGAINST_DAMP * PRESSURE_AGAINST_DAMP);
  const pressure = shuffled(quantiles, SHUFFLES.pressure).map(
    (draw, row) => own * draw + PRESSURE_AGAINST_DAMP * (damp[row] ?? 0),
  );
  const northward = pressure.map(
    (_, row) => ((pressure[(row + 1) % ROWS] ?? 0) - (pressure.at(row - 1) ?? 0)) / Math.SQRT2,
  );
  // The first row comes again at the end, as the last one's neighbour.
  const table = new Float32Array((ROWS + 1) * COLUMNS);
  [warmth, damp, pressure, northward, haze].forEach((values, column) => {
    for (let row = 0; row <= ROWS; row++) table[row * COLUMNS + column] = values[row % ROWS] ?? 0;
  });
  return table;
}
