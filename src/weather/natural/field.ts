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

/** One layer at one place and time. Each value has mean 0; warmth, damp, pressure, its slope and haze have variance 1. */
export interface Reading {
  warmth: number;
  damp: number;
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

// prettier-ignore
export const blankReading = (): Reading => ({
  warmth: 0, damp: 0, dampening: 0, pressure: 0, drifting: 0, northward: 0, haze: 0,
});

/** Leans the cells, so that fronts lie across the map's grid. */
const LEAN = 0.35;
/** The rows creep south, too slowly to notice, so that no latitude lies between two of them for ever. */
const CREEP = 0.0413;

/** Filled on first use. As a constant, it is read with no bounds check. */
const table = new Float32Array((ROWS + 1) * COLUMNS);

const ease = (share: number): number => share * share * (3 - 2 * share);

const squares = (weight: number): number => weight * weight + (1 - weight) * (1 - weight);

/** Where and when the layers are read. */
export interface Point {
  xKm: number;
  yKm: number;
  time: number;
}

/** Reads a layer into `into`. The corners' weights are scaled so that the variance is 1 between them too. */
export function read(layer: Layer, seed: number, { xKm, yKm, time }: Point, into: Reading): void {
  if (table[0] === 0) table.set(makeLattice());
  const x = (xKm - LEAN * yKm - layer.kmPerDay * time) / layer.cellKm;
  const t = time / layer.cellDays;
  const y = yKm / layer.cellKm + CREEP * t;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const step = Math.floor(t);
  const east = ease(x - column);
  const north = ease(y - row);
  const later = ease(t - step);
  const scale = 1 / Math.sqrt(squares(east) * squares(north) * squares(later));
  let warmth = 0;
  let damp = 0;
  let dampToEast = 0;
  let pressure = 0;
  let northward = 0;
  let haze = 0;
  for (let when = 0; when < 2; when++) {
    const key = mix(seed ^ layer.key, (step + when) | 0);
    for (let side = 0; side < 2; side++) {
      const timeWeight = scale * (when ? later : 1 - later);
      const weight = timeWeight * (side ? east : 1 - east);
      const upper = weight * north;
      const lower = weight - upper;
      const at = ((mix(key, (column + side) | 0) + row) & (ROWS - 1)) * COLUMNS;
      warmth += lower * (table[at] ?? 0) + upper * (table[at + 5] ?? 0);
      const dampHere = (1 - north) * (table[at + 1] ?? 0) + north * (table[at + 6] ?? 0);
      damp += weight * dampHere;
      dampToEast += (side ? timeWeight : -timeWeight) * dampHere;
      pressure += lower * (table[at + 2] ?? 0) + upper * (table[at + 7] ?? 0);
      northward += lower * (table[at + 3] ?? 0) + upper * (table[at + 8] ?? 0);
      haze += lower * (table[at + 4] ?? 0) + upper * (table[at + 9] ?? 0);
    }
  }
  into.warmth = warmth;
  into.damp = damp;
  into.dampening = (-6 * (x - column) * (1 - x + column) * dampToEast * layer.kmPerDay) / layer.cellKm;
  into.pressure = pressure;
  into.drifting = pressure * Math.sign(layer.kmPerDay);
  into.northward = northward;
  into.haze = haze;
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
