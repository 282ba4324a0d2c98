/** The icosahedral globe, unfolded, with each sea hex's exposure and fetch. */
import type { Point } from '../../core/plane.ts';
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { at, times } from '../../core/lists.ts';
import { sum } from '../../core/maths.ts';
import { centreKey, centreOf, faces, globeHexes, hexesASide, lattice } from '../../map/globe/cells.ts';
import type { Face, GlobeHex } from '../../map/globe/cells.ts';
import type { Globe } from '../../map/globe/globe.ts';
import { latLonText } from '../../map/globe/mask.ts';
import { HexGrid, LINE_PITCH } from '../../map/grid.ts';
import type { Table } from '../table.ts';
import { linePath, outlinesOf, smoothPath } from './outlines.ts';
import { INK, TERRAIN_INK } from './palette.ts';
import { CENTRED, HALO, line, path, sheet, tag, text } from './svg.ts';

/** The net is 5½ triangles wide and 3 high. */
const SIDE_PX = 260;
const [LEFT, TOP] = [55, 125];
const SAMPLES_A_SIDE = 60;

const KEY = 'Each sea hex gives its exposure, then its fetch.';

export const globeTitle = ({ isEarth }: Globe): string => (isEarth ? 'Earth' : 'The Globe');

const onNet = ({ corners }: Face, weights: readonly number[]): Point => ({
  xKm: sum(corners.map(({ x }, corner) => x * at(weights, corner))),
  yKm: -sum(corners.map(({ y }, corner) => y * at(weights, corner))),
});

/** The weights on a face's corners at a point. Its first corner is the apex, and the other two are level. */
function weightsAt({ corners }: Face, x: number, y: number): number[] {
  const [apex, left] = [at(corners, 0), at(corners, 1)];
  const top = (y - left.y) / (apex.y - left.y);
  const right = x - left.x - top / 2;
  return [top, 1 - top - right, right];
}

function coastsOnNet(globe: Globe, net: readonly Face[]) {
  const size = {
    columns: 5.5 * SAMPLES_A_SIDE + 1,
    rows: 3 * SAMPLES_A_SIDE + 1,
    firstColumn: 0,
    firstRow: 0,
  };
  const grid = new HexGrid({ ...size, hexKm: 1 / SAMPLES_A_SIDE, tops: 'pointy', shifted: 'odd' });
  const land = times(grid.count, (hex) => {
    for (const face of net) {
      const weights = weightsAt(face, grid.xKmOf(hex), -grid.yKmOf(hex));
      if (Math.min(...weights) < -1.5 / SAMPLES_A_SIDE) continue;
      const { latitudeDeg, longitudeDeg } = face.pointAt(weights);
      return globe.isLand(latitudeDeg, longitudeDeg);
    }
    return false;
  });
  return outlinesOf(
    grid,
    (hex) => at(land, hex),
    () => 0.5,
  );
}

