/** A climate from real records, daily or monthly. */
import { MONTH_NAMES } from '../calendar/built-in.ts';
import type { Setting } from '../climate/climate.ts';
import { MONTH_DAYS } from '../climate/months.ts';
import { resolveClimate } from '../climate/resolve.ts';
import type { ClimateSpec } from '../climate/spec.ts';
import { InputError } from '../core/errors.ts';
import { at, withoutGaps } from '../core/lists.ts';
import { lerp, mod, round1, sum } from '../core/maths.ts';
import { mergeDays } from './merge.ts';
import { rainMoods, temperatureMoods } from './moods.ts';
import {
  gregorian,
  type Origin,
  QUANTITIES,
  type Quantity,
  QUANTITY_NAMES,
  type Records,
  type Values,
} from './records.ts';
import { meanOf, monthsOf, rainTallies, tally, type Tally } from './tallies.ts';

/** A month's mean needs this many days, from any years. */
const LEAST_DAYS_A_MONTH = 10;

/** A longer gap than this may hide a whole season. */
const MOST_MONTHS_BRIDGED = 2;

/** Between the day's high and its low, for records that give only its mean. */
const USUAL_DAILY_RANGE_C = 9;

export interface FitOptions extends Origin {
  readonly setting?: Setting;
}

export interface Fit {
  readonly spec: ClimateSpec;
  /** How much was missing, and what was estimated. */
  readonly notes: readonly string[];
}

/** Twelve months of each quantity, with NaN for a month that has none. */
interface Means {
  readonly monthly: Values;
  readonly notes: readonly string[];
  moods(monthly: Values): ClimateSpec;
}

export function fitClimate(files: readonly Records[], options: FitOptions = {}): Fit {
  if (new Set(files.map(({ kind }) => kind)).size !== 1) {
    throw new InputError('give daily records or monthly tables, but not both at once.');
  }
  const means = at(files, 0).kind === 'daily' ? meansOfDays(files) : meansOfMonths(files);
  const notes = [...means.notes];
  const monthly = bridgeGaps(means.monthly, notes);
  const { meanC, ...stated } = monthly;
  const figures = { ...stated, ...temperaturesOf(monthly, notes), ...means.moods(monthly) };

  const told = <Key extends keyof Origin>(key: Key) =>
    options[key] ?? files.find((file) => file[key] !== undefined)?.[key];
  const place = { latitudeDeg: told('latitudeDeg'), heightM: told('heightM'), setting: options.setting };
  const { latitudeDeg, koppen } = resolveClimate({ ...figures, ...withoutGaps(place) });
  const spec = withoutGaps({
    id: 'fitted',
    name: told('name') ?? 'Fitted climate',
    ...place,
    latitudeDeg,
    ...figures,
  });
  notes.push(...estimatesIn(spec));
  if (place.latitudeDeg === undefined) {
    const guess = `${Math.abs(latitudeDeg)}° ${latitudeDeg < 0 ? 'south' : 'north'}`;
    notes.push(
      `No latitude is given, so daylight and winds follow a guess of ${guess}. Give the true one (--latitude).`,
    );
  }
  return { spec, notes: [...notes, `Köppen type: ${koppen}.`] };
}

function meansOfDays(files: readonly Records[]): Means {
  const { days, values, notes } = mergeDays(files);
  const run = { days, months: monthsOf(days) };
  const [first, last] = [at(days, 0), at(days, days.length - 1)];
  const meansOf = (tallies: Tally[]) =>
    tallies.map((month) => (month.count < LEAST_DAYS_A_MONTH ? NaN : meanOf(month)));
  const totalsOf = (perDay: number[]) => perDay.map((value, month) => value * at(MONTH_DAYS, month));
  const monthly: Values = {};
  const missing: string[] = [];
  for (const quantity of QUANTITIES) {
    const daily = values[quantity];
    if (!daily) continue;
    const tallies = tally(run.months, (row) => at(daily, row));
    monthly[quantity] = meansOf(tallies);
    const present = sum(tallies.map(({ count }) => count));
    missing.push(`${QUANTITY_NAMES[quantity]} ${round1(100 - (100 * present) / (last - first + 1))}%`);
  }
  const mm = values.precipitationMm;
  if (mm && monthly.precipitationMm) {
    monthly.precipitationMm = totalsOf(monthly.precipitationMm);
    monthly.wetDays = totalsOf(meansOf(rainTallies(days, run.months, mm).wet));
  }
  const span = `${days.length} days, from ${gregorian().numeric(first)} to ${gregorian().numeric(last)}.`;
  return {
    monthly,
    notes: [span, `Missing, and left out of the means: ${missing.join(', ')}.`, ...notes],
    moods(whole) {
      const key = (['highC', 'meanC', 'lowC'] as const).find((each) => whole[each]) ?? 'highC';
      const wetShares = whole.wetDays?.map((count, month) => count / at(MONTH_DAYS, month));
      return {
        ...temperatureMoods(run, values[key] ?? [], whole[key] ?? []),
        ...(mm && wetShares && rainMoods(run, mm, wetShares)),
      };
    },
  };
}

