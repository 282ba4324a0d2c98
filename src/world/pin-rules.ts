/** Which pinned values can go together. */
import { LEAST_WET_CLOUD_PCT } from '../weather/finish.ts';
import { RAIN_CLOUD_PCT } from '../weather/instant.ts';
import { WARMEST_SNOW_C } from '../weather/precipitation.ts';
import type { Precipitation } from '../weather/weather.ts';
import type { PinValues } from './spec.ts';

export type Band = readonly [least: number, most: number];

interface Needs {
  /** The temperatures at which it can fall. */
  readonly fallsC: Band;
  /** Where temperatures that were not pinned are moved to. */
  readonly suitsC: Band;
  /** How far the rest of the day may stray from `fallsC`. */
  readonly strayC: number;
  readonly usualMm: number;
}

// prettier-ignore
export const NEEDS: Record<Exclude<Precipitation, 'none'>, Needs> = {
  drizzle:         { fallsC: [1.6, Infinity],             suitsC: [2, Infinity],  strayC: 8, usualMm: 1.5 },
  rain:            { fallsC: [1.6, Infinity],             suitsC: [2, Infinity],  strayC: 8, usualMm: 8 },
  hail:            { fallsC: [1.6, Infinity],             suitsC: [5, Infinity],  strayC: 8, usualMm: 10 },
  'freezing-rain': { fallsC: [-10, 0.5],                  suitsC: [-4, 0],        strayC: 6, usualMm: 4 },
  sleet:           { fallsC: [-2, WARMEST_SNOW_C],        suitsC: [0, 3],         strayC: 6, usualMm: 5 },
  snow:            { fallsC: [-Infinity, WARMEST_SNOW_C], suitsC: [-Infinity, 0], strayC: 0, usualMm: 8 },
};

export const pinsWet = ({ precipitation = 'none', precipitationMm = 0, thunder }: PinValues): boolean =>
  precipitation !== 'none' || precipitationMm > 0 || thunder === true;

const leastWetCloudPct = (onHours: boolean): number => (onHours ? RAIN_CLOUD_PCT : LEAST_WET_CLOUD_PCT);

export const pinsDry = (
  { precipitation, precipitationMm, cloudPct = 100 }: PinValues,
  onHours: boolean,
): boolean => precipitation === 'none' || precipitationMm === 0 || cloudPct < leastWetCloudPct(onHours);

function temperatureAgainstKind({
  precipitation = 'none',
  highC,
  lowC,
  temperatureC,
}: PinValues): string | undefined {
  if (precipitation === 'none') return undefined;
  const {
    fallsC: [least, most],
    strayC,
  } = NEEDS[precipitation];
  const limits = [
    ['highC', highC, least, most + strayC],
    ['lowC', lowC, least - strayC, most],
    ['temperatureC', temperatureC, least, most],
  ] as const;
  for (const [key, value, from, to] of limits) {
    if (value !== undefined && (value < from || value > to))
      return `${precipitation} needs a ${key} of ${value > to ? `at most ${to}` : `at least ${from}`}, not ${value}`;
  }
  return undefined;
}

/** Why these values cannot all hold, if they cannot. */
export function contradictionIn(values: PinValues, onHours: boolean): string | undefined {
  const { highC = Infinity, lowC = -Infinity, cloudPct = 100 } = values;
  if (lowC > highC) return `its lowC (${lowC}) is above its highC (${highC})`;
  if (pinsWet(values) && cloudPct < leastWetCloudPct(onHours))
    return `nothing falls from a cloudPct under ${leastWetCloudPct(onHours)}`;
  if (pinsWet(values) && pinsDry(values, onHours)) return 'it is both wet and dry';
  return temperatureAgainstKind(values);
}