export function globeSvg(globe: Globe): string {
  const page = { x: (x: number) => LEFT + x * SIDE_PX, y: (y: number) => TOP - y * SIDE_PX };
  const net = faces();
  const side = hexesASide(globe);
  const hexes = new Map(globeHexes(globe).map((hex) => [centreKey(hex), hex]));
  const centres = net.flatMap((face) =>
    lattice(side).map((weights) => ({
      ...onNet(face, weights),
      hex: hexes.get(centreKey(centreOf(face, weights))),
    })),
  );
  const spots = [...new Map(centres.map((each) => [linePath([each], page), each])).values()];
  const radius = 1 / side / Math.sqrt(3);
  const outlines = spots.map(({ xKm, yKm }) =>
    linePath(
      times(7, (corner) => ({
        xKm: xKm + radius * sinDeg(60 * corner),
        yKm: yKm + radius * cosDeg(60 * corner),
      })),
      page,
    ),
  );
  const size = Math.min(18, 60 / side);
  const figures = spots.map(({ xKm, yKm, hex }) =>
    hex?.openness
      ? text(page.x(xKm), page.y(yKm) + size / 3, `${hex.openness.exposure}/${hex.openness.fetch}`)
      : '',
  );
  const triangles = net
    .map(
      ({ corners }) =>
        `${linePath(
          corners.map(({ x, y }) => ({ xKm: x, yKm: -y })),
          page,
        )}Z`,
    )
    .join('');
  const coasts = smoothPath(coastsOnNet(globe, net), page);
  const [width, bottom] = [2 * LEFT + 5.5 * SIDE_PX, TOP + 3 * LINE_PITCH * SIDE_PX];
  return sheet(
    width,
    bottom + 76,
    globeTitle(globe),
    `In ${hexes.size} hexes of about 1,200 miles`,
    tag('clipPath', { id: 'net' }, tag('path', { d: triangles })),
    path(triangles, { fill: INK.sea }),
    tag(
      'g',
      { 'clip-path': 'url(#net)' },
      path(coasts, line(INK.shallows, 7, { opacity: 0.7 })),
      path(coasts, { ...line(INK.line, 0.7), fill: TERRAIN_INK.plains }),
      path(outlines.join(''), line(INK.line, 0.6, { opacity: 0.45 })),
    ),
    path(triangles, line(INK.line, 0.7, { opacity: 0.6 })),
    tag(
      'g',
      {
        ...CENTRED,
        ...HALO,
        'stroke-width': size / 6,
        'font-size': size,
        'font-weight': 'bold',
        fill: INK.sounding,
      },
      ...figures,
    ),
    text(
      width / 2,
      bottom + 42,
      `${KEY} A hex on a cut edge is shown on both sides.${globe.isEarth ? ' Coasts from Natural Earth.' : ''}`,
      { ...CENTRED, 'font-style': 'italic' },
    ),
  );
}

export const globeTable = (globe: Globe, hexes: readonly GlobeHex[]): Table => ({
  title: globeTitle(globe),
  headings: ['Hex', 'Centre', 'Land (%)', 'Exposure', 'Fetch'],
  rows: hexes.map((hex) => [
    hex.number,
    latLonText(hex),
    hex.landPct,
    hex.openness?.exposure,
    hex.openness?.fetch,
  ]),
});

/** The planet in lines of 72 characters, with the figures of the hexes that are mostly sea. */
export function globeLines(globe: Globe, hexes: readonly GlobeHex[]): string[] {
  const [columns, rows] = [72, 27];
  const latitudeOf = (row: number) => 90 - ((row + 0.5) * 180) / rows;
  const grid = times(rows, (row) =>
    times(columns, (column): string => (globe.isLand(latitudeOf(row), (column + 0.5) * 5 - 180) ? '▒' : ' ')),
  );
  for (const { latitudeDeg, longitudeDeg, landPct, openness } of hexes) {
    if (!openness || landPct > 50) continue;
    const figure = Array.from(`${openness.exposure}/${openness.fetch}`);
    const row = at(grid, Math.min(rows - 1, Math.floor(((90 - latitudeDeg) / 180) * rows)));
    const from = Math.max(1, Math.min(columns - figure.length, Math.floor((longitudeDeg + 180) / 5) - 1));
    if (!/\d/.test(row.slice(from - 1, from + figure.length + 1).join('')))
      row.splice(from, figure.length, ...figure);
  }
  const labelOf = (row: number) =>
    row % 3 === 1 ? `${Math.abs(Math.round(latitudeOf(row)))}${latitudeOf(row) < 0 ? 'S' : 'N'}` : '';
  const heads = ['180W', '120W', '60W', '0', '60E', '120E'].map((head) => head.padEnd(12)).join('');
  return [
    `    ${heads}`,
    ...grid.map((row, index) => `${labelOf(index).padStart(3)} ${row.join('')}`),
    '',
    KEY,
  ].map((each) => each.trimEnd());
}