function meansOfMonths(files: readonly Records[]): Means {
  const monthly: Values = {};
  for (const quantity of QUANTITIES) {
    const having = files.filter(({ values }) => values[quantity]);
    const all = having.flatMap(({ values }) => values[quantity] ?? []);
    const months = having.flatMap(({ rows }) => rows);
    if (having.length > 0) monthly[quantity] = tally(months, (row) => at(all, row)).map(meanOf);
  }
  return { monthly, notes: [], moods: () => ({}) };
}

/** Joins each quantity across its missing months, or drops it if they are too many. */
function bridgeGaps(monthly: Values, notes: string[]): Values {
  const whole: Values = {};
  const dropped: string[] = [];
  for (const [quantity, months] of Object.entries(monthly) as [Quantity, number[]][]) {
    const gaps = MONTH_NAMES.filter((_, month) => Number.isNaN(months[month]));
    const known = months.flatMap((value, month) => (Number.isNaN(value) ? [] : [month]));
    const bridged = months.map((_, month) => {
      const from = known.findLast((each) => each <= month) ?? (known.at(-1) ?? 0) - 12;
      const to = known.find((each) => each >= month) ?? (known[0] ?? 0) + 12;
      if (to - from - 1 > MOST_MONTHS_BRIDGED) return NaN;
      return round1(lerp(at(months, mod(from, 12)), at(months, to % 12), (month - from) / (to - from || 1)));
    });
    const lack = `Too little ${QUANTITY_NAMES[quantity]} in ${gaps.length === 12 ? 'every month' : gaps.join(', ')}`;
    if (bridged.some(Number.isNaN)) dropped.push(lack);
    else whole[quantity] = bridged;
    if (whole[quantity] && gaps.length > 0) notes.push(`${lack}: estimated from the months on either side.`);
  }
  if (!whole.highC && !whole.lowC && !whole.meanC) {
    throw new InputError(
      `a climate needs temperatures from a whole year. ${dropped[0] ?? 'None were found'}.`,
    );
  }
  notes.push(...dropped.map((lack) => `${lack}: not used.`));
  return whole;
}

/** The day's mean stands in for an end of the day that is missing. */
function temperaturesOf({ highC, lowC, meanC }: Values, notes: string[]): ClimateSpec {
  if (!meanC || (highC && lowC)) return {};
  const across = (end: number[]) => meanC.map((mean, month) => round1(2 * mean - at(end, month)));
  const shifted = (byC: number) => meanC.map((mean) => round1(mean + byC));
  notes.push(`Estimated from the mean temperature: ${highC ? 'low' : lowC ? 'high' : 'high and low'}.`);
  if (highC) return { lowC: across(highC) };
  return lowC
    ? { highC: across(lowC) }
    : { highC: shifted(USUAL_DAILY_RANGE_C / 2), lowC: shifted(-USUAL_DAILY_RANGE_C / 2) };
}

function estimatesIn(spec: ClimateSpec): string[] {
  const estimated = [
    ...QUANTITIES.filter((quantity) => quantity !== 'meanC' && !(quantity in spec)).map(
      (each) => QUANTITY_NAMES[each],
    ),
    ...(spec.highSdC === undefined ? ['the spread of temperature'] : []),
    ...(spec.wetAfterWetPct === undefined ? ['the length of wet spells'] : []),
  ];
  return estimated.length > 0 ? [`Not in the records, so estimated: ${estimated.join(', ')}.`] : [];
}
