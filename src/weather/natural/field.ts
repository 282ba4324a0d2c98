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

/** One corner of a cell, at one time. */
class Corner {
  warmth = 0;
  damp = 0;
  pressure = 0;
  northward = 0;
  haze = 0;
}

class Cell {
  time = NaN;
  column = NaN;
  row = NaN;
  readonly southWest = new Corner();
  readonly northWest = new Corner();
  readonly southEast = new Corner();
  readonly northEast = new Corner();

  /** A corner blends two rows of the lattice, for the steps before and after. The one to its north has the next rows. */
  fill(key: number, { cellDays }: Layer): void {
    const t = this.time / cellDays;
    const step = Math.floor(t);
    const later = ease(t - step);
    const scale = 1 / Math.sqrt(squares(later));
    const ofAfter = scale * later;
    const ofBefore = scale - ofAfter;
    const beforeKey = mix(key, step | 0);
    const afterKey = mix(key, (step + 1) | 0);
    for (let side = 0; side < 2; side++) {
      const south = side === 0 ? this.southWest : this.southEast;
      const north = side === 0 ? this.northWest : this.northEast;
      const column = (this.column + side) | 0;
      const before = ((mix(beforeKey, column) + (this.row | 0)) & (ROWS - 1)) * COLUMNS;
      const after = ((mix(afterKey, column) + (this.row | 0)) & (ROWS - 1)) * COLUMNS;
      south.warmth = ofBefore * (table[before] ?? 0) + ofAfter * (table[after] ?? 0);
      south.damp = ofBefore * (table[before + 1] ?? 0) + ofAfter * (table[after + 1] ?? 0);
      south.pressure = ofBefore * (table[before + 2] ?? 0) + ofAfter * (table[after + 2] ?? 0);
      south.northward = ofBefore * (table[before + 3] ?? 0) + ofAfter * (table[after + 3] ?? 0);
      south.haze = ofBefore * (table[before + 4] ?? 0) + ofAfter * (table[after + 4] ?? 0);
      north.warmth = ofBefore * (table[before + 5] ?? 0) + ofAfter * (table[after + 5] ?? 0);
      north.damp = ofBefore * (table[before + 6] ?? 0) + ofAfter * (table[after + 6] ?? 0);
      north.pressure = ofBefore * (table[before + 7] ?? 0) + ofAfter * (table[after + 7] ?? 0);
      north.northward = ofBefore * (table[before + 8] ?? 0) + ofAfter * (table[after + 8] ?? 0);
      north.haze = ofBefore * (table[before + 9] ?? 0) + ofAfter * (table[after + 9] ?? 0);
    }
  }
}

/** A power of two, and enough for the five days that a day's hours draw on. */
const DAYS_KEPT = 8;

/** One layer under one seed. It keeps the last cell read on each of a few days, as neighbouring sites share cells. */
export class Field {
  private readonly layer: Layer;
  private readonly key: number;
  private readonly cells = new Array<Cell | undefined>(DAYS_KEPT).fill(undefined);

  constructor(layer: Layer, seed: number) {
    if (table[0] === 0) table.set(makeLattice());
    this.layer = layer;
    this.key = seed ^ layer.key;
  }

  /** The corners' weights are scaled so that the variance is 1 between them too. */
  addTo(sum: Reading, probe: Probe): void {
    const { layer } = this;
    const { yKm, time } = probe;
    const x = (probe.xKm - LEAN * yKm - layer.kmPerDay * time) / layer.cellKm;
    const y = yKm / layer.cellKm + (CREEP * time) / layer.cellDays;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const cell = (this.cells[time & (DAYS_KEPT - 1)] ??= new Cell());
    if (cell.time !== time || cell.column !== column || cell.row !== row) {
      cell.time = time;
      cell.column = column;
      cell.row = row;
      cell.fill(this.key, layer);
    }
    const { southWest: sw, northWest: nw, southEast: se, northEast: ne } = cell;
    const east = ease(x - column);
    const north = ease(y - row);
    const scale = 1 / Math.sqrt(squares(east) * squares(north));
    const upper = scale * north;
    const lower = scale - upper;
    const ofNe = upper * east;
    const ofSe = lower * east;
    const ofNw = upper - ofNe;
    const ofSw = lower - ofSe;
    const warmth = ofSw * sw.warmth + ofNw * nw.warmth + ofSe * se.warmth + ofNe * ne.warmth;
    const damp = ofSw * sw.damp + ofNw * nw.damp + ofSe * se.damp + ofNe * ne.damp;
    const pressure = ofSw * sw.pressure + ofNw * nw.pressure + ofSe * se.pressure + ofNe * ne.pressure;
    const northward = ofSw * sw.northward + ofNw * nw.northward + ofSe * se.northward + ofNe * ne.northward;
    const haze = ofSw * sw.haze + ofNw * nw.haze + ofSe * se.haze + ofNe * ne.haze;
    const dampToEast = lower * (se.damp - sw.damp) + upper * (ne.damp - nw.damp);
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
