import { clamp, hypot } from '../core/maths.ts';

/** Lines of hexes stand this many hex widths apart. */
export const LINE_PITCH = Math.sqrt(3) / 2;

/** What every lookup gives beyond the edge. */
export const OFF_MAP = -1;

export interface Layout {
  readonly columns: number;
  readonly rows: number;
  /** From one centre to the next. */
  readonly hexKm: number;
  readonly tops: 'flat' | 'pointy';
  /** The columns that sit lower (flat tops), or the rows that sit further east (pointy tops). */
  readonly shifted: 'even' | 'odd';
  readonly firstColumn: number;
  readonly firstRow: number;
}

// To each neighbour, clockwise: the change of line, and of place along it in half hexes.
const STEPS = {
  flat: { line: [0, 1, 1, 0, -1, -1], halves: [-2, -1, 1, 2, 1, -1] },
  pointy: { line: [-1, 0, 1, 1, 0, -1], halves: [1, 2, 1, -1, -2, -1] },
};

/** Reads `0304`, `003004`, `3.4` or `3,4` as a column and a row. */
export function parseHex(text: string): [column: number, row: number] | undefined {
  const plain = text.trim().replaceAll('−', '-');
  const parts =
    /^(-?\d+)\s*[.,]\s*(-?\d+)$/.exec(plain) ??
    /^(-?\d\d)(-?\d\d)$/.exec(plain) ??
    /^(\d{3})(\d{3})$/.exec(plain);
  return parts ? [Number(parts[1]), Number(parts[2])] : undefined;
}

/**
 * The geometry of a rectangle of hexes. A hex is an index, row by row from the north-west. Kilometres count east and
 * north from hex 0000, so a map can grow on any side and leave the rest where it was. A "line" is a column of flat
 * hexes or a row of pointy ones.
 */
export class HexGrid implements Layout {
  readonly columns: number;
  readonly rows: number;
  readonly hexKm: number;
  readonly tops: Layout['tops'];
  readonly shifted: Layout['shifted'];
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly count: number;
  /** The rectangle that the hexes fill. */
  readonly westKm: number;
  readonly eastKm: number;
  readonly northKm: number;
  readonly southKm: number;
  private readonly flat: boolean;
  private readonly parity: number;

  constructor(layout: Layout) {
    this.columns = layout.columns;
    this.rows = layout.rows;
    this.hexKm = layout.hexKm;
    this.tops = layout.tops;
    this.shifted = layout.shifted;
    this.firstColumn = layout.firstColumn;
    this.firstRow = layout.firstRow;
    this.count = this.columns * this.rows;
    this.flat = this.tops === 'flat';
    this.parity = this.shifted === 'even' ? 1 : 0;

    // The first two lines show both offsets, if there are two.
    const second = Math.min(this.flat ? 1 : this.columns, this.count - 1);
    const last = this.count - 1;
    const half = this.hexKm / 2;
    this.westKm = Math.min(this.xKmOf(0), this.xKmOf(second)) - half;
    this.northKm = Math.max(this.yKmOf(0), this.yKmOf(second)) + half;
    this.eastKm = Math.max(this.xKmOf(last), this.xKmOf(last - second)) + half;
    this.southKm = Math.min(this.yKmOf(last), this.yKmOf(last - second)) - half;
  }

  indexOf(column: number, row: number): number {
    const across = column - this.firstColumn;
    const down = row - this.firstRow;
    return across < 0 || across >= this.columns || down < 0 || down >= this.rows
      ? OFF_MAP
      : down * this.columns + across;
  }

  columnOf(hex: number): number {
    return (hex % this.columns) + this.firstColumn;
  }

  rowOf(hex: number): number {
    return Math.floor(hex / this.columns) + this.firstRow;
  }

  xKmOf(hex: number): number {
    const column = this.columnOf(hex);
    return this.hexKm * (this.flat ? column * LINE_PITCH : column + this.shift(this.rowOf(hex)) / 2);
  }

  yKmOf(hex: number): number {
    const row = this.rowOf(hex);
    return -this.hexKm * (this.flat ? row + this.shift(this.columnOf(hex)) / 2 : row * LINE_PITCH);
  }

  distanceKm(from: number, to: number): number {
    return hypot(this.xKmOf(to) - this.xKmOf(from), this.yKmOf(to) - this.yKmOf(from));
  }

  /** The fewest moves from one hex to another. */
  stepsBetween(from: number, to: number): number {
    const [eastKm, northKm] = [this.xKmOf(to) - this.xKmOf(from), this.yKmOf(to) - this.yKmOf(from)];
    const lines = Math.abs(this.flat ? eastKm : northKm) / (this.hexKm * LINE_PITCH);
    const along = Math.abs(this.flat ? northKm : eastKm) / this.hexKm;
    return Math.round(Math.max(lines, along + lines / 2));
  }

  /** The hex under a point, or `OFF_MAP`. */
  hexAt(xKm: number, yKm: number): number {
    return this.locate(xKm, yKm, false);
  }

  /** The hex under a point or, beyond the edge, one on the border beside it. */
  nearestHex(xKm: number, yKm: number): number {
    return this.locate(xKm, yKm, true);
  }

  /** How far outside the map a point is; negative within it. */
  beyondKm(xKm: number, yKm: number): number {
    return Math.max(this.westKm - xKm, xKm - this.eastKm, yKm - this.northKm, this.southKm - yKm);
  }

  /** The hex across a side, 0 to 5 clockwise from north, or `OFF_MAP`. */
  neighbour(hex: number, side: number): number {
    const { flat } = this;
    const steps = flat ? STEPS.flat : STEPS.pointy;
    const fromLine = flat ? this.columnOf(hex) : this.rowOf(hex);
    const line = fromLine + (steps.line[side] ?? 0);
    const halves = 2 * (flat ? this.rowOf(hex) : this.columnOf(hex)) + this.shift(fromLine);
    const place = (halves + (steps.halves[side] ?? 0)) >> 1;
    return flat ? this.indexOf(line, place) : this.indexOf(place, line);
  }

  /** The bearing of the neighbour across a side. */
  sideDeg(side: number): number {
    return side * 60 + (this.flat ? 0 : 30);
  }

  /** `0304`, or `103.4` where two digits will not do. */
  label(hex: number): string {
    const column = this.columnOf(hex);
    const row = this.rowOf(hex);
    return Math.min(column, row) >= 0 && Math.max(column, row) < 100
      ? String(100 * column + row).padStart(4, '0')
      : `${column}.${row}`;
  }

  /** 1 for a line that sits half a hex further along, else 0. */
  shift(line: number): number {
    return (line + this.parity) & 1;
  }

  /** A point lies between two lines, and in the nearest hex of one of them. */
  private locate(xKm: number, yKm: number, clamped: boolean): number {
    const { flat } = this;
    const across = (flat ? xKm : -yKm) / (this.hexKm * LINE_PITCH);
    const along = (flat ? -yKm : xKm) / this.hexKm;
    let line = Math.floor(across);
    const shift = this.shift(line) / 2;
    const gap = Math.abs(along - shift - Math.floor(along - shift + 0.5));
    // The two centres are equally far where 1.5 × (across − line) + gap = 1.
    if (1.5 * (across - line) + gap > 1) line++;
    const place = Math.floor(along - this.shift(line) / 2 + 0.5);
    const column = flat ? line : place;
    const row = flat ? place : line;
    if (!clamped) return this.indexOf(column, row);
    return this.indexOf(
      clamp(column, this.firstColumn, this.firstColumn + this.columns - 1),
      clamp(row, this.firstRow, this.firstRow + this.rows - 1),
    );
  }
}
