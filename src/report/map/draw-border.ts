import { times } from '../../core/lists.ts';
import { twoDigits } from '../../core/text.ts';
import { roundUp } from '../round-up.ts';
import { INK } from './palette.ts';
import type { Picture } from './picture.ts';
import type { Plate } from './plate.ts';
import { CENTRED, line, tag, text } from './svg.ts';

const BORDER = 6;

/** Columns along the top and bottom, rows down the left, and latitude down the right. */
export function drawBorder(picture: Picture, plate: Plate): string {
  const { view, left, top, width, height } = plate;
  const stride = Math.max(1, roundUp((view.firstColumn + view.columns > 100 ? 30 : 19) / plate.hexPx));
  const numbers = (count: number, first: number) =>
    times(count, (index) => first + index).filter((each) => each % stride === 0);
  const columns = numbers(view.columns, view.firstColumn).flatMap((column) => [
    text(plate.centreOf(view.indexOf(column, view.firstRow))[0], top - 12, twoDigits(column)),
    text(
      plate.centreOf(view.indexOf(column, view.rowOf(view.count - 1)))[0],
      top + height + 20,
      twoDigits(column),
    ),
  ]);
  const rows = numbers(view.rows, view.firstRow).map((row) =>
    text(left - 20, plate.centreOf(view.indexOf(view.firstColumn, row))[1] + 4, twoDigits(row)),
  );

  const { northDeg, southDeg } = picture;
  const stepDeg = roundUp(Math.max(0.01, ((northDeg - southDeg) * 70) / height));
  const firstStep = Math.ceil(Math.max(-90, southDeg) / stepDeg);
  const steps = northDeg > southDeg ? Math.floor(Math.min(90, northDeg) / stepDeg) - firstStep + 1 : 0;
  const latitudes = times(steps, (index) => {
    const degrees = +((firstStep + index) * stepDeg).toFixed(2);
    const y = top + (height * (northDeg - degrees)) / (northDeg - southDeg);
    const side = degrees > 0 ? 'N' : degrees < 0 ? 'S' : '';
    return text(left + width + 11, y + 4, `${Math.abs(degrees)}°${side}`, {
      'text-anchor': 'start',
      fill: INK.line,
      'font-size': 12,
    });
  });

  const rule = (out: number, style: object) =>
    tag('rect', { x: left - out, y: top - out, width: width + 2 * out, height: height + 2 * out, ...style });
  const chequer = {
    'stroke-dasharray': (stride * plate.hexPx) / 2,
    'stroke-linecap': 'butt',
    'stroke-linejoin': 'miter',
  };
  return [
    rule(0, line(INK.line, 0.9)),
    rule(BORDER / 2, line(INK.line, 2.4, chequer)),
    rule(BORDER, line(INK.line, 1.3)),
    tag('g', { ...CENTRED, fill: '#6b5c46', 'font-size': 11 }, ...columns, ...rows, ...latitudes),
  ].join('');
}
