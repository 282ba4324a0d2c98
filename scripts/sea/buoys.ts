/** The `natural` sea against two NOAA buoys. */
import { at, times } from '../../src/core/lists.ts';
import { mean } from '../../src/core/maths.ts';
import { createWorld } from '../../src/world/world.ts';
import { correlation, quantile } from '../realism/statistics.ts';
import { listed, type Figure } from './figures.ts';

/** Median, 90th and 99th percentile of 9 to 13 years of hours. */
// prettier-ignore
export const BUOYS = [
  { name: 'Gulf of Mexico', climate: 'new-orleans', exposure: 1, fetch: 2, heightM: [0.8, 1.8, 2.9], periodS: [5.6, 7.7, 9.1],    lag1: 0.66 },
  { name: 'off Oregon',     climate: 'seattle',     exposure: 3, fetch: 5, heightM: [2.0, 3.9, 6.2], periodS: [10.8, 14.8, 19.1], lag1: 0.76 },
];

export function buoyFigures(buoy: (typeof BUOYS)[number], years: number): Figure[] {
  const { name, climate, exposure, fetch } = buoy;
  const world = createWorld({ seed: 'buoy', places: { buoy: { climate, sea: 'open', exposure, fetch } } });
  const days = times(365 * years, (index) => world.day(world.today + index, 'buoy'));
  const heights = days.map(({ sea }) => sea?.heightM ?? NaN);
  const spread = (what: string, values: number[], real: number[]): Figure => {
    const measured = [0.5, 0.9, 0.99].map((share) => quantile(values, share));
    const met = measured.every((value, index) => Math.abs(value / at(real, index) - 1) <= 0.25);
    return { name: `${name}: ${what}`, real: listed(real), measured: listed(measured), met };
  };
  const heightNear = (phase: number) =>
    mean(
      heights.filter((_, index) => Math.abs(((at(days, index).seasonPhase - phase + 1.5) % 1) - 0.5) < 0.125),
    );
  const lag1 = correlation(heights.slice(1), heights.slice(0, -1));
  const winter = heightNear(0) / heightNear(0.5);
  return [
    spread('height, m', heights, buoy.heightM),
    spread(
      'period, s',
      days.map(({ sea }) => sea?.periodS ?? NaN),
      buoy.periodS,
    ),
    {
      name: `${name}: lag-1 of height`,
      real: `${buoy.lag1}`,
      measured: lag1.toFixed(2),
      met: Math.abs(lag1 - buoy.lag1) <= 0.15,
    },
    {
      name: `${name}: winter over summer`,
      real: 'about 2',
      measured: winter.toFixed(1),
      met: winter > 1.6 && winter < 2.4,
    },
  ];
}
