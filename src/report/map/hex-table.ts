/** A picture as data: a record a hex. */
import { beaufortOf } from '../../core/beaufort.ts';
import { at } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import { MURKS, PRECIPITATIONS, STORM_BANDS } from '../../weather/weather.ts';
import type { Measures } from '../measures.ts';
import type { Table } from '../table.ts';
import type { Picture } from './picture.ts';

const known = (value: number, shown: (value: number) => number) =>
  Number.isNaN(value) ? undefined : shown(value);

/** Metric. What is not known is left out. */
export function hexRecord(picture: Picture, cell: number) {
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

const seenRecords = (picture: Picture) =>
  picture.terrains.flatMap((terrain, cell) => (terrain ? hexRecord(picture, cell) : []));

export function pictureJson(picture: Picture) {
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
    hexes: seenRecords(picture),
  };
}

/** Columns and rows have their own cells, since a spreadsheet reads hex 0304 as 304. */
export function hexTable(picture: Picture, { temperature, rain, wind, waves }: Measures): Table {
  const { view } = picture;
  const rows = picture.terrains.flatMap((terrain, cell) => {
    if (!terrain) return [];
    const hex = hexRecord(picture, cell);
    return [
      [
        ...[hex.hex, view.columnOf(cell), view.rowOf(cell), terrain.name],
        known(hex.temperatureC ?? NaN, (celsius) => temperature.value(celsius, 1)),
        ...[hex.cloudPct, hex.precipitation, rain.value(hex.precipitationMmPerHour)],
        ...[known(hex.windKmh ?? NaN, (kmh) => wind.value(kmh)), hex.windFromDeg, hex.beaufort],
        ...[known(hex.wavesM ?? NaN, (metres) => waves.value(metres)), hex.band, hex.exposure, hex.fetch],
      ],
    ];
  });
  return {
    title: `${picture.title}: ${picture.when}`,
    headings: [
      ...['Hex', 'Column', 'Row', 'Terrain', `Temperature (${temperature.unit})`],
      ...['Cloud (%)', 'Precipitation', `Rate (${rain.unit}/h)`],
      ...[
        `Wind (${wind.unit})`,
        'From (°)',
        'Force',
        `Waves (${waves.unit})`,
        'Storm band',
        'Exposure',
        'Fetch',
      ],
    ],
    rows,
  };
}
