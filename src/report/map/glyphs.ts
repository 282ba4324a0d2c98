/** Small drawings, about 30 units across and centred on the origin, shared by the chart and its key. */
import { beaufortOf } from '../../core/beaufort.ts';
import { times } from '../../core/lists.ts';
import type { TerrainKind } from '../../map/terrain.ts';
import { INK } from './palette.ts';
import { CENTRED, line, path, placed, tag, text } from './svg.ts';

const pen = (d: string, ink = '#5b4a33', width = 1) => path(d, line(ink, width));
const solid = (d: string, fill: string, ink = '#4a3b28') => path(d, { ...line(ink, 0.9), fill });
const copies = (drawing: string, ...spots: [x: number, y: number, scale: number][]) =>
  spots.map(([x, y, scale]) => tag('g', { transform: placed(x, y, scale) }, drawing)).join('');

const PEAK =
  solid('M-12 8L-5-4-3-3 1-12 6-3 8-2 13 8', '#eadfc2') +
  path('M1-12L6-3 8-2 13 8H3L5 3 1-1 2-5Z', { fill: '#6e5a40' });
const TREE =
  pen('M0 3V7', '#3f5233') + solid('M-3 3C-7 2-5-3-3-3-3-8 3-8 3-3 5-3 7 2 3 3Z', '#7f9c66', '#3f5233');
const PALM = pen('M1 8Q2 2 0-3M0-3Q-4-6-7-1M0-3Q4-6 7-1M0-3Q-2-8-5-7M0-3Q2-8 5-7', '#2c4a30', 1.1);
const TUFT = pen('M0 2V-2M-2 2L-3.5-1M2 2L3.5-1', '#8b8455', 0.8);

export const TERRAIN_GLYPHS: Partial<Record<TerrainKind, string>> = {
  reef: pen('M-9-3h5m-2.5-2.5v5M3-6h5m-2.5-2.5v5M-2 6h5m-2.5-2.5v5M8 3h.1M-8 6h.1M-1-1h.1', INK.line, 0.9),
  plains: copies(TUFT, [-5, -3, 1], [6, 6, 0.8]),
  farmland: pen('M-10-1l8-4M-9 2l8-4M-8 5l8-4M3 1l7 3M2 4l7 3M1 7l7 3', '#8b8455', 0.7),
  forest: copies(TREE, [1, -6, 0.85], [-7, 3, 0.95], [7, 5, 0.9]),
  jungle: copies(PALM, [-5, -3, 1], [6, 3, 0.9]),
  swamp: pen('M-10 2h10M-5 2v-6M-7 2l-2-4M-3 2l2-4M2 8h9M6 8v-5M4 8l-1-3M8 8l2-3M3-4h7', '#3d5a4c', 0.8),
  desert: pen('M-11-1q5-6 11-1M-1 7q5-6 11-1M5-5h.1M9-2h.1M-7 6h.1', '#a5833f', 0.9),
  hills:
    solid('M-12 1Q-5-11 3 1', '#ddcd9e') +
    solid('M-3 8Q4-4 12 8', '#ddcd9e') +
    pen('M-2-3l-1 3M7 4l-1 3', '#5b4a33', 0.7),
  mountains: copies(PEAK, [-7, -2, 0.75], [3, 2, 1.05]),
  volcano:
    solid('M-11 8L-3-5H3L11 8', '#eadfc2') +
    path('M1-5H3L11 8H3Z', { fill: '#6e5a40' }) +
    pen('M0-7q-3-3 1-5t4-4', INK.faint, 1.3),
  tundra: pen('M-9-2h6M2 5h7M-6-5h.1M5 2h.1M4-5h.1M-5 6h.1', '#7c806c', 0.9),
  ice: pen('M-10-2l5 2 4-3M0 6l4-3 6 2', '#8fa9b8', 0.8),
};

const THUNDER = path('M2-8L-4 1H0L-2 8 5-2H1L4-8Z', { ...line(INK.line, 0.8), fill: '#f7cf4a' });
const FOG = pen('M-7-4H7M-7 0H7M-7 4H7', '#565d63', 1.5);
const DUST = pen('M4-5C-6-9-6-1 0 0S6 9-4 5M-8 0H8L5-2', '#80561a', 1.2);

const TOWN =
  tag('circle', { r: 4, fill: INK.paper, stroke: INK.line, 'stroke-width': 1.2 }) + tag('circle', { r: 1.5 });
const PORT =
  tag('circle', { r: 8, fill: INK.paper, stroke: INK.line, 'stroke-width': 1.1 }) +
  pen('M0-5V5M-2.5-2.5H2.5M-4.5 1.5Q-3 5 0 5T4.5 1.5', INK.line, 1.2);

