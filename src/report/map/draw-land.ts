/** The sea, the land and the hexes: what stays the same from hour to hour. */
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { times } from '../../core/lists.ts';
import { TERRAIN_KINDS, TERRAINS } from '../../map/terrain.ts';
import { ROOMY_HEX_PX } from './draw-weather.ts';
import { TERRAIN_GLYPHS, use } from './glyphs.ts';
import { coastsOf, grainAt, outlinesOf, px, roughen, smoothPath } from './outlines.ts';
import { INK, TERRAIN_INK } from './palette.ts';
import type { Picture } from './picture.ts';
import type { Plate } from './plate.ts';
import { line, path, placed, tag } from './svg.ts';

/** Hexes smaller than this on the page get no grid and no fine coast. */
const LEAST_HEX_PX = 12;
const GLYPH_GAP_PX = 15;

const RIPPLES = [
  { gaps: 3.3, ink: '#adcbca', opacity: 0.22 },
  { gaps: 2, ink: '#bcd6d1', opacity: 0.32 },
  { gaps: 0.9, ink: INK.shallows, opacity: 0.42 },
];

function coastPath({ view, terrains }: Picture, plate: Plate): string {
  // Where the players' sight ends, land runs on, so that no shore is drawn where there may be none.
  const isLand = (cell: number) =>
    terrains[cell]
      ? !terrains[cell].water
      : times(6, (side) => terrains[view.neighbour(cell, side)]).some((next) => next?.water === false);
  if (plate.hexPx < LEAST_HEX_PX / 2)
    return smoothPath(
      outlinesOf(view, isLand, () => 0.55),
      plate,
    );
  const coasts = coastsOf(view, isLand);
  return smoothPath(
    plate.hexPx < 2 * LEAST_HEX_PX ? coasts : coasts.map((coast) => roughen(coast, 0.8)),
    plate,
  );
}

function tints({ view, terrains }: Picture, plate: Plate): string[] {
  const present = new Set(terrains.map((terrain) => terrain?.kind));
  return TERRAIN_KINDS.filter((kind) => present.has(kind) && kind !== 'plains' && !TERRAINS[kind].water).map(
    (kind) => {
      const reach = (_: number, outside: number) => (terrains[outside]?.water === false ? 0.6 : 1);
      const outlines = outlinesOf(view, (cell) => terrains[cell]?.kind === kind, reach);
      return path(
        smoothPath(plate.hexPx < LEAST_HEX_PX ? outlines : outlines.map((each) => roughen(each, 0.5)), plate),
        { fill: TERRAIN_INK[kind] },
      );
    },
  );
}

/** Water lines follow the shore, as an engraver would cut them. */
function ripples(hexPx: number): string[] {
  const gap = Math.min(4.5, Math.max(1, hexPx / 8));
  const stroke = (ink: string, width: number, opacity: number) =>
    tag('use', { href: '#coast', ...line(ink, width, { 'stroke-opacity': opacity }) });
  return [
    stroke(INK.shallows, 11 * gap, 0.18),
    ...RIPPLES.flatMap(({ gaps, ink, opacity }) => [
      stroke(INK.sounding, 2 * gaps * gap + 1, opacity),
      stroke(ink, 2 * gaps * gap, 1),
    ]),
  ];
}

export function drawLand(picture: Picture, plate: Plate, withTerrain: boolean): string {
  return [
    tag(
      'defs',
      {},
      tag('path', { id: 'coast', d: coastPath(picture, plate) }),
      tag('clipPath', { id: 'land' }, use('coast')),
    ),
    tag('rect', { ...plate.frame, fill: INK.sea }),
    ...ripples(plate.hexPx),
    tag(
      'g',
      { id: 'ground' },
      tag('use', { href: '#coast', fill: TERRAIN_INK.plains }),
      withTerrain ? tag('g', { 'clip-path': 'url(#land)' }, ...tints(picture, plate)) : '',
    ),
  ].join('');
}

/** The land shows through cloud more than the sea does. */
export const LAND_AGAIN = tag('use', { href: '#ground', opacity: 0.42 });

/** Drawn over the cloud, so that the land can still be read. */
export function drawRelief(
  { view, terrains }: Picture,
  plate: Plate,
  isBare: (cell: number) => boolean,
): string {
  const scale = Math.min(1.9, Math.max(0.52, plate.hexPx / 36));
  const glyphs = plate.spaced(GLYPH_GAP_PX).flatMap((cell) => {
    const kind = terrains[cell]?.kind;
    const [x, middle] = plate.centreOf(cell);
    const y = plate.hexPx > ROOMY_HEX_PX ? middle + plate.hexPx / 8 : middle;
    if (!kind || isBare(cell) || !TERRAIN_GLYPHS[kind] || !plate.isFree(x, middle, 3, 3)) return [];
    const grain = (salt: number) => grainAt({ xKm: view.xKmOf(cell), yKm: view.yKmOf(cell) }, salt) - 0.5;
    return use(
      kind,
      placed(x + 6 * scale * grain(1), y + 5 * scale * grain(2), scale * (1 + 0.2 * grain(3))),
    );
  });
  const weight = plate.hexPx < LEAST_HEX_PX ? 0.6 : 1.15;
  return drawHexes(plate) + tag('use', { href: '#coast', ...line(INK.line, weight) }) + glyphs.join('');
}

/** The corners of a hex about the origin, on the page. */
export const cornersOf = ({ view, hexPx }: Plate): [number, number][] =>
  times(6, (corner) => {
    const degrees = view.sideDeg(corner) - 30;
    return [(hexPx / Math.sqrt(3)) * sinDeg(degrees), (-hexPx / Math.sqrt(3)) * cosDeg(degrees)];
  });

export function hexPath(plate: Plate, cell: number, corners: readonly [number, number][]): string {
  const [x, y] = plate.centreOf(cell);
  return `M${corners.map(([east, down]) => `${px(x + east)} ${px(y + down)}`).join(' ')}`;
}

function drawHexes(plate: Plate): string {
  if (plate.hexPx < LEAST_HEX_PX) return '';
  const corners = cornersOf(plate);
  const d = times(plate.view.count, (cell) => `${hexPath(plate, cell, corners)}Z`).join('');
  return path(d, line(INK.line, 0.5, { opacity: 0.17 }));
}
