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

/** Filled on first use. As a constant, it is read with no bounds check. */
const table = new Float32Array((ROWS + 1) * COLUMNS);

const ease = (share: number): number => share * share * (3 - 2 * share);

const squares = (weight: number): number => weight * weight + (1 - weight) * (1 - weight);

/** Where and when a layer is read, and how much of it goes into each part of the reading. */
export interface Probe {
  xKm: number;
  yKm: number;
  time: number;
  warmthWeight: number;
  dampWeight: number;
  pressureWeight: number;
}

/** Adds a layer to a reading. The corners' weights are scaled so that the variance is 1 between them too. */
export function addLayer(sum: Reading, layer: Layer, seed: number, probe: Probe): void {
  if (table[0] === 0) table.set(makeLattice());
  const { xKm, yKm, time } = probe;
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
  const { warmthWeight, dampWeight, pressureWeight } = probe;
  const cellsADay = layer.kmPerDay / layer.cellKm;
  sum.warmth += warmthWeight * warmth;
  sum.damp += dampWeight * damp;
  sum.dampInWarmth += warmthWeight * damp;
  sum.dampening -= dampWeight * 6 * (x - column) * (1 - x + column) * dampToEast * cellsADay;
  sum.pressure += pressureWeight * pressure;
  sum.drifting += pressureWeight * (cellsADay < 0 ? -pressure : pressure);
  sum.northward += pressureWeight * northward;
  sum.haze += pressureWeight * haze;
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
