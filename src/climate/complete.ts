/** From what is known of a climate to the whole of it. */
import { times } from '../core/lists.ts';
import { clamp, mean, sum } from '../core/maths.ts';
import { byPhase } from './by-phase.ts';
import type { Climate, Normals } from './climate.ts';
import type { DiceSettings } from './dice/settings.ts';
import type { Figures } from './figures.ts';
import { koppenOf, summerHalf } from './koppen.ts';
import { MEAN_MONTH_DAYS } from './months.ts';
import {
  type Outline,
  usualCloudPct,
  usualDailyRangeC,
  usualHighLag1,
  usualHighSdC,
  usualHumidityPct,
  usualMmPerDay,
  usualWetAfterWet,
  usualWetShare,
} from './usual.ts';
import { usualStorms, usualWindFromDeg, estimatedWindKmh } from './winds.ts';

/** For a climate that says nothing of rain: about 700 mm a year. */
const MODERATE_MM_PER_DAY = 1.9;

const MOST_WET_SHARE = 0.99;

type Basics = Pick<Normals, 'highC' | 'lowC' | 'precipitationMmPerDay' | 'wetShare'>;

/** Temperature and rain, from which all else is estimated. */
export function basicsAt(figures: Figures, seasonPhase: number): Basics {
  const highC = figures.highC(seasonPhase);
  const statedLowC = figures.lowC?.(seasonPhase);
  const meanC = (highC + (statedLowC ?? highC - 10)) / 2;
  const statedShare = figures.wetShare?.(seasonPhase);
  const mmPerDay =
    figures.precipitationMmPerDay?.(seasonPhase) ??
    (statedShare === undefined ? MODERATE_MM_PER_DAY : usualMmPerDay(statedShare, meanC));
  // A wet day takes a millimetre.
  const wetShare = Math.min(statedShare ?? usualWetShare(mmPerDay, meanC), mmPerDay, MOST_WET_SHARE);
  const lowC = Math.min(highC, statedLowC ?? highC - usualDailyRangeC(highC, wetShare, figures.setting));
  return { highC, lowC, precipitationMmPerDay: mmPerDay, wetShare };
}

function normalsAt(figures: Figures, year: Outline, seasonPhase: number): Normals {
  const { highC, lowC, precipitationMmPerDay, wetShare } = basicsAt(figures, seasonPhase);
  return {
    highC,
    lowC,
    humidityPct: figures.humidityPct?.(seasonPhase) ?? usualHumidityPct(highC - lowC, wetShare),
    cloudPct: figures.cloudPct?.(seasonPhase) ?? usualCloudPct(highC, highC - lowC, wetShare),
    precipitationMmPerDay,
    wetShare,
    wetAfterWet: clamp(
      figures.wetAfterWet?.(seasonPhase) ?? usualWetAfterWet(year, wetShare),
      wetShare,
      0.995,
    ),
    highSdC: figures.highSdC?.(seasonPhase) ?? usualHighSdC(year, seasonPhase, highC - lowC),
    windKmh: figures.windKmh?.(seasonPhase) ?? estimatedWindKmh(year, seasonPhase),
    windFromDeg: figures.windFromDeg?.(seasonPhase) ?? usualWindFromDeg(year, seasonPhase),
  };
}

export function completeClimate(figures: Figures, dice: DiceSettings = {}): Climate {
  const { id, name, latitudeDeg, heightM, setting, heavyDayShare } = figures;
  const months = times(12, (month) => basicsAt(figures, month / 12));
  const meansC = months.map(({ highC, lowC }) => (highC + lowC) / 2);
  const monthsMm = months.map((month) => month.precipitationMmPerDay * MEAN_MONTH_DAYS);
  const [meanC, meanLowC, yearMm] = [mean(meansC), mean(months.map(({ lowC }) => lowC)), sum(monthsMm)];
  const year: Outline = {
    latitudeDeg,
    heightM,
    setting,
    meanC,
    meanLowC,
    coldestLowC: Math.min(...months.map(({ lowC }) => lowC)),
    warmestC: Math.max(...meansC),
    yearlyRangeC: Math.max(...meansC) - Math.min(...meansC),
    dailyRangeC: 2 * (meanC - meanLowC),
    yearMm,
    driestMonthMm: Math.min(...monthsMm),
    wettestMonthMm: Math.max(...monthsMm),
    summerShare: yearMm > 0 ? sum(summerHalf(monthsMm)) / yearMm : 0.5,
  };
  return {
    id,
    name,
    koppen: koppenOf(meansC, monthsMm),
    latitudeDeg,
    heightM,
    setting,
    highLag1: figures.highLag1 ?? usualHighLag1(year),
    heavyDayShare,
    storms: { ...usualStorms(year), ...figures.storms },
    dice,
    normalsAt: byPhase((seasonPhase) => normalsAt(figures, year, seasonPhase)),
  };
}
