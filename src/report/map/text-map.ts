/** The map in characters, two to a hex: the sky, then what lies under it. */
import { beaufortOf } from '../../core/beaufort.ts';
import { opposite } from '../../core/compass.ts';
import { at, times } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';

import { OFF_MAP, type HexGrid } from '../../map/grid.ts';
import { isPeak } from '../../map/terrain.ts';
import { MURKS, STORM_BANDS, type Instant } from '../../weather/weather.ts';
import { windPhrase } from '../forecast/phrases.ts';
import type { Measures } from '../../core/measures.ts';
import type { Table } from '../table.ts';
import { isFrozen } from './draw-weather.ts';

import { CLOUD_STEPS, RAIN_STEPS } from './palette.ts';
import type { MapLayer, Picture, ShownPlace, Track } from './picture.ts';

export type Tone = 'plain' | 'faint' | 'land' | 'rain' | 'storm' | 'place';

/** Colours a few characters. The map reads without it. */
export type Tint = (tone: Tone, characters: string) => string;

type Mark = readonly [character: string, tone: Tone, meaning: string];

const LETTERS = 'ABCDEFGHIJKLMNOP';
const STRONG_FORCE = 6;
const BLANK: Mark = [' ', 'plain', ''];
const UNSEEN: Mark = ['?', 'faint', 'out of sight'];
const LAND: Mark = ['▒', 'land', 'land'];
const MOUNTAINS: Mark = ['▲', 'land', 'mountains'];

const MURK_MARKS: Record<string, Mark> = { fog: ['=', 'plain', 'fog'], dust: ['%', 'plain', 'dust'] };
const BAND_MARKS = STORM_BANDS.map((band, index): Mark => [
  at('123@', index),
  'storm',
  band === 'eye' ? "storm's eye" : `${band} band`,
]);

function skyMark(picture: Picture, cell: number, layers: ReadonlySet<MapLayer>): Mark | undefined {
  const band = BAND_MARKS[at(picture.band, cell) - 1];
  if (band && layers.has('storms')) return band;
  const rate = at(picture.precipitationMmPerHour, cell);
  if (layers.has('rain')) {
    if (picture.thunder[cell]) return ['!', 'rain', 'thunder'];
    if (rate > 0 && isFrozen(at(picture.precipitation, cell))) return ['*', 'rain', 'snow'];
    if (rate > 0)
      return rate < RAIN_STEPS[1].fromMmPerHour ? [':', 'rain', 'light rain'] : ['/', 'rain', 'rain'];
    if (picture.murk[cell]) return MURK_MARKS[at(MURKS, at(picture.murk, cell))];
  }
  const overcast = layers.has('cloud') && at(picture.cloudPct, cell) >= CLOUD_STEPS[1].fromPct;
  return overcast ? ['-', 'faint', 'overcast'] : undefined;
}

function windMark({ windKmh, windFromDeg }: Picture, cell: number): Mark | undefined {
  if (Number.isNaN(windKmh[cell])) return undefined;
  const force = beaufortOf(at(windKmh, cell));
  if (force === 0) return ['o', 'plain', 'calm'];
  const point = round(opposite(at(windFromDeg, cell)) / 45) % 8;
  return force < STRONG_FORCE
    ? [at('↑↗→↘↓↙←↖', point), 'plain', 'wind blows this way']
    : [at('⇑⇗⇒⇘⇓⇙⇐⇖', point), 'plain', `force ${STRONG_FORCE} or more`];
}

/** With `temperature`, or `sea` and no other weather, figures take the place of signs. */
function figuresOf(picture: Picture, layers: ReadonlySet<MapLayer>, { temperature, waves }: Measures) {
  if (layers.has('temperature'))
    return {
      unit: temperature.unit,
      valueAt: (cell: number) => temperature.value(at(picture.temperatureC, cell)),
    };
  if (layers.has('pressure'))
    return {
      unit: 'hPa above 1,000',
      valueAt: (cell: number) => round(at(picture.pressureHpa, cell) - 1000),
    };
  if (layers.has('sea') && !layers.has('rain') && !layers.has('wind') && !layers.has('cloud'))
    return { unit: `${waves.unit} of waves`, valueAt: (cell: number) => waves.value(picture.wavesM(cell)) };
  return undefined;
}

/** The places that get a letter. */
const lettered = ({ places }: Picture): ShownPlace[] =>
  places.toSorted((a, b) => +b.followed - +a.followed || +b.port - +a.port).slice(0, LETTERS.length);

function cellOfLast({ view }: Picture, points: Track['points']): number {
  const last = points.at(-1);
  return last ? view.hexAt(last.xKm, last.yKm) : OFF_MAP;
}

const rowDigits = (view: HexGrid) =>
  Math.max(2, String(view.firstRow).length, String(view.rowOf(view.count - 1)).length);

/** A map too wide for the terminal shows one column and row in so many. */
export const textStride = (view: HexGrid, width: number): number =>
  Math.ceil(view.columns / ((width - rowDigits(view) - 2) >> 1));

