/** From a table's chosen columns to metric values. */
import { WET_DAY_MM } from '../../climate/climate.ts';
import { MEAN_MONTH_DAYS } from '../../climate/months.ts';
import { InputError, quote } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { mean } from '../../core/maths.ts';
import { exp, pow } from '../../core/portable.ts';
import { MM_PER_INCH } from '../../core/units.ts';
import { QUANTITIES, type Quantity, QUANTITY_NAMES, type Records, type Values } from '../../fit/records.ts';
import { type Column, numbersOf, reportUnreadable, rowsWhere } from './cells.ts';
import type { ReadOptions } from './choose.ts';
import type { Role } from './headings.ts';
import { layoutOf } from './layouts.ts';
import { SOLE_UNITS, type Unit, UNIT_SETS, unitIn } from './units.ts';

interface Chosen {
  readonly columns: readonly Column[];
  /** As the user gave it, or empty. */
  readonly unit: string;
}

/** A table's headings, and those of its columns that are used. */
export interface Sheet {
  readonly headings: readonly string[];
  readonly chosen: ReadonlyMap<Role, Chosen>;
}

/** A day's figure beyond these is a slip, or is in another unit. A monthly table may be of another world. */
// prettier-ignore
const POSSIBLE: Readonly<Record<Quantity, readonly [least: number, mostInADay: number, mostInAMonth: number]>> = {
  highC:           [-250,   60,   1000],
  lowC:            [-250,   60,   1000],
  meanC:           [-250,   60,   1000],
  precipitationMm: [   0, 2000, 30_000],
  wetDays:         [   0,    1,     31],
  humidityPct:     [   0,  100,    100],
  cloudPct:        [   0,  100,    100],
  windKmh:         [   0,  400,    400],
};

/** A climate can do without these, so doubt about one stops nothing. */
const EXTRAS: readonly Quantity[] = ['humidityPct', 'cloudPct', 'windKmh'];

const TEMPERATURES: readonly Quantity[] = ['highC', 'lowC', 'meanC'];

const UNIT_MEND = 'Mend it, or name the column with its unit (--columns), as in: high=TX:0.1C,rain=RR:inches';

export const columnOf = ({ chosen }: Sheet, role: Role): Column | undefined => chosen.get(role)?.columns[0];

export function valuesOf(sheet: Sheet, kind: Records['kind'], options: ReadOptions, notes: string[]): Values {
  const { chosen, headings } = sheet;
  const highs = columnOf(sheet, 'highC') ?? columnOf(sheet, 'meanC');
  const layout = layoutOf(headings, highs ? numbersOf(highs).values : []);
  const degrees = TEMPERATURES.map((each) => unitIn(columnOf(sheet, each)?.heading ?? '', each)).find(
    Boolean,
  );

  function unitOf(
    quantity: Quantity,
    told: string,
    heading: string,
    suffix: string,
  ): [Unit | undefined, string] {
    const own =
      unitIn(told, quantity) ?? unitIn(heading, quantity) ?? unitIn(suffix, quantity) ?? SOLE_UNITS[quantity];
    if (told !== '' && !unitIn(told, quantity)) {
      throw new InputError(
        `among the named columns (--columns), ${quote(told)} is no unit of ${QUANTITY_NAMES[quantity]}.`,
      );
    }
    if (own) return [own, ''];
    if (degrees && TEMPERATURES.includes(quantity)) return [degrees, ', like the other temperatures'];
    if (layout?.units[quantity]) return [layout.units[quantity], `, as in ${layout.name}`];
    return [options.units && UNIT_SETS[options.units][quantity], ', by the units given'];
  }

  function read(quantity: Quantity, column: Column, told: string): number[] | undefined {
    const [name, heading] = [QUANTITY_NAMES[quantity], quote(column.heading)];
    const { values, suffix, unreadableRows } = numbersOf(column);
    const isExtra = EXTRAS.includes(quantity);
    if (values.every(Number.isNaN) && (isExtra || unreadableRows.length === 0)) return undefined;
    const [unit, source] = unitOf(quantity, told, column.heading, suffix);
    if (!unit && !isExtra) {
      throw new InputError(
        `${heading} has no unit. Give the units: °C and mm (--units metric), or °F and inches (--units imperial).`,
      );
    }
    if (!unit) {
      notes.push(`Not used, since it has no unit: ${heading}.`);
      return undefined;
    }
    notes.push(`${name}: ${heading}, in ${unit.name}${source}.`);
    const [least, most] = [POSSIBLE[quantity][0], POSSIBLE[quantity][kind === 'daily' ? 1 : 2]];
    const isRate =
      kind === 'monthly' && quantity === 'precipitationMm' && /(\/|per |a )day/i.test(column.heading);
    const metric = values.map((value) => unit.toMetric(value) * (isRate ? MEAN_MONTH_DAYS : 1));
    const impossible = rowsWhere(metric, (value) => value < least || value > most);
    if (!isExtra) {
      reportUnreadable(column, unreadableRows, 'a number', notes);
      reportUnreadable(column, impossible, `a possible ${name} in ${unit.name}`, notes, UNIT_MEND);
    }
    for (const row of impossible) metric[row] = NaN;
    return metric;
  }

  const values: Values = {};
  for (const quantity of QUANTITIES) {
    const { columns = [], unit = '' } = chosen.get(quantity) ?? {};
    const isSpare =
      quantity === 'meanC' ? values.highC && values.lowC : quantity === 'wetDays' && kind === 'daily';
    const readings = isSpare
      ? []
      : columns.map((column) => read(quantity, column, unit)).filter((each) => each !== undefined);
    const [first, second] = readings;
    if (first)
      values[quantity] = second ? first.map((_, row) => mean(readings.map((each) => at(each, row)))) : first;
  }
  return withWetDaysAtOneMm(values, columnOf(sheet, 'wetDays')?.heading ?? '', notes);
}

/**
 * Weather services count a wet day from 0.1 mm, 0.01 inches or 2.5 mm, and we from 1 mm. Daily falls roughly follow
 * a Weibull law of shape 0.6, whose scale is two-thirds of their mean.
 */
function withWetDaysAtOneMm(values: Values, heading: string, notes: string[]): Values {
  const [, size, unit = ''] = /(\d*[.,]?\d+)\s*(mm|cm|in)/i.exec(heading) ?? [];
  const fromMm =
    Number(size?.replace(',', '.')) * (/in/i.test(unit) ? MM_PER_INCH : /cm/i.test(unit) ? 10 : 1);
  const { wetDays, precipitationMm } = values;
  if (!wetDays || !(Math.abs(fromMm - WET_DAY_MM) > 0.05)) return values;
  notes.push(`Wet days were counted from ${size} ${unit}, and are scaled to count from ${WET_DAY_MM} mm.`);
  const scaled = wetDays.map((days, row) => {
    const meanFallMm = (precipitationMm?.[row] ?? NaN) / days || 6;
    return Math.min(31, days * exp((pow(fromMm, 0.6) - 1) / pow(Math.max(meanFallMm, fromMm) / 1.5, 0.6)));
  });
  return { ...values, wetDays: scaled };
}
