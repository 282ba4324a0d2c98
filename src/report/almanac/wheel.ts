/** The year as a compass card: months round the rim, then rain, warmth and night, and the winds in the middle. */
import { lastDayOf, monthsOver, type Days } from '../../calendar/period.ts';
import { clipped } from '../../core/text.ts';
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { at, times } from '../../core/lists.ts';
import { clamp, round } from '../../core/maths.ts';
import { toCelsius } from '../../core/units.ts';
import { compassRose, cyclone } from '../map/glyphs.ts';
import { markupLine } from '../escape.ts';
import { CENTRED, line, path, tag, text } from '../map/svg.ts';
import { passes, truthsOf, type Book, type BookDay } from './book.ts';
import { figure } from './columns.ts';
import { passagesOf } from './tallies.ts';

/** Radii, from the rim inwards. */
const [RIM, NAMES, TICKS, RAIN_TO, WARM, COLD, NIGHT, ROSE] = [380, 352, 344, 290, 306, 172, 160, 132];
const MOST_SPOKES = 750;
const [INK, RULE, RUBRIC] = ['var(--ink)', 'var(--rule)', 'var(--rubric)'];
const [WATER, ORANGE, WASH, SHEET] = ['var(--water)', 'var(--warm)', 'var(--wash)', 'var(--sheet)'];
const HALO = { stroke: SHEET, 'stroke-width': 4, 'paint-order': 'stroke', 'stroke-linejoin': 'round' };

/** Turns a time into a bearing: the year starts at the top and runs clockwise. */
type Dial = (time: number) => number;

const point = (deg: number, radius: number) =>
  `${(radius * sinDeg(deg)).toFixed(1)} ${(-radius * cosDeg(deg)).toFixed(1)}`;

const spoke = (deg: number, from: number, to: number) => `M${point(deg, from)}L${point(deg, to)}`;

const ring = (r: number, ink: string, width: number, dashes?: string) =>
  tag('circle', { r, ...line(ink, width, { 'stroke-dasharray': dashes }) });

const arc = (fromDeg: number, toDeg: number, radius: number) =>
  `M${point(fromDeg, radius)}` +
  [(fromDeg + toDeg) / 2, toDeg]
    .map((deg) => `A${radius} ${radius} 0 0 ${Number(toDeg > fromDeg)} ${point(deg, radius)}`)
    .join('');

const isUpsideDown = (deg: number) => deg > 90 && deg < 270;

function monthRing({ calendar, period }: Book, year: Days, dial: Dial): string {
  const middle = (RIM + NAMES) / 2;
  const drawn = monthsOver(calendar, year).map((month, index) => {
    const [from, to] = [dial(month.firstDay), dial(lastDayOf(month) + 1)];
    const letters = Math.floor(((to - from) * Math.PI * middle) / 180 / 12.5);
    const chosen =
      period.kind !== 'year' && period.months.some(({ firstDay }) => firstDay === month.firstDay);
    const along = isUpsideDown((from + to) / 2) ? arc(to, from, middle + 4.5) : arc(from, to, middle - 4.5);
    const name = tag(
      'textPath',
      { href: `#month-${index}`, startOffset: '50%' },
      markupLine(clipped(month.name.toUpperCase(), letters)),
    );
    return [
      chosen || month.festival ? path(arc(from, to, middle), line(chosen ? INK : RUBRIC, RIM - NAMES)) : '',
      path(spoke(from, NAMES, RIM), line(INK, 0.9)),
      path(spoke(from, NIGHT, NAMES), line(RULE, 0.6)),
      path(along, { id: `month-${index}`, fill: 'none' }),
      letters >= 3
        ? tag(
            'text',
            {
              ...CENTRED,
              'font-size': 15,
              'letter-spacing': 2,
              fill: chosen || month.festival ? SHEET : INK,
            },
            name,
          )
        : '',
    ].join('');
  });
  return drawn.join('');
}

/** A band between two radii that vary through the year. */
function band(days: readonly BookDay[], dial: Dial, radii: (day: BookDay) => [number, number], fill: string) {
  const edge = (side: 0 | 1) =>
    `M${days.map((day) => point(dial(day.day + 0.5), radii(day)[side])).join('L')}Z`;
  return path(edge(0) + edge(1), { fill, 'fill-rule': 'evenodd' });
}

function warmth(
  { measures: { temperature }, units }: Book,
  days: readonly BookDay[],
  dial: Dial,
  width: number,
) {
  const all = [...days.map(({ usual }) => usual), ...truthsOf(days)];
  const least = Math.min(...all.map(({ lowC }) => lowC)) - 2;
  const most = Math.max(...all.map(({ highC }) => highC), least + 16) + 2;
  const radius = (celsius: number) => COLD + ((WARM - COLD) * (celsius - least)) / (most - least);
  const step = (most - least > 25 ? 10 : 5) * (units === 'metric' ? 1 : 2);
  const marks = times(41, (index) => (index - 20) * step)
    .map((degrees) => (units === 'metric' ? degrees : toCelsius(degrees)))
    .filter((celsius) => celsius > least && celsius < most);
  const bars = (from: number, to: number, ink: string) => {
    const parts = truthsOf(days).filter(({ lowC, highC }) => lowC <= to && highC >= from);
    const within = (celsius: number) => radius(clamp(celsius, from, to));
    return path(
      parts.map(({ day, lowC, highC }) => spoke(dial(day + 0.5), within(lowC), within(highC))).join(''),
      line(ink, 0.6 * width),
    );
  };
  return [
    band(days, dial, ({ usual }) => [radius(usual.lowC), radius(usual.highC)], 'var(--usual)'),
    ...marks.map((celsius) => ring(radius(celsius), RULE, 0.7, '2 3')),
    bars(0, most, ORANGE),
    bars(least, 0, INK),
    ...marks.map((celsius) =>
      text(0, 4 - radius(celsius), `${figure(temperature, celsius)}°`, {
        ...CENTRED,
        ...HALO,
        'font-size': 13,
      }),
    ),
  ].join('');
}