export const SHIP = path('M-9 3H10L6 8H-6ZM0 2V-11Q9-5 7 2ZM-1.5 2V-8Q-7-3-7 2Z', {
  ...line(INK.paper, 1),
  fill: INK.track,
});

export const BANNER = path('M-1 9V-11H1L11-6 1-1V9Z', { ...line(INK.paper, 1), fill: INK.track });

/** Its arms trail the way that the wind turns. */
export const cyclone = (clockwise: boolean): string =>
  tag(
    'g',
    { transform: clockwise ? 'scale(-1 1)' : undefined },
    path('M-6 1Q-8-11 6-14Q-1-10 1-6ZM6-1Q8 11-6 14Q1 10-1 6Z', {
      fill: INK.storm,
      stroke: INK.paper,
      'stroke-width': 0.6,
    }),
    tag('circle', { r: 4.8, ...line(INK.storm, 2.8), fill: INK.paper }),
  );

/** Flies with the wind, pointing up, with a feather for every two forces of the Beaufort scale. */
function windArrow(force: number): string {
  if (force === 0) return tag('circle', { r: 3, ...line(INK.wind, 1) });
  const half = 8 + Math.min(force, 9);
  const feathers = times(Math.ceil(force / 2), (index) => {
    const length = 2 * index + 1 === force ? 3.2 : 6.4;
    return `M0 ${half - 3.2 * index}l${length} ${length / 2}`;
  });
  return (
    pen(`M0 ${half}V${4 - half}${feathers.join('')}`, INK.wind, force >= 8 ? 1.6 : force >= 6 ? 1.25 : 0.9) +
    path(`M0 ${-half}l2.8 7.5-2.8-1.7-2.8 1.7Z`, { fill: INK.wind })
  );
}

export const windId = (windKmh: number): string => `force-${beaufortOf(windKmh)}`;

export function compassRose(): string {
  const point = (turnDeg: number, length: number, width: number, ink: string) =>
    tag(
      'g',
      { transform: `rotate(${turnDeg})` },
      path(`M0 0L${-width} ${-width} 0 ${-length}Z`, { ...line(INK.line, 0.6), fill: INK.paper }),
      path(`M0 0L${width} ${-width} 0 ${-length}Z`, { ...line(INK.line, 0.6), fill: ink }),
    );
  return [
    tag('circle', { r: 42, ...line(INK.line, 0.6) }),
    tag('circle', { r: 37, ...line(INK.line, 0.6) }),
    ...times(32, (tick) =>
      path('M0-37V-42', { ...line(INK.line, 0.6), transform: `rotate(${tick * 11.25})` }),
    ),
    ...times(8, (index) => point(22.5 + 45 * index, 29, 3.5, INK.sea)),
    ...times(4, (index) => point(45 + 90 * index, 38, 5, INK.sounding)),
    ...times(4, (index) => point(90 * index, 54, 7, index === 0 ? INK.storm : INK.line)),
    text(0, -59, 'N', { ...CENTRED, 'font-size': 16, 'font-weight': 'bold' }),
  ].join('');
}

const hatch = (id: string, gap: number, width: number, dash: string) =>
  tag(
    'pattern',
    { id, width: gap, height: 24, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(24)' },
    path(`M${gap / 4} 0V24`, line(INK.rain, width, { 'stroke-dasharray': dash })),
    path(`M${(3 * gap) / 4}-6V30`, line(INK.rain, width, { 'stroke-dasharray': dash })),
  );

export const PATTERNS = [
  hatch('rain-0', 14, 0.8, '4 8'),
  hatch('rain-1', 7, 0.8, '6 6'),
  hatch('rain-2', 7, 1.1, '24 0'),
  tag(
    'pattern',
    { id: 'snow', width: 16, height: 16, patternUnits: 'userSpaceOnUse' },
    copies(pen('M0-2.6V2.6M-2.3-1.3L2.3 1.3M-2.3 1.3L2.3-1.3', INK.snow, 0.7), [4, 4, 1], [12, 12, 1]),
  ),
].join('');

/** Draws what `defs` holds under an id. */
export const use = (id: string, transform?: string): string => tag('use', { href: `#${id}`, transform });

export const GLYPH_DEFS = Object.entries({
  ...TERRAIN_GLYPHS,
  ...Object.fromEntries(times(13, (force) => [`force-${force}`, windArrow(force)])),
  thunder: THUNDER,
  fog: FOG,
  dust: DUST,
  town: TOWN,
  port: PORT,
})
  .map(([id, drawing]) => tag('g', { id }, drawing))
  .join('');
