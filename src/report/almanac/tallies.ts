/** What some days add up to. */
import { WET_DAY_MM } from '../../climate/climate.ts';
import { prevailingFromDeg } from '../../climate/winds.ts';
import { compassWords } from '../../core/compass.ts';
import { mean, round, sum } from '../../core/maths.ts';
import { STORM_BANDS, type StormBand } from '../../weather/weather.ts';
import { truthsOf, type BookDay } from './book.ts';

export function usualOf(days: readonly BookDay[]) {
  const all = days.map(({ usual }) => usual);
  return {
    highC: mean(all.map(({ highC }) => highC)),
    lowC: mean(all.map(({ lowC }) => lowC)),
    mm: sum(all.map(({ precipitationMmPerDay }) => precipitationMmPerDay)),
    wetDays: round(sum(all.map(({ wetShare }) => wetShare))),
    windFrom: compassWords(prevailingFromDeg(all)),
  };
}

/** Of the days that are known, if any is. */
export function actualOf(days: readonly BookDay[]) {
  const all = truthsOf(days);
  if (all.length === 0) return undefined;
  return {
    days: all.length,
    warmestC: Math.max(...all.map(({ highC }) => highC)),
    coldestC: Math.min(...all.map(({ lowC }) => lowC)),
    mm: sum(all.map(({ precipitationMm }) => precipitationMm)),
    wetDays: all.filter(({ precipitationMm }) => precipitationMm >= WET_DAY_MM).length,
    force: Math.max(...all.map(({ beaufort }) => beaufort)),
  };
}

/** A great storm, as it was felt at the place. */
export interface Passage {
  readonly name: string;
  readonly firstDay: number;
  lastDay: number;
  hours: number;
  windKmh: number;
  readonly bands: Set<StormBand>;
}

/** A name that comes back after this many days is another storm's. */
const LONGEST_STORM_DAYS = 30;

export function passagesOf(days: readonly BookDay[]): Passage[] {
  const passages: Passage[] = [];
  for (const { day, storms } of days)
    for (const { name, band, windKmh } of storms) {
      let passage = passages.findLast(
        (each) => each.name === name && day - each.firstDay <= LONGEST_STORM_DAYS,
      );
      if (!passage)
        passages.push((passage = { name, firstDay: day, lastDay: day, hours: 0, windKmh, bands: new Set() }));
      passage.lastDay = day;
      passage.hours++;
      passage.windKmh = Math.max(passage.windKmh, windKmh);
      passage.bands.add(band);
    }
  return passages;
}

export const worstBandOf = ({ bands }: Passage) => STORM_BANDS.findLast((band) => bands.has(band));
