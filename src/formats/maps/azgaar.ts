/** Azgaar's Fantasy Map Generator: a `.map` save in either layout, or the full JSON export. */
import { InputError } from '../../core/errors.ts';
import { KM_PER_MILE, KM_PER_NMI } from '../../core/units.ts';
import type { ImportedMap, ImportOptions } from '../imported.ts';
import { damaged, Json, parseJson } from '../json.ts';
import { resample } from './resample.ts';
import type { Survey, Town } from './survey.ts';

/** Ten times the generator's finest grid. */
const MOST_CELLS = 1_000_000;
const MOST_BURGS = 100_000;

const KM_PER_UNIT = new Map([
  ['mi', KM_PER_MILE],
  ['km', 1],
  ['lg', 3 * KM_PER_MILE],
  ['vr', 1.0668],
  ['nmi', KM_PER_NMI],
  ['nlg', 3 * KM_PER_NMI],
]);

/** The records of a save, by number. */
const RECORD = { grid: 6, h: 7, prec: 8, f: 9, temp: 11, burgs: 15 };
type Layer = 'h' | 'prec' | 'f' | 'temp';

interface Parts {
  readonly widthPx: Json;
  readonly heightPx: Json;
  /** The newer layout's settings, or else the older keys. */
  readonly settings: Json;
  readonly coordinates: Json;
  readonly grid: Json;
  readonly burgs: Json;
  layer(name: Layer): number[];
}

function townsOf(burgs: Json): Town[] {
  return burgs
    .items(MOST_BURGS)
    .filter((burg) => burg.get('x').exists && burg.get('name').exists && !burg.get('removed').flag())
    .map((burg) => ({
      name: burg.get('name').text('Town'),
      x: burg.get('x').number(),
      y: burg.get('y').number(),
      port: burg.get('port').flag(),
      population: burg.get('population').number(0),
    }));
}

function surveyOf(parts: Parts): Survey {
  const { settings: given, grid } = parts;
  const settings = given.get('options', 'map').or(given);
  const [columns, rows, spacingPx] = [
    grid.get('cellsX').whole(),
    grid.get('cellsY').whole(),
    grid.get('spacing').number(),
  ];
  const [widthPx, heightPx] = [
    parts.widthPx.number(columns * spacingPx),
    parts.heightPx.number(rows * spacingPx),
  ];
  if (Math.min(columns, rows, spacingPx, widthPx, heightPx) <= 0) damaged('its grid has no size');
  const whole = <T>(name: string, values: T[]): T[] =>
    values.length === columns * rows
      ? values
      : damaged(`it has ${values.length} ${name} for ${columns * rows} cells`);
  const layer = (key: Layer, name: string) => {
    const values = whole(name, parts.layer(key));
    return values.every(Number.isFinite) ? values : damaged(`some of its ${name} are not numbers`);
  };
  const points = whole('points', grid.get('points').items(MOST_CELLS));
  const coordinates = settings.get('geography', 'coordinates').or(parts.coordinates);
  const unit = settings.get('units', 'distance', 'unit').or(given.get('distanceUnit')).text('mi');
  const scale = settings.get('units', 'distance', 'scale').or(given.get('distanceScale')).number(0);
  const winds = settings.get('climate', 'winds').or(given.get('options', 'winds'));
  return {
    name: settings.get('lore', 'name').or(given.get('mapName')).text() || undefined,
    widthPx,
    heightPx,
    kmPerPx: scale * (KM_PER_UNIT.get(unit) ?? 0),
    metric: unit === 'km' || unit === 'vr',
    northDeg: coordinates.get('latN').number(),
    southDeg: coordinates.get('latS').number(),
    windsToDeg: winds.items(180).map((wind) => wind.number()),
    heightExponent: settings.get('units', 'height', 'exponent').or(given.get('heightExponent')).number(2),
    columns,
    rows,
    spacingPx,
    xPx: points.map((point) => point.get(0).number()),
    yPx: points.map((point) => point.get(1).number()),
    height: layer('h', 'heights'),
    wetness: layer('prec', 'rainfalls'),
    feature: layer('f', 'features'),
    temperatureC: layer('temp', 'temperatures'),
    towns: townsOf(parts.burgs),
  };
}

/** Up to version 1.147 the settings are a list with bars between. Later they are JSON. */
function settingsOf(record: string): Json {
  if (record.startsWith('{')) return parseJson(record, 'settings');
  const [distanceUnit, distanceScale, , , heightExponent, ...rest] = record.split('|');
  // The options are JSON, which can hold bars of its own.
  const [, json = '{}', mapName] = /^([[{].*[\]}])(?:\|([^|]*))?/.exec(rest.slice(14).join('|')) ?? [];
  const options = parseJson(json, 'options');
  const winds = (options.isList ? options : options.get('winds')).items().map((wind) => wind.number());
  return new Json({ distanceUnit, distanceScale, heightExponent, mapName, options: { winds } }, 'settings');
}

/** The records that we read come early, so the end is checked too: a save that was cut short is not to be trusted. */
function checkEnd(version: string, records: readonly string[]): void {
  const [major = 0, minor = 0] = version
    .split('.')
    .map((part, index) => parseInt(part.padEnd(2 * index, '0')));
  const leastRecords = major === 1 && minor >= 70 ? 36 : 28;
  if (RECORD.grid + records.length < leastRecords) damaged('its last records are missing');
  const last = records.at(-1) ?? '';
  if (/^[[{]/.test(last)) parseJson(last, 'last');
}

/** Record 5 is a picture of many lines, and saves often lose their CRs, so the rest are counted from the grid. */
export function surveyOfSave(text: string): Survey {
  const newline = /\r*\n|\r/;
  const gridAt = text.search(/^\{"spacing"/m);
  if (gridAt < 0) damaged('its grid is missing');
  const [about = '', settings = '', coordinates = ''] = text.split(newline, 3);
  const [version = '', , , , width, height] = about.split('|');
  const records = text.slice(gridAt).split(newline, 1000);
  checkEnd(version, records);
  const record = (name: keyof typeof RECORD) => records[RECORD[name] - RECORD.grid] ?? '';
  return surveyOf({
    widthPx: new Json(width),
    heightPx: new Json(height),
    settings: settingsOf(settings),
    coordinates: parseJson(coordinates.trim() || '{}', 'coordinates'),
    grid: parseJson(record('grid'), 'grid'),
    burgs: parseJson(record('burgs'), 'burgs'),
    layer: (name) =>
      record(name)
        .split(',', MOST_CELLS + 1)
        .map(Number),
  });
}

export function surveyOfJson(file: Json): Survey {
  const grid = file.get('grid');
  if (!grid.get('cells').exists)
    throw new InputError(
      "this export lacks the map's climate. In Azgaar's generator, save the .map file, or use Export, JSON, Full.",
    );
  const cells = grid.get('cells').items(MOST_CELLS);
  const survey = surveyOf({
    widthPx: file.get('info', 'width'),
    heightPx: file.get('info', 'height'),
    settings: file.get('settings'),
    coordinates: file.get('mapCoordinates'),
    grid,
    burgs: file.get('pack', 'burgs'),
    layer: (name) => cells.map((cell) => cell.get(name).number()),
  });
  return { ...survey, name: survey.name ?? (file.get('info', 'mapName').text() || undefined) };
}

export const readAzgaarSave = (text: string, options: ImportOptions): ImportedMap =>
  resample(surveyOfSave(text), options);

export const readAzgaarJson = (file: Json, options: ImportOptions): ImportedMap =>
  resample(surveyOfJson(file), options);
