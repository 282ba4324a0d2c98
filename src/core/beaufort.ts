import { at } from './lists.ts';

/** One force of the Beaufort scale, as the threshold post prints it. */
export interface Force {
  readonly force: number;
  readonly name: string;
  /** The least wind of this force. */
  readonly fromKmh: number;
  /** The least and most height of the open sea. */
  readonly wavesFt: readonly [number, number];
  /** How far a lookout sees through the spray. */
  readonly visibilityKm: number;
  /** The most sail that a ship can safely carry. */
  readonly sailPct: number;
}

// prettier-ignore
export const BEAUFORT: readonly Force[] = ([
  // name             km/h  waves, ft   sight, km  sail %
  ['calm',               0, [0, 0],     Infinity,  100],
  ['light air',          2, [0, 0.5],   Infinity,  100],
  ['light breeze',       6, [0.5, 1],   Infinity,  100],
  ['gentle breeze',     13, [2, 3],     Infinity,  100],
  ['moderate wind',     21, [3, 5],     Infinity,  100],
  ['fresh wind',        31, [6, 8],     Infinity,  100],
  ['strong wind',       40, [9, 12],    Infinity,  100],
  ['near gale',         51, [13, 19],   Infinity,  100],
  ['gale',              63, [18, 25],   Infinity,   50],
  ['strong gale',       76, [23, 32],   2,          25],
  ['extreme gale',      89, [29, 41],   0.02,        0],
  ['weak hurricane',   103, [37, 52],   0.01,        0],
  ['hurricane',        122, [45, 60],   0.004,       0],
] as const).map(([name, fromKmh, wavesFt, visibilityKm, sailPct], force) => ({
  force, name, fromKmh, wavesFt, visibilityKm, sailPct,
}));

const HURRICANE = at(BEAUFORT, 12);
const FORCE_BY_KMH = new Uint8Array(HURRICANE.fromKmh);
for (const { force, fromKmh } of BEAUFORT) FORCE_BY_KMH.fill(force, fromKmh);

/** The force of a wind, 0 to 12. */
export const beaufortOf = (windKmh: number): number =>
  windKmh >= HURRICANE.fromKmh ? HURRICANE.force : (FORCE_BY_KMH[windKmh | 0] ?? 0);

export const forceOf = (windKmh: number): Force => at(BEAUFORT, beaufortOf(windKmh));
