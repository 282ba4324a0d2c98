/** What the screen shows of the sea that the printed chart does not: rough water, and currents. */
import { at, times } from '../../../core/lists.ts';
import type { Entry } from '../../../report/map/draw-key.ts';
import { ROOMY_HEX_PX } from '../../../report/map/draw-weather.ts';
import { contoursOf, smoothPath } from '../../../report/map/outlines.ts';
import { INK } from '../../../report/map/palette.ts';
import type { Plate } from '../../../report/map/plate.ts';
import { line, path, placed, tag } from '../../../report/map/svg.ts';
import type { Measures } from '../../../core/measures.ts';
import type { World } from '../../../world/world.ts';

/** The Douglas scale's moderate, rough, very rough and high seas. Each wash lies over those before it. */
const ROUGH_FROM_M = [1.25, 2.5, 4, 6];
const WASH = { fill: INK.sounding, 'fill-opacity': 0.13 };

const CURRENT_GAP_PX = ROOMY_HEX_PX;
const CURRENT_FROM_KMH = [0.2, 0.9, 2.8];
const CURRENT_INK = '#0b5c9c';

const sitesOf = ({ geography }: World, { view }: Plate) => {
  const { map } = geography;
  return (cell: number) => {
    const hex = map?.nearestHex(view.xKmOf(cell), view.yKmOf(cell));
    return hex !== undefined && map?.isWater(hex) ? geography.hexSite(hex) : undefined;
  };
};

/** It runs over the shore, and is rubbed out there afterwards. */
export function drawRoughWater(world: World, plate: Plate, time: number): string {
  const siteOf = sitesOf(world, plate);
  const heights = times(plate.view.count, (cell) => {
    const site = siteOf(cell);
    return site ? world.seas.heightAt(site, time) : NaN;
  });
  return ROUGH_FROM_M.map((fromM) =>
    path(smoothPath(contoursOf(plate.view, heights, fromM), plate), WASH),
  ).join('');
}

/** A wavy arrow that points up, as charts draw a current. */
function currentArrow(step: number): string {
  const half = 6 + 3 * step;
  const wave = `M0 ${half + 3}q3 ${-half / 2} 0 ${-half}t0 ${-half}`;
  return (
    path(wave, line(CURRENT_INK, 1 + 0.7 * step)) +
    path(`M0 ${-half - 3}l${3 + step} 7h${-6 - 2 * step}Z`, { fill: CURRENT_INK })
  );
}

/** They take the places of the wind's arrows, or else lie between them. */
export function drawCurrents(world: World, plate: Plate, time: number, withWind: boolean): string {
  const siteOf = sitesOf(world, plate);
  const arrows = plate.spaced(CURRENT_GAP_PX, withWind ? 0.5 : 0).map((cell) => {
    const [x, y] = plate.centreOf(cell);
    const site = plate.isFree(x, y, 8, 8) ? siteOf(cell) : undefined;
    if (!site) return '';
    const { speedKmh, towardsDeg } = world.seas.surfaceAt(site, time);
    const step = CURRENT_FROM_KMH.findLastIndex((fromKmh) => speedKmh >= fromKmh);
    if (step < 0) return '';
    plate.take(x, y, 2, 2);
    return tag('g', { transform: placed(x, y, 1, towardsDeg) }, currentArrow(step));
  });
  return arrows.join('');
}

const SWATCH = 'M-16-8h32v16h-32Z';

export const roughWaterKey = ({ waves }: Measures): Entry[] =>
  ROUGH_FROM_M.map((fromM, step) => [
    path(SWATCH, { fill: INK.sea }) + path(SWATCH, WASH).repeat(step + 1),
    `From ${waves.text(fromM)}`,
  ]);

export const currentsKey = ({ speed }: Measures): Entry[] =>
  times(CURRENT_FROM_KMH.length, (step) => [
    tag('g', { transform: 'rotate(90)' }, currentArrow(step)),
    `From ${speed.text(at(CURRENT_FROM_KMH, step))}`,
  ]);
