/** What stays the same from hour to hour under one camera: the sea, the land and the hexes, drawn once. */
import { times } from '../../../core/lists.ts';
import { drawLand, drawRelief } from '../../../report/map/draw-land.ts';
import { drawPlaces } from '../../../report/map/draw-names.ts';
import { ROOMY_HEX_PX, windCells } from '../../../report/map/draw-weather.ts';
import { use } from '../../../report/map/glyphs.ts';
import { INK } from '../../../report/map/palette.ts';
import type { Picture } from '../../../report/map/picture.ts';
import type { Plate } from '../../../report/map/plate.ts';
import { CENTRED, line, tag, text } from '../../../report/map/svg.ts';
import type { HexMap } from '../../../map/hex-map.ts';
import { boxOf, type Camera } from './camera.ts';
import { newPen, paint, type Pen } from './raster.ts';
import { gridInSight, ScreenPlate } from './screen-plate.ts';

const LEAST_LAND_PX = 4;
const NUMBERED_HEX_PX = 90;
const NO_COAST = tag('defs', {}, tag('path', { id: 'coast' }));

export interface Staging {
  readonly camera: Camera;
  /** Canvas pixels to each of the page's. */
  readonly density: number;
  /** Wind arrows will be drawn, and take the place of some trees and hills. */
  readonly arrowed: boolean;
  /** The GM's own picture shows the land: alone, or while the grid is fitted to it and coasts are traced from it. */
  readonly backing: 'picture' | 'tracing' | undefined;
}

/** A canvas of the screen's size that takes no ink beyond the map. */
export function penOver(map: HexMap, { camera, density }: Staging): Pen {
  const pen = newPen(camera, density);
  const { x, y, width, height } = boxOf(camera, map);
  pen.rect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  pen.clip();
  return pen;
}

function drawNumbers(plate: Plate): string {
  if (plate.hexPx < NUMBERED_HEX_PX) return '';
  const numbers = times(plate.view.count, (cell) => {
    const [x, y] = plate.centreOf(cell);
    return text(x, y + 0.44 * plate.hexPx, plate.view.label(cell));
  });
  return tag('g', { ...CENTRED, fill: INK.line, opacity: 0.55, 'font-size': 11 }, ...numbers);
}

export function drawStage(map: HexMap, weather: Picture, staging: Staging) {
  const { camera, arrowed, backing } = staging;
  const view = gridInSight(map, camera, LEAST_LAND_PX);
  const terrains = times(view.count, (cell) =>
    map.terrainOf(map.nearestHex(view.xKmOf(cell), view.yKmOf(cell))),
  );
  const picture = { ...weather, view, terrains };
  const plate = new ScreenPlate(view, camera);
  const [ground, land, relief] = [penOver(map, staging), penOver(map, staging), penOver(map, staging)];
  paint(ground, drawLand(picture, plate, true));
  paint(land, use('ground'));

  // The names claim their room, so that no hill stands behind one.
  drawPlaces(picture, plate);
  const taken = new Set(arrowed && plate.hexPx <= ROOMY_HEX_PX ? windCells(picture, plate) : []);
  paint(
    relief,
    backing === 'picture' ? NO_COAST : '',
    // A grid that is being fitted is drawn darker.
    drawRelief(picture, plate, (cell) => !!backing || taken.has(cell)).repeat(backing === 'tracing' ? 3 : 1),
    drawNumbers(plate),
    tag('rect', { ...boxOf(camera, map), ...line(INK.line, 3) }),
  );
  return { ground: ground.canvas, land: land.canvas, relief: relief.canvas };
}