/** Rain hangs from the rim. Lengths go by the square root, so that both a shower and a monsoon show. */
function rain(days: readonly BookDay[], dial: Dial, width: number): string {
  const wet = truthsOf(days).filter(({ precipitationMm }) => precipitationMm > 0);
  const most = Math.max(40, ...wet.map(({ precipitationMm }) => precipitationMm));
  const radius = (mm: number) => TICKS - (TICKS - RAIN_TO) * Math.sqrt(mm / most);
  const bars = wet.map(({ day, precipitationMm }) => spoke(dial(day + 0.5), TICKS, radius(precipitationMm)));
  return (
    band(days, dial, ({ usual }) => [TICKS, radius(usual.precipitationMmPerDay)], 'var(--shallows)') +
    path(bars.join(''), line(WATER, 0.8 * width))
  );
}

/** Each petal points to where the wind came from, and is as long as that wind was common. */
function winds(days: readonly BookDay[]): string {
  const blowing = truthsOf(days).filter(({ beaufort }) => beaufort > 0);
  const counts = times(
    16,
    (side) => blowing.filter(({ windFromDeg }) => round(windFromDeg / 22.5) % 16 === side).length,
  );
  const petals = counts.map((count, side) => {
    const [deg, length] = [side * 22.5, 76 + ((ROSE - 82) * count) / Math.max(8, ...counts)];
    return count > 0
      ? `${arc(deg - 9, deg + 9, 76)}L${point(deg + 9, length)}${arc(deg + 9, deg - 9, length).replace('M', 'L')}Z`
      : '';
  });
  return (
    path(petals.join(''), { ...line(INK, 0.6), fill: WASH }) +
    tag('g', { transform: `scale(${blowing.length > 0 ? 1.55 : 1.75})` }, compassRose())
  );
}

/** Outside the rim: the first moon's fulls, and the storms by name. */
function omens(days: readonly BookDay[], dial: Dial, latitudeDeg: number): string {
  const moons = days.filter(({ moons: [first] }) => first && first.periodDays > 8 && passes(first, 0.5));
  const turned = (day: number, radius: number) =>
    `rotate(${dial(day + 0.5).toFixed(1)})translate(0 ${-radius})`;
  let namedDeg = -Infinity;
  const storms = passagesOf(days).map(({ name, firstDay }) => {
    const deg = dial(firstDay);
    const clear = deg - namedDeg > 9;
    if (clear) namedDeg = deg;
    const flipped = isUpsideDown(deg) ? { transform: 'rotate(180)', y: 27 } : { y: -19 };
    const label = text(0, 0, clipped(name, 12), {
      ...CENTRED,
      ...HALO,
      ...flipped,
      'font-style': 'italic',
      fill: RUBRIC,
    });
    return tag('g', { transform: turned(firstDay, RIM + 21) }, cyclone(latitudeDeg < 0), clear ? label : '');
  });
  return [
    ...moons.map(({ day }) =>
      tag('circle', {
        r: 4,
        transform: turned(day, (NAMES + TICKS) / 2),
        ...line(INK, 0.9),
        fill: 'var(--icon-sun)',
      }),
    ),
    ...storms,
  ].join('');
}

export function wheel(book: Book, year: Days): string {
  const stride = Math.ceil(year.days / MOST_SPOKES);
  const days = times(Math.ceil(year.days / stride), (index) => book.on(year.firstDay + index * stride));
  const dial: Dial = (time) => (360 * (time - year.firstDay)) / year.days;
  const width = Math.min((2 * Math.PI * RAIN_TO) / days.length, 12);
  const night = ({ sun }: BookDay) => (NIGHT - ROSE) * (1 - sun.daylightHours / book.calendar.hoursPerDay);
  const rhumbs = times(32, (side) =>
    path(
      spoke(side * 11.25, RIM, 900),
      line(at([INK, RUBRIC, WATER, RUBRIC], side % 4), 0.5, { opacity: 0.55 }),
    ),
  );
  return tag(
    'svg',
    {
      class: 'wheel',
      viewBox: '-432 -432 864 864',
      role: 'img',
      'aria-label': 'A chart of the year',
      fill: INK,
      'font-size': 14,
    },
    ...rhumbs,
    tag('circle', { r: RIM + 4, ...line(INK, 2.2), fill: SHEET }),
    rain(days, dial, width),
    monthRing(book, year, dial),
    warmth(book, days, dial, width),
    ring((NIGHT + ROSE) / 2, 'var(--icon-sun)', NIGHT - ROSE),
    band(days, dial, (day) => [ROSE, ROSE + night(day)], INK),
    path(days.map(({ day }) => spoke(dial(day), TICKS, NAMES)).join(''), line(INK, 0.5)),
    ...[RIM, NAMES, TICKS, NIGHT, ROSE].map((radius) => ring(radius, INK, 0.9)),
    winds(days),
    omens(days, dial, book.site.latitudeDeg),
  );
}
