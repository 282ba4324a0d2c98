/** Places, storms and tracks, with their lettering. They claim their room first, and the weather keeps clear. */
import { beaufortOf } from '../../core/beaufort.ts';
import type { Point } from '../../core/plane.ts';
import { clipped } from '../../core/text.ts';
import { cornersOf, hexPath } from './draw-land.ts';
import { BANNER, cyclone, SHIP, use } from './glyphs.ts';
import { linePath } from './outlines.ts';
import { INK } from './palette.ts';
import type { Picture, ShownStorm, Track } from './picture.ts';
import type { Plate } from './plate.ts';
import { CENTRED, HALO, line, path, placed, tag, text, type Attributes } from './svg.ts';

const MOST_PLACES = 60;
const LONGEST_NAME = 40;

/** The first side of a point that has room takes the label. With no room, there is no label. */
function label(
  plate: Plate,
  point: Point,
  name: string,
  size: number,
  gap: number,
  style: Attributes = {},
  side = 1,
): string {
  const said = clipped(name, LONGEST_NAME);
  const [x, y] = plate.at(point);
  const [halfWidth, halfHeight] = [said.length * size * 0.27 + 1, size * 0.55];
  const [across, up] = [side * (gap + halfWidth), gap + halfHeight];
  const spots = [
    [across, 0],
    [-across, 0],
    [0, -up],
    [0, up],
    [across, -up],
    [across, up],
    [-across, -up],
    [-across, up],
  ] as const;
  const spot = spots.find(([east, down]) => plate.claim(x + east, y + down, halfWidth, halfHeight));
  return spot
    ? text(x + spot[0], y + spot[1] + size * 0.33, said, { ...CENTRED, ...HALO, 'font-size': size, ...style })
    : '';
}

/** Of a thousand towns, those that are followed and the ports come first, and the crowded are left out. */
export function drawPlaces({ places, view, terrains }: Picture, plate: Plate): string {
  const ranked = places.toSorted((a, b) => +b.followed - +a.followed || +b.port - +a.port);
  const scale = plate.hexPx < 24 ? 0.75 : 1;
  const marked: typeof ranked = [];
  for (const place of ranked) {
    const [x, y] = plate.at(place);
    if (marked.length < MOST_PLACES && (place.followed || plate.isFree(x, y, 7, 7))) {
      plate.take(x, y, 8 * scale, 8 * scale);
      marked.push(place);
    }
  }
  const marks = marked.map((place) => use(place.port ? 'port' : 'town', placed(...plate.at(place), scale)));
  // A port's name stands out to sea.
  const waterTo = ({ xKm, yKm }: Point, east: number) =>
    Number(terrains[view.hexAt(xKm + (east * 55) / plate.pxPerKm, yKm)]?.water ?? false);
  const names = marked.map((place) => {
    const [size, style] = place.followed ? [16, { 'font-weight': 'bold' }] : [14, {}];
    return label(
      plate,
      place,
      place.name,
      size,
      9 * scale,
      style,
      waterTo(place, -1) > waterTo(place, 1) ? -1 : 1,
    );
  });
  return marks.join('') + names.join('');
}

export const AHEAD: Attributes = { 'stroke-dasharray': '1 6' };

const dot = (plate: Plate, point: Point, stroke: string, fill: string) => {
  const [cx, cy] = plate.at(point);
  return tag('circle', { cx, cy, r: 3.2, ...line(stroke, 1.3), fill });
};

export function drawStorm(storm: ShownStorm, plate: Plate): string {
  const [x, y] = plate.at(storm);
  const small = { fill: INK.storm, 'font-style': 'italic' };
  plate.take(x, y, 13, 15);
  // A storm off the map is named on its track.
  const inFrame = (point: Point) => plate.view.beyondKm(point.xKm, point.yKm) < -20 / plate.pxPerKm;
  const named = [...storm.ahead, ...storm.past.toReversed()].find(inFrame) ?? storm;
  const gap = inFrame(storm) ? Math.max(16, Math.min(60, storm.heavyKm * plate.pxPerKm + 4)) : 8;
  const name = label(plate, named, `${storm.name}, force ${beaufortOf(storm.windKmh)}`, 17, gap, {
    ...small,
    'font-weight': 'bold',
  });
  return [
    path(linePath(storm.past, plate), line(INK.storm, 2)),
    path(linePath(storm.ahead, plate), line(INK.storm, 2.2, AHEAD)),
    ...storm.days.map((then) => dot(plate, then, INK.storm, then.daysAhead < 0 ? INK.storm : INK.paper)),
    ...storm.days.map((then) =>
      then.daysAhead > 0 ? label(plate, then, `+${then.daysAhead}`, 13, 5, small) : '',
    ),
    tag('g', { transform: placed(x, y) }, cyclone(storm.clockwise)),
    name,
  ].join('');
}

export function drawTrack({ name, atSea, points, marks = [] }: Track, plate: Plate): string {
  const last = points.at(-1);
  if (!last) return '';
  const [x, y] = plate.at(last);
  const d = linePath(points, plate);
  const style = { fill: INK.track, 'font-style': 'italic' };
  const inPort = !plate.isFree(x, y, 4, 4);
  plate.take(x, inPort ? y - 18 : y, 10, 10);
  return [
    path(d, line(INK.paper, 4.5, { opacity: 0.6 })),
    path(d, line(INK.track, 2)),
    ...marks.map((mark) => dot(plate, mark, INK.track, INK.paper)),
    tag('g', { transform: placed(x, inPort ? y - 18 : y) }, atSea ? SHIP : BANNER),
    label(plate, last, name, 15, inPort ? 28 : 12, { ...style, 'font-weight': 'bold' }),
    ...marks.map((mark) => label(plate, mark, mark.label, 12, 5, style)),
  ].join('');
}

export function drawStanding(cell: number, plate: Plate): string {
  return path(`${hexPath(plate, cell, cornersOf(plate))}Z`, line(INK.track, 2.5));
}
