/** The prevailing winds and great storms of each latitude, on a world that turns as Earth does. */
import { at } from '../core/lists.ts';
import { clamp, lerp, mod, smoothstep, TAU } from '../core/maths.ts';
import { bearingOf, cos, meanBearing } from '../core/portable.ts';
import type { Normals, StormClimate } from './climate.ts';
import type { Outline } from './usual.ts';

/** Reads a table that has a row for every ten degrees from the equator to the pole. */
export function atLatitude(
  rows: readonly (readonly number[])[],
  column: number,
  latitudeDeg: number,
): number {
  const tens = Math.min(Math.abs(latitudeDeg), 89.99) / 10;
  const row = Math.floor(tens);
  return lerp(at(at(rows, row), column), at(at(rows, row + 1), column), tens - row);
}

// prettier-ignore
const BELTS = [
  // km/h at sea, from the east, from the pole
  [18,  0.8,  0.1], //  0° doldrums
  [24,  0.8,  0.5], // 10° trades
  [25,  0.8,  0.6], // 20°
  [22,  0.1,  0.4], // 30° horse latitudes
  [28, -0.9,  0.0], // 40° westerlies
  [33, -0.9, -0.4], // 50°
  [32, -0.8, -0.5], // 60°
  [27,  0.1,  0.2], // 70°
  [22,  0.8,  0.5], // 80° polar easterlies
  [20,  0.7,  0.6], // 90°
];

/** Land slows the wind. */
const SHARE_OF_SEA_WIND = { inland: 0.47, coast: 0.62, island: 0.8, ocean: 1 };

/** The belts follow the sun, this far poleward at midsummer and as far back at midwinter. */
const BELT_SHIFT_DEG = 4;

const beltLatitude = ({ latitudeDeg }: Outline, seasonPhase: number): number =>
  Math.abs(latitudeDeg) + BELT_SHIFT_DEG * cos(TAU * seasonPhase);

/** 1 where summer's heat over a continent turns the wind about, which shows as a summer of rain and a dry winter. */
function monsoonOf({ latitudeDeg, setting, summerShare, yearMm }: Outline): number {
  if (setting === 'ocean') return 0;
  const rains = smoothstep(0.66, 0.8, summerShare) * smoothstep(150, 400, yearMm);
  return rains * smoothstep(50, 40, Math.abs(latitudeDeg));
}

export function estimatedWindKmh(year: Outline, seasonPhase: number): number {
  const atSea = atLatitude(BELTS, 0, beltLatitude(year, seasonPhase));
  const winterGales = 0.16 * smoothstep(25, 45, Math.abs(year.latitudeDeg)) - 0.2 * monsoonOf(year);
  return atSea * SHARE_OF_SEA_WIND[year.setting] * (1 + winterGales * cos(TAU * seasonPhase));
}

export function usualWindFromDeg(year: Outline, seasonPhase: number): number {
  const latitudeDeg = beltLatitude(year, seasonPhase);
  // The summer monsoon blows from the equator's side and from the west.
  const monsoon = monsoonOf(year) * smoothstep(0.3, -0.4, cos(TAU * (seasonPhase - 0.02)));
  const fromEast = lerp(atLatitude(BELTS, 1, latitudeDeg), -0.7, monsoon);
  const fromPole = lerp(atLatitude(BELTS, 2, latitudeDeg), -0.7, monsoon);
  return bearingOf(fromEast, year.latitudeDeg < 0 ? -fromPole : fromPole);
}

/** Where the wind prevails from over a stretch of the year. */
export function prevailingFromDeg(stretch: readonly Normals[]): number {
  return meanBearing(stretch.map(({ windFromDeg }) => windFromDeg));
}

/** A bearing as it is in the other hemisphere. */
export const acrossEquator = (bearingDeg: number): number => mod(180 - bearingDeg, 360);

const SHARE_OF_SEA_STORMS = { inland: 0.25, coast: 0.85, island: 1, ocean: 1 };

/**
 * Tropical cyclones need a warm sea and some distance from the equator, and come in late summer, heading west until
 * the westerlies turn them. Nearer the poles the great storms are winter's, and head east. Ordinary gales are not
 * counted, so these are few.
 */
export function usualStorms(year: Outline): StormClimate {
  const latitudeDeg = Math.abs(year.latitudeDeg);
  const warmSea = smoothstep(22, 27, year.warmestC) * smoothstep(0.3, 0.5, year.summerShare);
  const tropical = 6 * warmSea * smoothstep(4, 14, latitudeDeg) * smoothstep(45, 30, latitudeDeg);
  const wintry = 1.8 * smoothstep(26, 56, latitudeDeg) * lerp(1, 0.4, smoothstep(65, 85, latitudeDeg));
  const moisture = clamp(year.yearMm / 800, 0.1, 1);
  const perYear = (tropical + wintry) * moisture * SHARE_OF_SEA_STORMS[year.setting];
  const [fromPhase, toPhase, northernDeg] =
    tropical >= wintry
      ? [0.38, 0.87, mod(lerp(280, 400, smoothstep(14, 38, latitudeDeg)), 360)]
      : [0.71, 0.21, 65];
  return {
    perYear,
    fromPhase,
    toPhase,
    headingDeg: year.latitudeDeg < 0 ? acrossEquator(northernDeg) : northernDeg,
  };
}
