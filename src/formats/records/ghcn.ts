/** GHCN-Daily, as `.dly` (a line for each month and element, in fixed columns) or as CSV (a line for each value). */
import { InputError, quote } from '../../core/errors.ts';
import { times } from '../../core/lists.ts';
import { type Quantity, QUANTITY_NAMES, type Records, type Values } from '../../fit/records.ts';
import { dayNumberOf } from './dates.ts';
import { SOLE_UNITS, UNIT_SETS } from './units.ts';

const ELEMENTS = new Map<string, Quantity>([
  ['TMAX', 'highC'],
  ['TMIN', 'lowC'],
  ['TAVG', 'meanC'],
  ['PRCP', 'precipitationMm'],
  ['RHAV', 'humidityPct'],
  ['AWND', 'windKmh'],
]);

/** Station, year, month and element. */
const LINE_START = /^([A-Z]{2}[\w-]{9})(\d{4})(\d\d)([A-Z][\w*]{3})[ \d-]{5}/i;
/** Station, date, element, value, and flags of measurement and quality. */
const CSV_LINE = /^([A-Z]{2}[\w-]{9}),(\d{4})(\d\d)(\d\d),([A-Z][\w*]{3}),([^,]+),([A-Z]?),([^,]*)/i;
const FIRST_VALUE = 21;

/** Five columns of value, then flags of measurement, quality and source. */
const VALUE_WIDTH = 8;
const MISSING = -9999;

/** The measurement flag for a day with no report, which the source has filled with zero. */
const PRESUMED_ZERO = 'P';

export const isGhcn = (text: string): boolean =>
  text.split('\n', 20).some((line) => LINE_START.test(line) || readCsvLine(line));

/** One station's values of one element. */
interface Line {
  readonly station: string;
  readonly element: string;
  readonly readings: readonly { day: number; value: number; measurement: string; quality: string }[];
}

function readDlyLine(line: string, number: number): Line | undefined {
  const [, station = '', year, month, element = ''] = LINE_START.exec(line) ?? [];
  if (!ELEMENTS.has(element)) return undefined;
  const readings = times(31, (index) => {
    const cell = line.slice(FIRST_VALUE + index * VALUE_WIDTH, FIRST_VALUE + (index + 1) * VALUE_WIDTH);
    if (!/^(?=[ \d-]{4}\d) *-?\d+/.test(cell)) {
      throw new InputError(
        `line ${number}: day ${index + 1} is ${quote(cell)}, so the line is cut short or its spacing has changed. Download the file again.`,
      );
    }
    const day = dayNumberOf({ year: Number(year), month: Number(month), day: index + 1 });
    return { day, value: Number(cell.slice(0, 5)), measurement: cell.charAt(5), quality: cell.charAt(6) };
  });
  return { station, element, readings };
}

function readCsvLine(line: string): Line | undefined {
  const [, station, year, month, date, element = '', value, measurement = '', quality = ''] =
    CSV_LINE.exec(line.replace(/[" ]/g, '').replace(/[;\t]/g, ',')) ?? [];
  if (station === undefined) return undefined;
  const day = dayNumberOf({ year: Number(year), month: Number(month), day: Number(date) });
  return { station, element, readings: [{ day, value: Number(value), measurement, quality }] };
}

export function readGhcn(text: string): Records {
  const byElement = new Map<string, Map<number, number>>();
  let station: string | undefined;
  let flagged = 0;
  text
    .toUpperCase()
    .split('\n')
    .forEach((content, index) => {
      const line = readDlyLine(content, index + 1) ?? readCsvLine(content);
      const quantity = line && ELEMENTS.get(line.element);
      if (!quantity) return;
      if (line.station !== (station ??= line.station))
        throw new InputError(`line ${index + 1} is from another station, ${line.station}. Give one.`);
      const unit = UNIT_SETS.ghcn[quantity] ?? SOLE_UNITS[quantity];
      const byDay = byElement.get(line.element) ?? new Map<number, number>();
      byElement.set(line.element, byDay);
      for (const { day, value, measurement, quality } of line.readings) {
        if (!Number.isInteger(value))
          throw new InputError(
            `line ${index + 1}: its value is not a whole number. Download the file again.`,
          );
        if (value === MISSING || Number.isNaN(day) || measurement === PRESUMED_ZERO) continue;
        if (quality.trim() === '') byDay.set(day, unit?.toMetric(value) ?? value);
        else flagged++;
      }
    });
  if (byElement.has('TMAX') && byElement.has('TMIN')) byElement.delete('TAVG');
  const rows = [...new Set([...byElement.values()].flatMap((byDay) => [...byDay.keys()]))];
  if (rows.length === 0)
    throw new InputError('this GHCN file has no TMAX, TMIN or PRCP. Choose another station.');
  const values: Values = {};
  const notes = [...ELEMENTS].flatMap(([element, quantity]) => {
    const byDay = byElement.get(element);
    if (!byDay) return [];
    values[quantity] = rows.map((day) => byDay.get(day) ?? NaN);
    return `${QUANTITY_NAMES[quantity]}: ${element}, in ${UNIT_SETS.ghcn[quantity]?.name ?? '%'}.`;
  });
  if (flagged > 0) notes.push(`Values that failed GHCN's quality checks, taken as missing: ${flagged}.`);
  return { kind: 'daily', rows, values, notes, name: station };
}
