/** Open-Meteo's downloads, as JSON and as CSV. */
import { InputError, quote } from '../../core/errors.ts';
import { memo } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import type { Origin, Records } from '../../fit/records.ts';
import { DISTINCT_CELLS, lineAt, refuseTooManyRows } from './cells.ts';
import type { ReadOptions } from './choose.ts';
import { cellsOf, readCsv, topLines } from './csv.ts';
import { meaningOf, type Role } from './headings.ts';
import { readColumns } from './sheet.ts';

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`this is not whole JSON (${(error as SyntaxError).message}). Download it again.`);
  }
}

/** A download may hold both. Its days are the better record, unless they lack what its hours have. */
function bestOf<T>(parts: readonly T[], headingsOf: (part: T) => readonly string[]): T | undefined {
  const merit = (part: T) => {
    const roles = headingsOf(part).map((heading) => meaningOf(heading)?.role);
    const has = (role: Role) => roles.includes(role);
    return (
      4 * Number(has('meanC') || (has('highC') && has('lowC'))) +
      2 * Number(has('precipitationMm')) +
      Number(has('time'))
    );
  };
  return parts.toSorted((a, b) => merit(b) - merit(a))[0];
}

function placeOf(latitude: unknown, elevation: unknown): Origin {
  const [latitudeDeg = NaN, heightM = NaN] = [latitude, elevation].map((each) =>
    parseFloat(textOf(each).replace(',', '.')),
  );
  return {
    latitudeDeg: Math.abs(latitudeDeg) <= 90 ? round1(latitudeDeg) : undefined,
    heightM: Math.abs(heightM) <= 9000 ? round(heightM) : undefined,
  };
}

/** `daily` and `hourly` each hold a list for each quantity, and `daily_units` and `hourly_units` their units. */
export function readOpenMeteo(text: string, options: ReadOptions): Records {
  const json = fieldsOf(parse(text));
  if (typeof json.reason === 'string')
    throw new InputError(`this is Open-Meteo's refusal: ${quote(json.reason)}.`);
  const part = bestOf(['daily', 'hourly'], (each) => Object.keys(fieldsOf(json[each]))) ?? '';
  const [lists, units] = [fieldsOf(json[part]), fieldsOf(json[`${part}_units`])];
  const { time } = lists;
  if (!Array.isArray(time)) {
    throw new InputError(
      'this JSON has no "daily" or "hourly" weather. Ask Open-Meteo for one place, with daily=temperature_2m_max,temperature_2m_min,precipitation_sum',
    );
  }
  refuseTooManyRows(time.length);
  const columns = Object.entries(lists).map(([key, list]) => {
    if (!Array.isArray(list) || list.length !== time.length) {
      throw new InputError(
        `${quote(key)} does not have a value for each of the ${time.length} times. Download it again.`,
      );
    }
    const unit = textOf(units[key]);
    const lineOfKey = () => lineAt(text, text.lastIndexOf(`"${key}"`));
    return {
      heading: unit ? `${key} (${unit})` : key,
      cells: list.map(memo(textOf, DISTINCT_CELLS)),
      lineOf: lineOfKey,
    };
  });
  return { ...readColumns(columns, options), ...placeOf(json.latitude, json.elevation) };
}

const CSV_PLACES = /^"?(location_id\W+)?latitude"?(\W)\W*longitude\W+elevation\W+utc_offset_seconds/im;
const CSV_PART = /\n(?=(?:\W?[a-z].*[,;\t|])?[ "]*time[ "]*(?:[,;\t|]|$))/im;

export const isOpenMeteoCsv = (text: string): boolean => CSV_PLACES.test(topLines(text).join('\n'));

/** A table of places, and then one for each of the present, the hours and the days that were asked for. */
export function readOpenMeteoCsv(text: string, options: ReadOptions): Records {
  const [head = '', ...parts] = text.split(CSV_PART);
  const [, numbered, delimiter = ','] = CSV_PLACES.exec(head) ?? [];
  const part = bestOf(parts.toReversed(), (each) => cellsOf(topLines(each)[0] ?? '', delimiter));
  if (part === undefined)
    throw new InputError('this names a place, but holds no weather. Download it again.');
  const places = topLines(head.slice(head.search(CSV_PLACES))).map((line) => cellsOf(line, delimiter));
  const place = numbered ? places.find(([id]) => id === options.station)?.slice(1) : places[1];
  const firstLine = lineAt(text, text.indexOf(part));
  return { ...readCsv(part, options, firstLine), ...placeOf(place?.[0], place?.[2]) };
}
