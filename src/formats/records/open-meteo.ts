/** Open-Meteo's JSON: `daily` holds a list for each quantity, and `daily_units` their units. */
import { InputError, quote } from '../../core/errors.ts';
import { round, round1 } from '../../core/maths.ts';
import type { Records } from '../../fit/records.ts';
import { lineAt } from './cells.ts';
import type { ReadOptions } from './choose.ts';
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

export function readOpenMeteo(text: string, options: ReadOptions): Records {
  const { daily, daily_units: units, latitude, elevation, reason } = fieldsOf(parse(text));
  const { time } = fieldsOf(daily);
  if (typeof reason === 'string') throw new InputError(`this is Open-Meteo's refusal: ${quote(reason)}.`);
  if (!Array.isArray(time)) {
    throw new InputError(
      'this JSON has no "daily" records. Ask Open-Meteo for one place, with daily=temperature_2m_max,temperature_2m_min,precipitation_sum',
    );
  }
  const columns = Object.entries(fieldsOf(daily)).map(([key, list]) => {
    if (!Array.isArray(list) || list.length !== time.length) {
      throw new InputError(
        `${quote(key)} does not have a value for each of the ${time.length} days. Download it again.`,
      );
    }
    const unit = textOf(fieldsOf(units)[key]);
    const lineOfKey = () => lineAt(text, text.lastIndexOf(`"${key}"`));
    return { heading: unit ? `${key} (${unit})` : key, cells: list.map(textOf), lineOf: lineOfKey };
  });
  const [latitudeDeg, heightM] = [parseFloat(textOf(latitude)), parseFloat(textOf(elevation))];
  return {
    ...readColumns(columns, options),
    latitudeDeg: Math.abs(latitudeDeg) <= 90 ? round1(latitudeDeg) : undefined,
    heightM: Math.abs(heightM) <= 9000 ? round(heightM) : undefined,
  };
}
