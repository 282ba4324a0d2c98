/** What usually goes with what on Earth: the estimates for whatever a climate leaves out. */
import { clamp, lerp, smoothstep, TAU } from '../core/maths.ts';
import { cos, exp, ln, pow } from '../core/portable.ts';
import type { Setting } from './climate.ts';

/** A year in brief. */
export interface Outline {
  readonly latitudeDeg: number;
  readonly heightM: number;
  readonly setting: Setting;
  readonly meanC: number;
  readonly meanLowC: number;
  readonly coldestLowC: number;
  readonly warmestC: number;
  /** The warmest month's mean less the coldest's. */
  readonly yearlyRangeC: number;
  readonly dailyRangeC: number;
  readonly yearMm: number;
  readonly driestMonthMm: number;
  readonly wettestMonthMm: number;
  /** The share of the year's precipitation that falls in the summer half. */
  readonly summerShare: number;
}

// The next five are least-squares fits to the months of the WMO normals for 1991-2020, from up to 4,500 stations.

/** Warm air rains harder, so the same millimetres take fewer days. */
const spellScale = (meanC: number): number => exp(-1.44 - 0.0265 * clamp(meanC, -5, 27));

export function usualWetShare(mmPerDay: number, meanC: number): number {
  return 1 - exp(-spellScale(meanC) * pow(mmPerDay, 0.8));
}

export function usualMmPerDay(wetShare: number, meanC: number): number {
  return Math.max(1.5 * wetShare, pow(-ln(1 - Math.min(wetShare, 0.97)) / spellScale(meanC), 1.25));
}

/** The stations are mostly inland. The sea evens out day and night. */
const DAILY_RANGE_SHARE = { inland: 1.05, coast: 0.75, island: 0.6, ocean: 0.25 };

export function usualDailyRangeC(highC: number, wetShare: number, setting: Setting): number {
  return (12.9 - 10.3 * Math.sqrt(wetShare) + 0.111 * clamp(highC, 0, 30)) * DAILY_RANGE_SHARE[setting];
}

export function usualHumidityPct(dailyRangeC: number, wetShare: number): number {
  return clamp(77 - 2.57 * dailyRangeC + 38 * Math.sqrt(wetShare), 10, 85);
}

/** Cloud is taken as the share of daylight without sunshine. */
export function usualCloudPct(highC: number, dailyRangeC: number, wetShare: number): number {
  return clamp(51 - 1.34 * dailyRangeC + 50.5 * Math.sqrt(wetShare) - 0.6 * clamp(highC, 0, 30), 5, 92);
}

/**
 * Wet days cluster most where slow ocean lows bring the rain, and least where it comes with a continent's quick
 * fronts or with tropical showers. At 0 each day would be drawn afresh, and at 1 rain would never stop.
 */
export function usualWetAfterWet(year: Outline, wetShare: number): number {
  const quick = Math.max(smoothstep(14, 28, year.yearlyRangeC), 0.7 * smoothstep(16, 24, year.meanLowC));
  return lerp(wetShare, 1, lerp(0.32, 0.18, quick));
}

/** How much of the sea's steadiness reaches each setting. */
const SPREAD_SHARE = { inland: 1, coast: 0.85, island: 0.7, ocean: 0.6 };

/**
 * A least-squares fit to the monthly spreads of 96 stations. Clear months, whose days and nights differ most, stray
 * furthest. A great yearly range means wild days only where winters freeze, and a monsoon steadies them.
 */
function spreadCorrection(year: Outline, dailyRangeC: number): number {
  return exp(
    0.145 +
      0.066 * clamp(dailyRangeC - year.dailyRangeC, -6, 6) +
      0.03 * clamp(-year.coldestLowC, 0, 15) -
      0.0152 * clamp(year.yearlyRangeC, 2, 35) -
      0.00046 * Math.min(year.wettestMonthMm, 300),
  );
}

/**
 * The spread of the day's high. Fronts cause most of it, and they stay out of places with warm nights or no winter.
 * They are sharpest in a continent's winter; in a mild climate the great departures are summer's hot winds.
 */
export function usualHighSdC(year: Outline, seasonPhase: number, rangeNowC: number): number {
  const { meanC, meanLowC, yearlyRangeC, dailyRangeC, setting } = year;
  const fronts = smoothstep(28, 12, meanLowC) * smoothstep(0, 9, yearlyRangeC);
  const contrastC = 0.16 * pow(Math.min(yearlyRangeC, 34), 0.85) + 0.1 * Math.min(dailyRangeC, 16);
  const winterExcess = lerp(-0.1, 0.26, smoothstep(14, 26, yearlyRangeC)) * smoothstep(30, 14, meanC);
  const season = 1 + winterExcess * cos(TAU * (seasonPhase - 0.06));
  return (1.35 + fronts * contrastC * SPREAD_SHARE[setting]) * season * spreadCorrection(year, rangeNowC);
}

/** Warm and cold spells last about four days, but showers all year round in an evenly warm place cut them short. */
export function usualHighLag1(year: Outline): number {
  const showers = smoothstep(0, 100, year.driestMonthMm) * smoothstep(9, 19, year.meanC);
  return 0.67 - showers * lerp(0.3, 0.13, smoothstep(10, 18, year.yearlyRangeC));
}
