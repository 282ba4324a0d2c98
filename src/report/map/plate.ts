import { times } from '../../core/lists.ts';
import type { Point } from '../../core/plane.ts';
import type { HexGrid } from '../../map/grid.ts';
import type { Projection } from './outlines.ts';

const MOST_WIDTH = 1320;
const MOST_HEIGHT = 1150;
const WIDEST_HEX = 130;
/** Room for the key. */
const LEAST_SHEET_WIDTH = 1180;
const SIDE_MARGIN = 72;
const TOP_MARGIN = 138;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Where the map lies on the sheet, and which parts of it already carry lettering. */
export class Plate implements Projection {
  readonly view: HexGrid;
  readonly pxPerKm: number;
  readonly hexPx: number;
  readonly left: number;
  readonly top = TOP_MARGIN;
  readonly width: number;
  readonly height: number;
  readonly sheetWidth: number;
  readonly #taken: Box[] = [];

  constructor(view: HexGrid) {
    const [widthKm, heightKm] = [view.eastKm - view.westKm, view.northKm - view.southKm];
    this.view = view;
    this.pxPerKm = Math.min(MOST_WIDTH / widthKm, MOST_HEIGHT / heightKm, WIDEST_HEX / view.hexKm);
    this.hexPx = view.hexKm * this.pxPerKm;
    this.width = widthKm * this.pxPerKm;
    this.height = heightKm * this.pxPerKm;
    this.sheetWidth = Math.max(LEAST_SHEET_WIDTH, this.width + 2 * SIDE_MARGIN);
    this.left = (this.sheetWidth - this.width) / 2;
  }

  get frame() {
    return { x: this.left, y: this.top, width: this.width, height: this.height };
  }

  x(xKm: number): number {
    return this.left + (xKm - this.view.westKm) * this.pxPerKm;
  }

  y(yKm: number): number {
    return this.top + (this.view.northKm - yKm) * this.pxPerKm;
  }

  at({ xKm, yKm }: Point): [x: number, y: number] {
    return [this.x(xKm), this.y(yKm)];
  }

  centreOf(cell: number): [x: number, y: number] {
    return [this.x(this.view.xKmOf(cell)), this.y(this.view.yKmOf(cell))];
  }

  /** Cells in a staggered pattern, at least `gapPx` apart. A `phase` of a half gives those in between. */
  spaced(gapPx: number, phase = 0): number[] {
    const { columns, rows, tops } = this.view;
    const stride = Math.ceil(gapPx / this.hexPx);
    const [lines, places] = tops === 'flat' ? [columns, rows] : [rows, columns];
    const first = (count: number) => Math.min(count - 1, Math.floor(stride * (0.3 + phase)) % stride);
    return times(Math.ceil((lines - first(lines)) / stride), (index) => {
      const line = first(lines) + index * stride;
      const start = (first(places) + (index % 2) * (stride >> 1)) % stride;
      return times(Math.ceil((places - start) / stride), (step) => start + step * stride).map((place) =>
        tops === 'flat' ? place * columns + line : line * columns + place,
      );
    }).flat();
  }

  /** Whether a box about a point lies within the frame and clear of all that was taken. */
  isFree(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const [fromLeft, fromTop] = [x - this.left, y - this.top];
    return (
      Math.min(fromLeft, this.width - fromLeft) >= halfWidth &&
      Math.min(fromTop, this.height - fromTop) >= halfHeight &&
      this.#taken.every(
        (box) =>
          Math.abs(box.x - x) >= box.halfWidth + halfWidth ||
          Math.abs(box.y - y) >= box.halfHeight + halfHeight,
      )
    );
  }

  take(x: number, y: number, halfWidth: number, halfHeight: number): void {
    this.#taken.push({ x, y, halfWidth, halfHeight });
  }

  /** Takes a box if it is free. */
  claim(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const free = this.isFree(x, y, halfWidth, halfHeight);
    if (free) this.take(x, y, halfWidth, halfHeight);
    return free;
  }
}
