/** Yearly curves: anything that follows the seasons, such as the day's high, a threshold or the price of coconuts. */
import { InputError } from '../core/errors.ts';
import { at, times } from '../core/lists.ts';
import { clamp, lerp, mod, TAU } from '../core/maths.ts';
import { cos } from '../core/portable.ts';
import { dayOfYearAt, MONTH_DAYS, MONTH_STARTS, monthOfDay, phaseInMonth } from './months.ts';

/** The threshold post's eight points, an eighth of a year apart. */
// prettier-ignore
export const CURVE_POINTS = [
  'midwinter', 'startOfSpring', 'midspring', 'startOfSummer',
  'midsummer', 'startOfAutumn', 'midautumn', 'startOfWinter',
] as const;
export type CurvePoint = (typeof CURVE_POINTS)[number];

export type CurvePoints = { readonly [Point in CurvePoint]?: number };

/** One number for the whole year, any of the eight points, or twelve monthly means with January first. */
export type CurveSpec = number | CurvePoints | readonly number[];

/** A value for each season phase (0 is midwinter and 0.5 is midsummer). */
export type Curve = (seasonPhase: number) => number;

export interface CurveOptions {
  /** Where monthly means were taken: south of the equator, January is midsummer. */
  readonly latitudeDeg?: number;
  /** Limits that the curve keeps to between monthly means that lie within them. */
  readonly least?: number;
  readonly most?: number;
}

export const isMonthly = (spec: CurveSpec | undefined): spec is readonly number[] => Array.isArray(spec);

export function resolveCurve(spec: CurveSpec, options: CurveOptions = {}): Curve {
  if (typeof spec === 'number') return () => spec;
  return isMonthly(spec) ? throughMonths(spec, options) : throughPoints(spec);
}

/** The same spec with each of its numbers changed. Only a monthly mean has a `month`. */
export function mapCurve(spec: CurveSpec, change: (value: number, month?: number) => number): CurveSpec {
  if (typeof spec === 'number') return change(spec);
  if (isMonthly(spec)) return spec.map((value, month) => change(value, month));
  return Object.fromEntries(givenPoints(spec).map(({ point, value }) => [point, change(value)]));
}

/** A curve's mean over one of Earth's months (0 is January). */
export function monthlyMean(curve: Curve, month: number, latitudeDeg: number): number {
  const valueAt = (share: number) => curve(phaseInMonth(month, share, latitudeDeg));
  // Simpson's rule, which is exact for the parabolas of `throughMonths`.
  return (valueAt(0) + 4 * valueAt(0.5) + valueAt(1)) / 6;
}

export const monthlyMeans = (curve: Curve, latitudeDeg: number): number[] =>
  times(12, (month) => monthlyMean(curve, month, latitudeDeg));

/** A year that lingers at its extremes and changes fastest in spring and autumn, as real ones do. */
export function wave(midwinter: number, midsummer: number): Curve {
  return (seasonPhase) => lerp(midwinter, midsummer, (1 - cos(TAU * seasonPhase)) / 2);
}

function givenPoints(points: CurvePoints) {
  return CURVE_POINTS.flatMap((point, eighth) => {
    const value = points[point];
    return value === undefined ? [] : [{ point, eighth, value }];
  });
}

/** Straight lines, as the post draws them. Midsummer and midwinter alone would make a sawtooth, so they get a wave. */
function throughPoints(points: CurvePoints): Curve {
  const given = givenPoints(points);
  if (given.length === 0) throw new InputError('this is empty. Give a number, or midsummer and midwinter.');
  if (given.length === 2 && points.midwinter !== undefined && points.midsummer !== undefined) {
    return wave(points.midwinter, points.midsummer);
  }
  const eight = times(8, (eighth) => {
    const from = given.findLast((each) => each.eighth <= eighth) ?? at(given, given.length - 1);
    const to = given.find((each) => each.eighth > eighth) ?? at(given, 0);
    return lerp(from.value, to.value, mod(eighth - from.eighth, 8) / (mod(to.eighth - from.eighth, 8) || 8));
  });
  return (seasonPhase) => {
    const eighth = Math.floor(seasonPhase * 8);
    return lerp(at(eight, eighth & 7), at(eight, (eighth + 1) & 7), seasonPhase * 8 - eighth);
  };
}

/**
 * A parabola for each month that has the month's mean and meets its neighbours (Colella and Woodward's piecewise
 * parabolic method). Lines through the means would shave every peak, and leak rain into a dry month.
 */
function throughMonths(means: readonly number[], options: CurveOptions): Curve {
  if (means.length !== 12) {
    throw new InputError(`this list has ${means.length} numbers. Give twelve, one a month from January.`);
  }
  const { latitudeDeg = 0, least = -Infinity, most = Infinity } = options;
  const meanOf = (month: number) => at(means, (month + 12) % 12);
  const openings = times(12, (month) => {
    const before = meanOf(month - 1);
    const after = meanOf(month);
    const smooth = (7 * (before + after) - meanOf(month - 2) - meanOf(month + 1)) / 12;
    // A parabola stays within a limit if its ends are at most twice as far from the limit as its mean is.
    const lowest = Math.max(least, 2 * Math.max(before, after) - most);
    const highest = Math.min(most, 2 * Math.min(before, after) - least);
    return lowest <= highest ? clamp(smooth, lowest, highest) : (lowest + highest) / 2;
  });
  return (seasonPhase) => {
    const day = dayOfYearAt(seasonPhase, latitudeDeg);
    const month = monthOfDay(day);
    const share = (day - at(MONTH_STARTS, month)) / at(MONTH_DAYS, month);
    const opens = at(openings, month);
    const closes = at(openings, (month + 1) % 12);
    const bulge = 6 * at(means, month) - 3 * (opens + closes);
    return clamp(lerp(opens, closes, share) + bulge * share * (1 - share), least, most);
  };
}