export function textMap(
  picture: Picture,
  wanted: readonly MapLayer[],
  measures: Measures,
  width: number,
  tint: Tint,
) {
  const { view, terrains } = picture;
  const layers = new Set(wanted);
  const [digits, stride] = [rowDigits(view), textStride(view, width)];
  const [columns, rows] = [Math.ceil(view.columns / stride), Math.ceil(view.rows / stride)];
  const figures = figuresOf(picture, layers, measures);
  const spotOf = (cell: number) =>
    Math.floor(Math.floor(cell / view.columns) / stride) * columns +
    Math.floor((cell % view.columns) / stride);
  const names = new Map(
    lettered(picture)
      .map(({ cell }, index): [number, Mark] => [spotOf(cell), [at(LETTERS, index), 'place', '']])
      .reverse(),
  );

  for (const { name, points } of picture.tracks) {
    const cell = cellOfLast(picture, points);
    if (cell !== OFF_MAP && !names.has(spotOf(cell))) names.set(spotOf(cell), ['X', 'place', name]);
  }
  const key = new Map<string, string>();

  function marksAt(column: number, row: number, cell: number): Mark[] {
    const terrain = terrains[cell];
    if (!terrain) return [UNSEEN, BLANK];
    const high = layers.has('terrain') && isPeak(terrain);
    const ground = terrain.water ? BLANK : LAND;
    const breezy = layers.has('wind') && terrain.water && row % 2 === 0 && (column + row / 2) % 2 === 0;
    const under =
      names.get(row * columns + column) ?? (high ? MOUNTAINS : breezy ? windMark(picture, cell) : undefined);
    return [(figures ? undefined : skyMark(picture, cell, layers)) ?? ground, under ?? ground];
  }

  const lines = times(rows, (row) => {
    const number = view.firstRow + row * stride;
    const cellAt = (column: number) => view.indexOf(view.firstColumn + column * stride, number);
    const marks = times(columns, (column) => marksAt(column, row, cellAt(column))).flat();
    for (let column = 0; figures && row % 2 === 0 && column + 1 < columns; column += 3) {
      const value = figures.valueAt(cellAt(column));
      const figure = Number.isNaN(value)
        ? []
        : Array.from(String(value), (digit): Mark => [digit, 'plain', '']);
      if (marks.slice(2 * column, 2 * column + 4).every(([, tone]) => tone !== 'place'))
        marks.splice(2 * column, figure.length, ...figure);
    }
    for (const [character, , meaning] of marks) if (meaning && !key.has(meaning)) key.set(meaning, character);
    const indent = view.tops === 'pointy' && stride === 1 && view.shift(number) ? ' ' : '';
    const body = marks.map(([character, tone]) => (character === ' ' ? ' ' : tint(tone, character))).join('');
    return `${tint('faint', String(number).padStart(digits, number < 0 ? ' ' : '0'))} ${indent}${body}`.trimEnd();
  });
  const heads = times(Math.ceil((columns - 1) / 3) || 1, (index) =>
    String(view.firstColumn + 3 * index * stride)
      .padStart(2, '0')
      .padEnd(6),
  );
  const notes = [
    [...key].map(([meaning, character]) => `${character} ${meaning}`.replaceAll(' ', '\u00a0')).join('  '),
    figures && `Figures are ${figures.unit}.`,
    stride > 1 &&
      `This shows one column and row in ${stride}. For a closer look, give a place and a radius (--at, --radius).`,
  ];
  return {
    lines: [tint('faint', `${' '.repeat(digits + 1)}${heads.join('')}`.trimEnd()), ...lines],
    notes: notes.filter((note): note is string => Boolean(note)),
  };
}

function skyPhrase({ thunder, precipitation, murk, cloudPct, storm }: Instant): string {
  const clouded = CLOUD_STEPS.findLast(({ fromPct }) => cloudPct >= fromPct)?.name.toLowerCase();
  const dry = murk === 'none' ? (clouded ?? (cloudPct < 25 ? 'clear' : 'some cloud')) : murk;
  const sky = thunder ? 'thunder' : precipitation === 'none' ? dry : precipitation.replace('-', ' ');
  return storm ? `${sky}, ${storm.band === 'eye' ? 'in the eye' : `${storm.band} band`}` : sky;
}

/** The lettered places and the storms, to go under the map. */
export function placesTable(picture: Picture, measures: Measures): Table {
  const { view } = picture;
  const { temperature, wind, waves } = measures;
  const rows = lettered(picture).map(({ name, cell, now }, index) => {
    const where = [`${at(LETTERS, index)} ${name}`, view.label(cell)];
    const here = now?.();
    if (!here) return where;
    const windSaid = windPhrase({ ...here, beaufort: beaufortOf(round(here.windKmh)) }, measures);
    const wavesSaid = Number.isNaN(here.wavesM) ? '' : waves.text(here.wavesM);
    return [...where, temperature.text(here.temperatureC), skyPhrase(here), windSaid, wavesSaid];
  });
  const notes = picture.storms.map(({ name, xKm, yKm, windKmh }) => {
    const where = `${view.beyondKm(xKm, yKm) > 0 ? 'beyond' : 'at'} hex ${view.label(view.nearestHex(xKm, yKm))}`;
    return `Storm ${name} is ${where}, with winds of ${wind.text(windKmh)} (force ${beaufortOf(windKmh)}).`;
  });
  const afoot = picture.tracks.flatMap(({ name, points }) => {
    const cell = cellOfLast(picture, points);
    return cell === OFF_MAP ? [] : `${name} is at hex ${view.label(cell)}.`;
  });
  return { headings: ['Place', 'Hex', 'Air', 'Sky', 'Wind', 'Waves'], rows, notes: [...afoot, ...notes] };
}
