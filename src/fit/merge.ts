/** Joins the daily records of several files into one run of days. */
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { gregorian, QUANTITIES, QUANTITY_NAMES, type Records, type Values } from './records.ts';

/** Files that overlap may differ by a rounding, or on the odd corrected day. More than that is two places. */
const SAME_WITHIN = 0.15;
const MOST_DIFFERING_SHARE = 0.25;
const FEW_DAYS = 5;

export interface Merged {
  readonly days: readonly number[];
  readonly values: Values;
  readonly notes: readonly string[];
}

/** Where a day comes twice, the first value stands. */
export function mergeDays(files: readonly Records[]): Merged {
  const days = [...new Set(files.flatMap(({ rows }) => rows))].sort((a, b) => a - b);
  const rowOfDay = new Map(days.map((day, row) => [day, row]));
  const values: Values = {};
  const allDiffering = new Set<number>();
  for (const quantity of QUANTITIES.filter((each) => files.some((file) => file.values[each]))) {
    const merged = (values[quantity] = days.map(() => NaN));
    const differing: number[] = [];
    let repeats = 0;
    for (const file of files) {
      file.values[quantity]?.forEach((value, index) => {
        const row = rowOfDay.get(at(file.rows, index)) ?? 0;
        const first = at(merged, row);
        if (Number.isNaN(first)) merged[row] = value;
        else if (!Number.isNaN(value)) repeats++;
        if (Math.abs(value - first) > SAME_WITHIN) differing.push(at(days, row));
      });
    }
    if (differing.length > Math.max(FEW_DAYS, MOST_DIFFERING_SHARE * repeats)) {
      throw new InputError(
        `${gregorian().numeric(at(differing, 0))} and ${differing.length - 1} other rows repeat a date with another ${QUANTITY_NAMES[quantity]}. Give one place's records, with one row a day or a time on each row.`,
      );
    }
    for (const day of differing) allDiffering.add(day);
  }
  const dates = [...allDiffering].slice(0, FEW_DAYS).map((day) => gregorian().numeric(day));
  const note = `Given twice with different values, of which the first was used: ${dates.join(', ')}${allDiffering.size > FEW_DAYS ? ' and more' : ''}.`;
  return { days, values, notes: dates.length > 0 ? [note] : [] };
}
