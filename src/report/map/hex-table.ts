/** A picture as data: a record a hex. */
import { beaufortOf } from '../../core/beaufort.ts';
import { at, times } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import { MURKS, PRECIPITATIONS, STORM_BANDS } from '../../weather/weather.ts';
import type { Measure, Measures } from '../../core/measures.ts';
import type { Cell } from '../table.ts';
import type { Picture } from './picture.ts';

const known = (value: number, shown: (value: number) => number) =>
  Number.isNaN(value) ? undefined : shown(value);

/** Metric. What is not known is left out. */
function hexRecord(picture: Picture, cell: number) {
  const { view } = picture;
  return {
    hex: view.label(cell),
    terrain: picture.terrains[cell]?.name,
    temperatureC: known(at(picture.temperatureC, cell), round1),
    cloudPct: round(at(picture.cloudPct, cell)),
    precipitation: at(PRECIPITATIONS, at(picture.precipitation, cell)),
    precipitationMmPerHour: round1(at(picture.precipitationMmPerHour, cell)),
    thunder: picture.thunder[cell] === 1,
    murk: at(MURKS, at(picture.murk, cell)),
    windKmh: known(at(picture.windKmh, cell), round),
    windFromDeg: known(at(picture.windFromDeg, cell), (degrees) => round(degrees) % 360),
    beaufort: known(at(picture.windKmh, cell), (kmh) => beaufortOf(round(kmh))),
    pressureHpa: known(at(picture.pressureHpa, cell), round1),
    wavesM: known(picture.wavesM(cell), round1),
    band: STORM_BANDS[at(picture.band, cell) - 1],
    ...picture.opennessOf(cell),
  };
}

/** The cells that are shown, a row at a time, so that a large map can be written as it is read. */
function* seenRows({ view, terrains }: Picture): Generator<number[]> {
  for (let row = 0; row < view.rows; row++) {
    const cells = times(view.columns, (column) => row * view.columns + column).filter(
      (cell) => terrains[cell],
    );
    if (cells.length > 0) yield cells;
  }
}

/** One JSON object, in pieces, with a hex a line. */
export function* pictureJson(picture: Picture): Generator<string> {
  yield JSON.stringify({ ...headOf(picture), hexes: [] }, undefined, 2).slice(0, -']\n}'.length);
  let before = '\n';
  for (const cells of seenRows(picture)) {
    yield before + cells.map((cell) => `    ${JSON.stringify(hexRecord(picture, cell))}`).join(',\n');
    before = ',\n';
  }
  yield '\n  ]\n}\n';
}

function headOf(picture: Picture) {
  const { title, date, hour, view, places, storms } = picture;
  return {
    name: title,
    date,
    hour,
    hexKm: round1(view.hexKm),
    places: places.map(({ name, cell, port }) => ({ name, hex: view.label(cell), port })),
    storms: storms.map(({ name, xKm, yKm, windKmh, eyeKm, heavyKm, moderateKm, lightKm }) => ({
      name,
      hex: view.beyondKm(xKm, yKm) > 0 ? undefined : view.label(view.nearestHex(xKm, yKm)),
      windKmh: round(windKmh),
      eyeKm: round(eyeKm),
      heavyKm: round(heavyKm),
      moderateKm: round(moderateKm),
      lightKm: round(lightKm),
    })),
  };
}

/** The headings, then the hexes of each row. Column and row have cells too, since a spreadsheet reads 0304 as 304. */
export function* hexRows(
  picture: Picture,
  { temperature, rain, wind, waves }: Measures,
): Generator<Cell[][]> {
  const { view } = picture;
  const converted = (value: number | undefined, measure: Measure, moreDecimals = 0) =>
    value === undefined ? undefined : measure.value(value, moreDecimals);
  const columns: [string, (hex: ReturnType<typeof hexRecord>, cell: number) => Cell][] = [
    ['Hex', ({ hex }) => hex],
    ['Column', (_, cell) => view.columnOf(cell)],
    ['Row', (_, cell) => view.rowOf(cell)],
    ['Terrain', ({ terrain }) => terrain],
    [`Temperature (${temperature.unit})`, ({ temperatureC }) => converted(temperatureC, temperature, 1)],
    ['Cloud (%)', ({ cloudPct }) => cloudPct],
    ['Precipitation', ({ precipitation }) => precipitation],
    [`Rate (${rain.unit}/h)`, ({ precipitationMmPerHour }) => rain.value(precipitationMmPerHour)],
    [`Wind (${wind.unit})`, ({ windKmh }) => converted(windKmh, wind)],
    ['From (°)', ({ windFromDeg }) => windFromDeg],
    ['Force', ({ beaufort }) => beaufort],
    [`Waves (${waves.unit})`, ({ wavesM }) => converted(wavesM, waves)],
    ['Storm band', ({ band }) => band],
    ['Exposure', ({ exposure }) => exposure],
    ['Fetch', ({ fetch }) => fetch],
  ];
  yield [columns.map(([heading]) => heading)];
  for (const cells of seenRows(picture)) {
    yield cells.map((cell) => {
      const hex = hexRecord(picture, cell);
      return columns.map(([, read]) => read(hex, cell));
    });
  }
}
