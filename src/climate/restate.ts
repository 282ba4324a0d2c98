/** From a whole climate back to figures that a GM can change one at a time. */
import { MONTH_NAMES } from '../calendar/built-in.ts';
import { at, times } from '../core/lists.ts';
import { round, round1, round2 } from '../core/maths.ts';
import type { Climate, Normals } from './climate.ts';
import { CURVE_POINTS, monthlyMean } from './curve.ts';
import { dayOfYearAt, MEAN_MONTH_DAYS, MONTH_DAYS, monthOfDay, phaseInMonth, YEAR_DAYS } from './months.ts';
import type { ClimateSpec } from './spec.ts';

/** Each curve of a spec, as it is read from the normals in a month of so many days. */
const READERS = {
  highC: ({ highC }) => highC,
  lowC: ({ lowC }) => lowC,
  precipitationMm: ({ precipitationMmPerDay }, days) => precipitationMmPerDay * days,
  wetDays: ({ wetShare }, days) => wetShare * days,
  cloudPct: ({ cloudPct }) => cloudPct,
  humidityPct: ({ humidityPct }) => humidityPct,
  windKmh: ({ windKmh }) => windKmh,
  windFromDeg: ({ windFromDeg }) => windFromDeg,
  highSdC: ({ highSdC }) => highSdC,
  wetAfterWetPct: ({ wetAfterWet }) => 100 * wetAfterWet,
} satisfies { [Key in keyof ClimateSpec]: (normals: Normals, days: number) => number };

export type CurveKey = keyof typeof READERS;
export type EightPoints = Readonly<Record<CurveKey, readonly number[]>>;

const forEachCurve = (make: (key: CurveKey) => number[]) =>
  Object.fromEntries((Object.keys(READERS) as CurveKey[]).map((key) => [key, make(key)])) as Record<
    CurveKey,
    number[]
  >;

/** Every curve's values at the eight points of the year, from midwinter. */
export const eightPointsOf = (climate: Climate): EightPoints =>
  forEachCurve((key) =>
    CURVE_POINTS.map((_, eighth) => round1(READERS[key](climate.normalsAt(eighth / 8), MEAN_MONTH_DAYS))),
  );

function monthsOf(climate: Climate, key: CurveKey): number[] {
  const { latitudeDeg } = climate;
  // Bearings cannot be averaged as plain numbers.
  if (key === 'windFromDeg')
    return times(12, (month) => round(climate.normalsAt(phaseInMonth(month, 0.5, latitudeDeg)).windFromDeg));
  return MONTH_DAYS.map((days, month) =>
    round1(monthlyMean((phase) => READERS[key](climate.normalsAt(phase), days), month, latitudeDeg)),
  );
}

/** A spec that states every figure of a climate, by months, and leans on no preset or adjustment. */
export function restate(climate: Climate): ClimateSpec {
  const { name, latitudeDeg, heightM, setting, highLag1, heavyDayShare, storms, dice } = climate;
  const monthAt = (phase: number) => at(MONTH_NAMES, monthOfDay(dayOfYearAt(phase, latitudeDeg)));
  return {
    name,
    latitudeDeg: round2(latitudeDeg),
    heightM: round(heightM),
    setting,
    ...forEachCurve((key) => monthsOf(climate, key)),
    highLag1: round2(highLag1),
    heavyDaysPerYear: heavyDayShare && round1(heavyDayShare * YEAR_DAYS),
    storms: {
      perYear: round2(storms.perYear),
      from: monthAt(storms.fromPhase + 0.01),
      to: monthAt(storms.toPhase - 0.01),
      headingDeg: round(storms.headingDeg),
    },
    ...dice,
  };
}
