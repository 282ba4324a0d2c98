import { times } from '../../../core/lists.ts';
import { clamp, mod } from '../../../core/maths.ts';
import { HexGrid, LINE_PITCH } from '../../../map/grid.ts';
import { Plate } from '../../../report/map/plate.ts';
import { boxOf, pointAt, type Camera } from './camera.ts';

/** Hexes beyond the screen's edge, so that no outline closes in sight. */
const SPARE = 2;

/**
 * The hexes that a camera sees. Where the map's own would be under `leastPx` across, larger ones stand in for them, so
 * that the work is bounded by the screen and not by the map.
 */
export function gridInSight(map: HexGrid, camera: Camera, leastPx: number): HexGrid {
  const { tops, shifted } = map;
  const stride = Math.ceil(leastPx / (map.hexKm * camera.pxPerKm));
  const hexKm = map.hexKm * stride;
  const [columnKm, rowKm] = tops === 'flat' ? [hexKm * LINE_PITCH, hexKm] : [hexKm, hexKm * LINE_PITCH];
  const [from, to] = [pointAt(camera, 0, 0), pointAt(camera, camera.width, camera.height)];
  function span(start: number, end: number, first: number, count: number): [first: number, count: number] {
    const [least, most] = [Math.floor(first / stride), Math.ceil((first + count - 1) / stride)];
    const low = clamp(Math.floor(start) - SPARE, least, most);
    return [low, clamp(Math.ceil(end) + SPARE, low, most) - low + 1];
  }
  const [firstColumn, columns] = span(from.xKm / columnKm, to.xKm / columnKm, map.firstColumn, map.columns);
  const [firstRow, rows] = span(-from.yKm / rowKm, -to.yKm / rowKm, map.firstRow, map.rows);
  return new HexGrid({ hexKm, tops, shifted, firstColumn, firstRow, columns, rows });
}

/** A plate that lies where the camera puts it, so that the printed chart's drawing serves the screen too. */
export class ScreenPlate extends Plate {
  readonly #camera: Camera;

  constructor(view: HexGrid, camera: Camera) {
    super(view);
    this.#camera = camera;
    const { x: left, y: top, width, height } = boxOf(camera, view);
    const { pxPerKm } = camera;
    Object.assign(this, { left, top, width, height, pxPerKm, hexPx: view.hexKm * pxPerKm });
  }

  /** Counted from hex 0000, so that arrows keep their hexes as the map slides. */
  override spaced(gapPx: number, phase = 0): number[] {
    const { view } = this;
    const stride = gapPx > this.hexPx ? Math.max(2, Math.round(gapPx / this.hexPx)) : 1;
    const first = Math.floor(stride * phase);
    return times(view.count, (cell) => cell).filter((cell) => {
      const [column, row] = [view.columnOf(cell) - first, view.rowOf(cell) - first];
      const [line, place] = view.tops === 'flat' ? [column, row] : [row, column];
      return mod(line, stride) === 0 && mod(place, stride) === mod(line / stride, 2) * (stride >> 1);
    });
  }

  override isFree(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const { width, height } = this.#camera;
    const onScreen = Math.min(x, width - x) >= halfWidth && Math.min(y, height - y) >= halfHeight;
    return onScreen && super.isFree(x, y, halfWidth, halfHeight);
  }
}
