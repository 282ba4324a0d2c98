/** Smooth outlines round sets of hexes: coasts, woods, cloud and rain. Their paths suit SVG and a canvas's Path2D. */
import { mix, unit } from '../../core/hash.ts';
import { at } from '../../core/lists.ts';
import { clamp, lerp } from '../../core/maths.ts';
import type { Point } from '../../core/plane.ts';
import { HexGrid, OFF_MAP } from '../../map/grid.ts';

/** A closed loop. Holes run the other way, so any fill rule will do. */
export type Outline = Point[];

/** From kilometres to the page. */
export interface Projection {
  x(xKm: number): number;
  y(yKm: number): number;
}

/** The border hexes run on this far, so that loops close outside the frame. */
const MARGIN = 2;

/** `reach` is how far the line passes from the centre of a hex inside to that of its neighbour outside, from 0 to 1. */
export function outlinesOf(
  grid: HexGrid,
  isInside: (hex: number) => boolean,
  reach: (inside: number, outside: number) => number,
): Outline[] {
  const { hexKm, tops, shifted, columns, rows, firstColumn, firstRow } = grid;
  const padded = new HexGrid({
    ...{ hexKm, tops, shifted, columns: columns + 2 * MARGIN, rows: rows + 2 * MARGIN },
    ...{ firstColumn: firstColumn - MARGIN, firstRow: firstRow - MARGIN },
  });
  const within = (hex: number) =>
    clamp(padded.rowOf(hex) - firstRow, 0, rows - 1) * columns +
    clamp(padded.columnOf(hex) - firstColumn, 0, columns - 1);
  const inside = new Uint8Array(padded.count).map((_, hex) => Number(isInside(within(hex))));
  const crossed = new Uint8Array(padded.count * 6);

  /** Walks clockwise along the sides between inside and outside. */
  function follow(hex: number, side: number): Outline {
    const outline: Outline = [];
    while (!crossed[hex * 6 + side]) {
      crossed[hex * 6 + side] = 1;
      const other = padded.neighbour(hex, side);
      const [to, share] = other === OFF_MAP ? [hex, 0] : [other, reach(within(hex), within(other))];
      outline.push({
        xKm: lerp(padded.xKmOf(hex), padded.xKmOf(to), share),
        yKm: lerp(padded.yKmOf(hex), padded.yKmOf(to), share),
      });
      const next = padded.neighbour(hex, (side + 1) % 6);
      [hex, side] = inside[next] ? [next, (side + 5) % 6] : [hex, (side + 1) % 6];
    }
    return outline;
  }

  const outlines: Outline[] = [];
  for (let hex = 0; hex < padded.count; hex++) {
    for (let side = 0; inside[hex] && side < 6; side++)
      if (!inside[padded.neighbour(hex, side)] && !crossed[hex * 6 + side]) outlines.push(follow(hex, side));
  }
  return outlines;
}

/** Round everything at or above a level. */
export function contoursOf(grid: HexGrid, values: ArrayLike<number>, level: number): Outline[] {
  return outlinesOf(
    grid,
    (hex) => at(values, hex) >= level,
    (inside, outside) => {
      const share = (at(values, inside) - level) / (at(values, inside) - at(values, outside));
      return Number.isNaN(share) ? 0.9 : share;
    },
  );
}

/** A fraction that belongs to a spot, so that a map is always drawn the same. */
export const grainAt = ({ xKm, yKm }: Point, salt = 0): number =>
  unit(mix(mix(salt, Math.round(xKm * 16)), Math.round(yKm * 16)));

/** Shores with bays and headlands, none of which strays to a hex's centre. */
export function coastsOf(grid: HexGrid, isLand: (hex: number) => boolean): Outline[] {
  const grain = (hex: number, salt: number) => grainAt({ xKm: grid.xKmOf(hex), yKm: grid.yKmOf(hex) }, salt);
  const reach = (land: number, water: number) =>
    lerp(0.36, 0.72, grain(land, Math.floor(1e6 * grain(water, 0))));
  return outlinesOf(grid, isLand, reach).map((outline) => roughen(outline, 0.55));
}

/** Puts a point between each two, pushed to one side by up to `depth` of half their distance. */
export function roughen(outline: Outline, depth: number): Outline {
  return outline.flatMap((from, index) => {
    const to = at(outline, (index + 1) % outline.length);
    const push = depth * (grainAt(from) - 0.5);
    const xKm = (from.xKm + to.xKm) / 2 + push * (to.yKm - from.yKm);
    return [from, { xKm, yKm: (from.yKm + to.yKm) / 2 - push * (to.xKm - from.xKm) }];
  });
}

export const px = (value: number): number => Math.round(value * 10) / 10;

/** Path data that curves through the middle of each side. */
export function smoothPath(outlines: readonly Outline[], page: Projection): string {
  const pair = (xKm: number, yKm: number) => `${px(page.x(xKm))} ${px(page.y(yKm))}`;
  return outlines
    .map((outline) => {
      const after = (index: number) => {
        const [from, to] = [at(outline, index), at(outline, (index + 1) % outline.length)];
        return pair((from.xKm + to.xKm) / 2, (from.yKm + to.yKm) / 2);
      };
      const curves = outline.map(({ xKm, yKm }, index) => `${pair(xKm, yKm)} ${after(index)}`);
      return `M${after(outline.length - 1)}Q${curves.join(' ')}Z`;
    })
    .join('');
}

/** Path data that billows outward, as the edge of a cloud does, in puffs of about `puffPx`. */
export function billowPath(outlines: readonly Outline[], page: Projection, puffPx: number): string {
  const billow = (outline: Outline) => {
    const puffs: [number, number][] = [];
    let leftPx = 0;
    outline.forEach((from, index) => {
      const to = at(outline, (index + 1) % outline.length);
      const [x, y, nextX, nextY] = [page.x(from.xKm), page.y(from.yKm), page.x(to.xKm), page.y(to.yKm)];
      const lengthPx = Math.hypot(nextX - x, nextY - y);
      for (; leftPx < lengthPx; leftPx += puffPx * lerp(0.55, 1.5, grainAt(from, puffs.length)))
        puffs.push([lerp(x, nextX, leftPx / lengthPx), lerp(y, nextY, leftPx / lengthPx)]);
      leftPx -= lengthPx;
    });
    if (puffs.length < 3) return '';
    const arcs = puffs.map(([x, y], index) => {
      const [toX, toY] = at(puffs, (index + 1) % puffs.length);
      const radius = px(0.64 * Math.hypot(toX - x, toY - y));
      return `${radius} ${radius} 0 0 1 ${px(toX)} ${px(toY)}`;
    });
    return `M${at(puffs, 0).map(px).join(' ')}A${arcs.join(' ')}Z`;
  };
  return outlines.map(billow).join('');
}

/** Path data with straight sides, left open. */
export const linePath = (points: readonly Point[], page: Projection): string =>
  points.map(({ xKm, yKm }, index) => `${index ? 'L' : 'M'}${px(page.x(xKm))} ${px(page.y(yKm))}`).join('');
