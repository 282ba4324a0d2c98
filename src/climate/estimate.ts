/** A climate from where a place lies, for maps that give no more than that. */
import { at, times } from '../core/lists.ts';
import { lerp, mean, smoothstep } from '../core/maths.ts';
import { exp } from '../core/portable.ts';
import type { Climate, Setting } from './climate.ts';
import { completeClimate } from './complete.ts';
import { wave } from './curve.ts';
import type { Figures } from './figures.ts';
import { MEAN_MONTH_DAYS } from './months.ts';
import { usualDailyRangeC, usualWetShare } from './usual.ts';
import { atLatitude } from './winds.ts';

export const LAPSE_C_PER_M = 0.0065;

/** Rounded means around each parallel of Earth. */
// prettier-ignore
const PARALLELS = [
  // mean °C; yearly range at sea, and deep inland; mm a month at midwinter, and at midsummer
  [ 26.5,  1,  2, 175, 175], //  0°
  [ 27,    2,  5,  15, 240], // 10°
  [ 25.5,  4, 13,   8, 130], // 20°
  [ 20.5,  7, 21,  50,  25], // 30°
  [ 14.5,  8, 28,  90,  45], // 40°
  [  9,    8, 35,  75,  70], // 50°
  [  3,    9, 42,  60,  65], // 60°
  [ -7,   17, 44,  25,  38], // 70°
  [-16,   26, 40,  10,  22], // 80°
  [-20,   30, 36,   7,  15], // 90°
];
const [MEAN, SEA_RANGE, LAND_RANGE, WINTER_MM, SUMMER_MM] = [0, 1, 2, 3, 4];

export interface Whereabouts {
  readonly latitudeDeg: number;
  readonly heightM?: number;
  /** The distance to the sea. */
  readonly seaKm?: number;
  /** By default, a coast within 50 km of the sea and inland beyond. */
  readonly setting?: Setting;
  /** Precipitation as a multiple of what is usual there: about 0.1 for a desert and 2 for a rainforest. */
  readonly wetness?: number;
  /** The year's mean temperature at `heightM`, where it is known. */
  readonly meanC?: number;
  readonly id?: string;
  readonly name?: string;
}

const USUAL_SEA_KM = { inland: 400, coast: 0, island: 0, ocean: 0 };

/** How far each setting is from the sea's even year towards a continent's, at the water's edge. */
const SHORE_CONTINENTALITY = { inland: 0.22, coast: 0.22, island: 0.08, ocean: 0 };

export function estimateFigures(
  place: Whereabouts,
): Figures & Required<Pick<Figures, 'precipitationMmPerDay'>> {
  const { latitudeDeg, heightM = 0, wetness = 1, id = 'estimated', name = 'Estimated' } = place;
  const setting = place.setting ?? ((place.seaKm ?? Infinity) <= 50 ? 'coast' : 'inland');
  const inland = 1 - exp(-(place.seaKm ?? USUAL_SEA_KM[setting]) / 1100);
  const usual = (column: number) => atLatitude(PARALLELS, column, latitudeDeg);

  const meanC = place.meanC ?? usual(MEAN) - LAPSE_C_PER_M * heightM;
  const rangeC = lerp(usual(SEA_RANGE), usual(LAND_RANGE), lerp(SHORE_CONTINENTALITY[setting], 1, inland));
  // Outside the tropics, distance from the sea takes more of winter's rain than of summer's.
  const drying = inland * smoothstep(10, 30, Math.abs(latitudeDeg));
  const winterMm = (wetness * usual(WINTER_MM) * (1 - 0.8 * drying)) / MEAN_MONTH_DAYS;
  const summerMm = (wetness * usual(SUMMER_MM) * (1 - 0.2 * drying)) / MEAN_MONTH_DAYS;
  const halfDayC = (dayC: number, mm: number) =>
    usualDailyRangeC(dayC + 5, usualWetShare(mm, dayC), setting) / 2;
  const [winterC, summerC] = [meanC - rangeC / 2, meanC + rangeC / 2];
  return {
    id,
    name,
    latitudeDeg,
    heightM,
    setting,
    highC: wave(winterC + halfDayC(winterC, winterMm), summerC + halfDayC(summerC, summerMm)),
    precipitationMmPerDay: wave(winterMm, summerMm),
  };
}

export const estimateClimate = (place: Whereabouts): Climate => completeClimate(estimateFigures(place));

/** A guess never brings polar night. */
const MOST_GUESSED_DEG = 64;

/** How far from the equator a place with these monthly mean temperatures most likely lies. */
export function likelyLatitudeDeg(meansC: readonly number[], heightM: number): number {
  const meanC = mean(meansC) + LAPSE_C_PER_M * heightM;
  const rangeC = Math.max(...meansC) - Math.min(...meansC);
  const misfits = times(MOST_GUESSED_DEG + 1, (latitudeDeg) => {
    const usual = (column: number) => atLatitude(PARALLELS, column, latitudeDeg);
    const usualRangeC = lerp(usual(SEA_RANGE), usual(LAND_RANGE), 0.45);
    return Math.abs(usual(MEAN) - meanC) + Math.abs(usualRangeC - rangeC) / 2;
  });
  return Math.max(1, misfits.indexOf(Math.min(...misfits)));
}

/**
 * Whether monthly figures, January first, come from south of the equator: their year is warmest at its ends. In the
 * tropics, where a monsoon cools the summer, the rains are a sign of summer too.
 */
export function looksSouthern(meansC: readonly number[], rains: readonly number[]): boolean {
  const endsOverMiddle = (months: readonly number[]) =>
    mean([10, 11, 0, 1].map((month) => at(months, month) - at(months, (month + 6) % 12)));
  const rainSign = smoothstep(17, 22, mean(meansC)) * (endsOverMiddle(rains) / (mean(rains) + 0.03));
  return endsOverMiddle(meansC) + 2 * rainSign > 0.5;
}
