/** Records with several readings a day, made into days. */
import { InputError } from '../../core/errors.ts';
import { at, times, withoutGaps } from '../../core/lists.ts';
import { mean, mod, round, round2, sum } from '../../core/maths.ts';
import { clock } from '../../core/text.ts';
import { gregorian, type Records, type Values } from '../../fit/records.ts';
import { rowsWhere } from './cells.ts';

/** Readings further apart than this miss the day's high and low. */
const LONGEST_GAP_HOURS = 4;
/** Rain is scaled up from this share of a day's readings, and missing with fewer. */
const LEAST_RAIN_SHARE = 0.9;
/** By the sun. A clock that puts it further off than this is another meridian's, as UTC is for most places. */
const [WARMEST_HOUR, WARMEST_WITHIN_HOURS] = [15, 3];
/** Above these, rows that repeat a time are of several places, and rain that repeats is a running total. */
const [MOST_CLASHING_SHARE, MOST_REPEATED_RAIN_SHARE] = [0.05, 0.7];

export interface Readings {
  /** Each row's time, in hours from the start of day 0. */
  readonly hours: readonly number[];
  readonly values: Values;
  /** Whether rain is given by the hour, whatever the time between readings. */
  readonly rainIsRate: boolean;
}

/** Sorted, since a set of a million numbers takes ten times the room. */
const countDistinct = (numbers: readonly number[]): number =>
  new Float64Array(numbers).sort().filter((each, index, all) => !Object.is(each, all[index - 1])).length;

export const areReadings = (days: readonly number[], hours: readonly number[]): boolean =>
  countDistinct(hours) >= 3 * countDistinct(days);

/** The rows in order of time, one for each. The hour that comes twice when clocks go back is no fault. */
function rowsInOrder(hours: readonly number[], column: readonly number[]): number[] {
  const sorted = rowsWhere(hours, (hour) => !Number.isNaN(hour)).sort((a, b) => at(hours, a) - at(hours, b));
  const before = (index: number) => sorted[index - 1] ?? -1;
  const isRepeat = (row: number, index: number) => hours[row] === hours[before(index)];
  const clashes = sorted.filter(
    (row, index) => isRepeat(row, index) && Math.abs(at(column, row) - at(column, before(index))) > 0,
  );
  if (clashes.length <= MOST_CLASHING_SHARE * sorted.length)
    return sorted.filter((row, index) => !isRepeat(row, index));
  const hour = at(hours, at(clashes, 0));
  throw new InputError(
    `${gregorian().numeric(Math.floor(hour / 24))} ${clock(mod(hour, 24))} and ${clashes.length - 1} other rows repeat a time with other readings. Give one place's records.`,
  );
}

function usualStepHours(hours: readonly number[]): number {
  const steps = new Float64Array(hours.slice(1).map((hour, index) => hour - at(hours, index))).sort();
  return round(60 * at(steps, steps.length >> 1)) / 60;
}

/** The hour of the file's clock at which the place's day starts. Days that ended at their warmest would count it twice. */
function midnightOf(hours: readonly number[], temperaturesC: readonly number[]): number {
  const byHour = times(24, (): number[] => []);
  temperaturesC.forEach((celsius, row) => {
    if (!Number.isNaN(celsius)) at(byHour, Math.floor(mod(at(hours, row), 24))).push(celsius);
  });
  const most = Math.max(...byHour.map(({ length }) => length));
  const means = byHour.map((each) => (each.length > most / 2 ? mean(each) : -Infinity));
  const lateHours = mod(means.indexOf(Math.max(...means)) - WARMEST_HOUR + 12, 24) - 12;
  return most > 0 && Math.abs(lateHours) > WARMEST_WITHIN_HOURS ? lateHours : 0;
}

function isRunningTotal(mm: readonly number[]): boolean {
  const wet = mm.filter((each) => each > 0).length;
  const repeated = mm.filter((each, row) => each > 0 && each === mm[row - 1]).length;
  return repeated > MOST_REPEATED_RAIN_SHARE * wet;
}

/** The rows of each day. */
function rowsByDay(hours: readonly number[], midnight: number): Map<number, number[]> {
  const byDay = new Map<number, number[]>();
  hours.forEach((hour, row) => {
    const day = Math.floor((hour - midnight) / 24);
    const rows = byDay.get(day);
    if (rows) rows.push(row);
    else byDay.set(day, [row]);
  });
  return byDay;
}

/** Whether some hours of one day, in order, leave no long gap in it. */
const coverDay = (hours: readonly number[]): boolean =>
  hours.length > 0 &&
  hours.every((hour, index) => (hours[index + 1] ?? at(hours, 0) + 24) - hour <= LONGEST_GAP_HOURS);

const stepText = (hours: number): string =>
  hours === 1 ? 'hour' : hours < 1 ? `${round(60 * hours)} minutes` : `${round(hours)} hours`;

export function daysFrom(readings: Readings, notes: string[]): Pick<Records, 'rows' | 'values'> {
  const { highC, lowC, meanC, precipitationMm, humidityPct, cloudPct, windKmh } = readings.values;
  const temperatureC = meanC ?? highC ?? lowC;
  const order = rowsInOrder(readings.hours, temperatureC ?? precipitationMm ?? readings.hours);
  const ordered = (column: readonly number[]) => order.map((row) => at(column, row));
  const hours = ordered(readings.hours);
  const step = usualStepHours(hours);
  if (step > LONGEST_GAP_HOURS)
    throw new InputError(
      `readings every ${stepText(step)} are too far apart to give a day's high and low. Give hourly or daily records.`,
    );
  const midnight = temperatureC ? midnightOf(hours, ordered(temperatureC)) : 0;
  const byDay = rowsByDay(hours, midnight);
  notes.push(`Readings every ${stepText(step)} are made into days.`);
  if (midnight !== 0)
    notes.push(`The times do not seem to be local, so each day is taken from ${clock(mod(midnight, 24))}.`);

  function daily(column: readonly number[] | undefined, figureOf: (day: number[]) => number) {
    const all = column && ordered(column);
    return (
      all &&
      [...byDay.values()].map((rows) => {
        const read = rows.filter((row) => !Number.isNaN(all[row]));
        return coverDay(read.map((row) => at(hours, row))) ? figureOf(read.map((row) => at(all, row))) : NaN;
      })
    );
  }

  function rainOf(day: number[]): number {
    const share = (day.length * step) / 24;
    if (share < LEAST_RAIN_SHARE) return NaN;
    // Without the rounding, ten tenths of a millimetre would fall short of a wet day.
    return round2(readings.rainIsRate ? 24 * mean(day) : sum(day) / Math.min(1, share));
  }

  const isTotal = precipitationMm && isRunningTotal(ordered(precipitationMm));
  if (isTotal)
    notes.push(
      'Precipitation is not used: it seems to be a running total, not the fall since the last reading.',
    );
  const values: Values = {
    highC: daily(highC ?? meanC, (day) => day.reduce((most, each) => Math.max(most, each))),
    lowC: daily(lowC ?? meanC, (day) => day.reduce((least, each) => Math.min(least, each))),
    precipitationMm: isTotal ? undefined : daily(precipitationMm, rainOf),
    humidityPct: daily(humidityPct, mean),
    cloudPct: daily(cloudPct, mean),
    windKmh: daily(windKmh, mean),
  };
  return { rows: [...byDay.keys()], values: withoutGaps(values) };
}
