/** One day's step for the water on and in the ground. The rates are house rules, after common hydrological ones. */
import { clamp, lerp, smoothstep } from '../core/maths.ts';
import type { Site } from '../map/site.ts';
import { coolingByHeightC } from '../weather/height.ts';
import type { Weather } from '../weather/weather.ts';

/** Late summer, when there is least snow and ice to remember. */
export const RESTART_PHASE = 0.58;

export interface Stores {
  readonly snowCm: number;
  /** The water in that snow. */
  readonly snowMm: number;
  readonly iceCm: number;
  readonly glazeMm: number;
  /** How hard the topsoil is frozen. */
  readonly frostDegreeDays: number;
  /** Water in the topsoil. */
  readonly surfaceMm: number;
  /** Water that the soil could not hold, on its way down the rivers. */
  readonly runoffMm: number;
  /** The last few months' precipitation, and what is usual for them. */
  readonly recentMmPerDay: number;
  readonly usualMmPerDay: number;
}

const TOPSOIL_MM = 35;
const MELT_MM_PER_DEGREE_DAY = 3.5;
/** Powder is a twelfth water and wet snow a fifth. Old snow packs to about a third. */
const POWDER_CM_PER_MM = 1.2;
const WET_CM_PER_MM = 0.5;
const PACKED_CM_PER_MM = 0.3;
/** Stefan's law: the square of the ice's thickness grows with the cold. */
const ICE_CM2_PER_DEGREE_DAY = 6;
const MEMORY_DAYS = 75;

/** Bare ground, or old snow and ice where even summer freezes. */
export function lateSummerStores(site: Site): Stores {
  const { highC, lowC, precipitationMmPerDay } = site.climate.normalsAt(RESTART_PHASE);
  const frozen = smoothstep(1, -3, (highC + lowC) / 2 - coolingByHeightC(site));
  const snowMm = frozen * precipitationMmPerDay * 200;
  return {
    snowCm: snowMm * PACKED_CM_PER_MM,
    snowMm,
    iceCm: frozen * 200,
    glazeMm: 0,
    frostDegreeDays: 0,
    surfaceMm: 0,
    runoffMm: 0,
    recentMmPerDay: precipitationMmPerDay,
    usualMmPerDay: precipitationMmPerDay,
  };
}

export function storesAfter(stores: Stores, weather: Weather, usualMm: number): Stores {
  const { highC, lowC, precipitation, precipitationMm } = weather;
  const meanC = (highC + lowC) / 2;
  const thawC = Math.max(0, lerp(meanC, highC, 0.3));

  const snowfallMm = precipitationMm * (precipitation === 'snow' ? 1 : precipitation === 'sleet' ? 0.4 : 0);
  const rainMm = precipitationMm - snowfallMm;
  // Wind and sun take a little even in a frost, so an ice cap's snow does not deepen for ever.
  const lyingMm = stores.snowMm * 0.995 + snowfallMm;
  const meltMm = Math.min(lyingMm, thawC * (MELT_MM_PER_DEGREE_DAY + rainMm / 80));
  const freshCm = snowfallMm * lerp(WET_CM_PER_MM, POWDER_CM_PER_MM, smoothstep(2, -10, meanC));
  const settledCm = lerp(stores.snowCm, stores.snowMm * PACKED_CM_PER_MM, 0.08) + freshCm;

  const dryingMm = clamp(0.6 + 0.13 * meanC, 0.3, 8) * (1.3 - weather.cloudPct / 150);
  const soakedMm = Math.max(0, stores.surfaceMm * 0.8 + rainMm + meltMm - dryingMm);
  const surfaceMm = Math.min(soakedMm, TOPSOIL_MM);

  const refrozenMm = highC < 0 && stores.frostDegreeDays === 0 ? stores.surfaceMm / 8 : 0;
  const glazingMm = precipitation === 'freezing-rain' ? precipitationMm : refrozenMm;
  return {
    snowCm: lyingMm > 0 ? settledCm * (1 - meltMm / lyingMm) : 0,
    snowMm: lyingMm - meltMm,
    iceCm: iceAfter(stores.iceCm, meanC),
    glazeMm: Math.max(0, stores.glazeMm * 0.7 - 2 * thawC - snowfallMm) + glazingMm,
    frostDegreeDays: clamp(stores.frostDegreeDays - meanC, 0, 10),
    surfaceMm,
    runoffMm: stores.runoffMm * 0.7 + soakedMm - surfaceMm,
    recentMmPerDay: lerp(stores.recentMmPerDay, precipitationMm, 1 / MEMORY_DAYS),
    usualMmPerDay: lerp(stores.usualMmPerDay, usualMm, 1 / MEMORY_DAYS),
  };
}

export function storesBetween(from: Stores, to: Stores, share: number): Stores {
  const blend = (store: keyof Stores): number => lerp(from[store], to[store], share);
  return {
    snowCm: blend('snowCm'),
    snowMm: blend('snowMm'),
    iceCm: blend('iceCm'),
    glazeMm: blend('glazeMm'),
    frostDegreeDays: blend('frostDegreeDays'),
    surfaceMm: blend('surfaceMm'),
    runoffMm: blend('runoffMm'),
    recentMmPerDay: blend('recentMmPerDay'),
    usualMmPerDay: blend('usualMmPerDay'),
  };
}

function iceAfter(iceCm: number, meanC: number): number {
  if (meanC >= 0) return Math.max(0, iceCm - 0.7 * meanC);
  // Open water must lose its own warmth first, so new ice grows slowly.
  return Math.min(200, Math.sqrt((iceCm + 8) * (iceCm + 8) - ICE_CM2_PER_DEGREE_DAY * meanC) - 8);
}
