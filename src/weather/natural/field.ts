/**
 * The air: smooth Gaussian fields over space and time. Each layer is a lattice of hashed values that slides at one
 * constant speed, so no date needs any other. Place and season change only how the layers are mixed.
 */
import { mix } from '../../core/hash.ts';
import { times } from '../../core/lists.ts';
import { mean, smoothstep } from '../../core/maths.ts';
import { COLUMNS, makeLattice, ROWS } from './lattice.ts';

export interface Layer {
  readonly key: number;
  readonly cellKm: number;
  readonly cellDays: number;
  /** Eastward, on a world that turns as Earth does. */
  readonly kmPerDay: number;
}

/** The layers summed at one place and time. Warmth, damp, pressure, its slope and haze have mean 0 and variance 1. */
export interface Reading {
  warmth: number;
  damp: number;
  /** The dampness again, under the weights of warmth, which follows it in part. */
  dampInWarmth: number;
  /** How fast the drift is bringing damper air, a day. */
  dampening: number;
  /** Low where it is damp. */
  pressure: number;
  /** The pressure, with its sign turned in a layer that drifts west: if this rises, pressure is higher to the west. */
  drifting: number;
  /** How much higher the pressure is to the north. */
  northward: number;
  /** Whatever else makes one sky cloudier than another. */
  haze: number;
}

/** Leans the cells, so that fronts lie across the map's grid. */
const LEAN = 0.35;
/** The rows creep south, too slowly to notice, so that no latitude lies between two of them for ever. */
const CREEP = 0.0413;
/** Each step in time adds this to the key. Any large odd number would do. */
const NEXT_STEP = 0x2c1b3c6d;

const { floor, imul, sqrt } = Math;

/** A constant is quicker to read than a table that is passed in or made on demand. */
const table = new Float64Array((ROWS + 1) * COLUMNS);

/** Fills the table, which a world of dice never needs. Call it before `addLayer`. */
export function prepareLattice(): void {
  if (table[0] === 0) table.set(makeLattice());
}

const ease = (share: number): number => share * share * (3 - 2 * share);

const squares = (weight: number): number => weight * weight + (1 - weight) * (1 - weight);

/** Where and when a layer is read, under which seed, and how much of it counts there. */
export interface Probe {
  readonly key: number;
  xKm: number;
  yKm: number;
  time: number;
  share: number;
}

/** How much of a layer goes into each part of a reading. */
export interface Weights {
  readonly warmth: number;
  readonly damp: number;
  readonly pressure: number;
}

/**
 * Adds a layer to a reading, from the eight corners around the probe: west and east, south and north, before and
 * after. Their weights are scaled so that the variance is 1 between the corners too.
 */
export function addLayer(sum: Reading, layer: Layer, weights: Weights, probe: Probe): void {
  const { xKm, yKm, time } = probe;
  const x = (xKm - LEAN * yKm - layer.kmPerDay * time) / layer.cellKm;
  const t = time / layer.cellDays;
  const y = yKm / layer.cellKm + CREEP * t;
  const across = x - floor(x);
  const east = ease(across);
  const north = ease(y - floor(y));
  const later = ease(t - floor(t));
  const scale = probe.share / sqrt(squares(east) * squares(north) * squares(later));
  const column = floor(x) | 0;
  const row = floor(y) | 0;
  let stepKey = ((probe.key ^ layer.key) + imul(floor(t), NEXT_STEP)) | 0;
  let warmth = 0;
  let dampWest = 0;
  let dampEast = 0;
  let pressure = 0;
  let northward = 0;
  let haze = 0;
  let weight = scale * (1 - later);
  for (let when = 0; when < 2; when++, weight = scale * later, stepKey = (stepKey + NEXT_STEP) | 0) {
    // A southern corner has one row of the table, and the corner to its north has the next.
    const w = ((mix(stepKey, column) + row) & (ROWS - 1)) * COLUMNS;
    const e = ((mix(stepKey, (column + 1) | 0) + row) & (ROWS - 1)) * COLUMNS;
    const upper = weight * north;
    const lower = weight - upper;
    const ne = upper * east;
    const se = lower * east;
    const nw = upper - ne;
    const sw = lower - se;
    warmth += sw * (table[w] ?? 0) + nw * (table[w + 5] ?? 0);
    dampWest += lower * (table[w + 1] ?? 0) + upper * (table[w + 6] ?? 0);
    pressure += sw * (table[w + 2] ?? 0) + nw * (table[w + 7] ?? 0);
    northward += sw * (table[w + 3] ?? 0) + nw * (table[w + 8] ?? 0);
    haze += sw * (table[w + 4] ?? 0) + nw * (table[w + 9] ?? 0);
    warmth += se * (table[e] ?? 0) + ne * (table[e + 5] ?? 0);
    dampEast += lower * (table[e + 1] ?? 0) + upper * (table[e + 6] ?? 0);
    pressure += se * (table[e + 2] ?? 0) + ne * (table[e + 7] ?? 0);
    northward += se * (table[e + 3] ?? 0) + ne * (table[e + 8] ?? 0);
    haze += se * (table[e + 4] ?? 0) + ne * (table[e + 9] ?? 0);
  }
  const damp = dampWest + east * (dampEast - dampWest);
  const cellsADay = layer.kmPerDay / layer.cellKm;
  sum.warmth += weights.warmth * warmth;
  sum.damp += weights.damp * damp;
  sum.dampInWarmth += weights.warmth * damp;
  sum.dampening -= weights.damp * 6 * across * (1 - across) * (dampEast - dampWest) * cellsADay;
  sum.pressure += weights.pressure * pressure;
  sum.drifting += weights.pressure * (cellsADay < 0 ? -pressure : pressure);
  sum.northward += weights.pressure * northward;
  sum.haze += weights.pressure * haze;
}

/** The mean correlation of two points that are some cells apart along one axis. */
function correlationOver(cells: number): number {
  const weight = (distance: number): number => {
    const near = smoothstep(1, 0, Math.abs(distance));
    return near / Math.sqrt(squares(near));
  };
  const together = (from: number): number =>
    weight(from) * weight(from + cells) + weight(from - 1) * weight(from + cells - 1);
  return mean(times(32, (index) => together((index + 0.5) / 32)));
}

/** The correlation of a layer with itself at one place, some days later. */
export function persistence({ cellKm, cellDays, kmPerDay }: Layer, days: number): number {
  return correlationOver((days * Math.abs(kmPerDay)) / cellKm) * correlationOver(days / cellDays);
}
