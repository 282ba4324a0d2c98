/** GHCN-Daily's `.dly`: a line for each month and element, in fixed columns. */
import { InputError, quote } from '../../core/errors.ts';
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
const FIRST_VALUE = 21;

/** Five columns of value, then flags of measurement, quality and source. */
const VALUE_WIDTH = 8;
const MISSING = -9999;

/** The measurement flag for a day with no report, which the source has filled with zero. */
const PRESUMED_ZERO = 'P';

export const isGhcn = (text: string): boolean => text.split('\n', 20).some((line) => LINE_START.test(line));

export function readGhcn(text: string): Records {
  const byElement = new Map<string, Map<number, number>>();
  let station: string | undefined;
  let flagged = 0;
  text.split('\n').forEach((line, index) => {
    const [, id = '', year, month, element = ''] = LINE_START.exec(line.toUpperCase()) ?? [];
    const quantity = ELEMENTS.get(element);
    if (!quantity) return;
    if (id !== (station ??= id))
      throw new InputError(`line ${index + 1} is from another station, ${id}. Give one.`);
    const unit = UNIT_SETS.ghcn[quantity] ?? SOLE_UNITS[quantity];
    const byDay = byElement.get(element) ?? new Map<number, number>();
    byElement.set(element, byDay);
    for (let day = 1; day <= 31; day++) {
      const cell = line.slice(FIRST_VALUE + (day - 1) * VALUE_WIDTH, FIRST_VALUE + day * VALUE_WIDTH);
      if (!/^(?=[ \d-]{4}\d) *-?\d+/.test(cell)) {
        throw new InputError(
          `line ${index + 1}: day ${day} is ${quote(cell)}, so the line is cut short or its spacing has changed. Download the file again.`,
        );
      }
      const value = Number(cell.slice(0, 5));
      const dayNumber = dayNumberOf({ year: Number(year), month: Number(month), day });
      if (value === MISSING || Number.isNaN(dayNumber) || cell[5] === PRESUMED_ZERO) continue;
      if (cell.slice(6, 7).trim() === '') byDay.set(dayNumber, unit?.toMetric(value) ?? value);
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
