/** Which part of the map is on the screen. The page and the worker both use this. */
import { clamp } from '../../../core/maths.ts';
import type { Point } from '../../../core/plane.ts';
import type { HexGrid } from '../../../map/grid.ts';
import type { Projection } from '../../../report/map/outlines.ts';

export type Bounds = Pick<HexGrid, 'westKm' | 'eastKm' | 'northKm' | 'southKm'>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point in the middle of a screen of this size. */
export interface Camera extends Point, Size {
  readonly pxPerKm: number;
}

const WIDEST_HEX_PX = 170;
const MARGIN_PX = 8;

export const projectionOf = ({ xKm, yKm, pxPerKm, width, height }: Camera): Projection => ({
  x: (km) => width / 2 + (km - xKm) * pxPerKm,
  y: (km) => height / 2 - (km - yKm) * pxPerKm,
});

export const pointAt = ({ xKm, yKm, pxPerKm, width, height }: Camera, x: number, y: number): Point => ({
  xKm: xKm + (x - width / 2) / pxPerKm,
  yKm: yKm - (y - height / 2) / pxPerKm,
});

/** Where some part of the map falls on the screen. */
export function boxOf(camera: Camera, { westKm, eastKm, northKm, southKm }: Bounds) {
  const page = projectionOf(camera);
  const [x, y] = [page.x(westKm), page.y(northKm)];
  return { x, y, width: page.x(eastKm) - x, height: page.y(southKm) - y };
}

export function fitted({ westKm, eastKm, northKm, southKm }: Bounds, { width, height }: Size): Camera {
  const pxPerKm = Math.min(
    (width - 2 * MARGIN_PX) / (eastKm - westKm),
    (height - 2 * MARGIN_PX) / (northKm - southKm),
  );
  return { xKm: (westKm + eastKm) / 2, yKm: (northKm + southKm) / 2, pxPerKm, width, height };
}

const zoomWithin = (map: HexGrid, camera: Camera, pxPerKm: number): number =>
  clamp(pxPerKm, Math.min(0.7 * fitted(map, camera).pxPerKm, 40 / map.hexKm), WIDEST_HEX_PX / map.hexKm);

/** The middle stays over the map, so that it cannot be lost. */
export const keptOn = (map: HexGrid, camera: Camera): Camera => ({
  ...camera,
  xKm: clamp(camera.xKm, map.westKm, map.eastKm),
  yKm: clamp(camera.yKm, map.southKm, map.northKm),
  pxPerKm: zoomWithin(map, camera, camera.pxPerKm),
});

/** Slides the map so many pixels east and down. */
export const panned = (camera: Camera, east: number, down: number): Camera => ({
  ...camera,
  xKm: camera.xKm - east / camera.pxPerKm,
  yKm: camera.yKm + down / camera.pxPerKm,
});

/** What is under `x` and `y` stays there. */
export function zoomed(
  map: HexGrid,
  camera: Camera,
  factor: number,
  x = camera.width / 2,
  y = camera.height / 2,
): Camera {
  const pxPerKm = zoomWithin(map, camera, camera.pxPerKm * factor);
  const over = { ...camera, ...pointAt(camera, x, y), pxPerKm };
  return panned(over, x - camera.width / 2, y - camera.height / 2);
}

/** Moves no further than it must to bring a point into sight. */
export function showing(camera: Camera, { xKm, yKm }: Point): Camera {
  const page = projectionOf(camera);
  const inward = (at: number, length: number) =>
    at > 0 && at < length ? 0 : clamp(at, length / 4, (3 * length) / 4) - at;
  const [east, down] = [inward(page.x(xKm), camera.width), inward(page.y(yKm), camera.height)];
  return east || down ? panned(camera, east, down) : camera;
}

/** The CSS transform that makes what one camera drew look as another would see it. */
export function transformBetween(drawn: Camera, wanted: Camera): string {
  const { xKm, yKm } = pointAt(drawn, 0, 0);
  const page = projectionOf(wanted);
  return `translate(${page.x(xKm)}px, ${page.y(yKm)}px) scale(${wanted.pxPerKm / drawn.pxPerKm})`;
}
