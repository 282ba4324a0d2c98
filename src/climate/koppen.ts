/** Köppen's types, by the criteria of Beck and others (2018), with 0 °C between temperate and cold. */
import { mean, sum } from '../core/maths.ts';

/** Of twelve months that start at midwinter, the six of summer. */
export const summerHalf = (months: readonly number[]): number[] => months.slice(3, 9);

const winterHalf = (months: readonly number[]): number[] => [...months.slice(9), ...months.slice(0, 3)];

/** The type of twelve months' mean temperatures and precipitation, midwinter first. */
export function koppenOf(meansC: readonly number[], monthsMm: readonly number[]): string {
  const [coldestC, warmestC, meanC] = [Math.min(...meansC), Math.max(...meansC), mean(meansC)];
  if (warmestC <= 10) return warmestC > 0 ? 'ET' : 'EF';

  const [summer, winter, yearMm] = [summerHalf(monthsMm), winterHalf(monthsMm), sum(monthsMm)];
  const aridBelowMm = 20 * meanC + (sum(winter) > 0.7 * yearMm ? 0 : sum(summer) > 0.7 * yearMm ? 280 : 140);
  if (yearMm < aridBelowMm) return `B${yearMm < aridBelowMm / 2 ? 'W' : 'S'}${meanC >= 18 ? 'h' : 'k'}`;

  const driestMm = Math.min(...monthsMm);
  if (coldestC >= 18) return driestMm >= 60 ? 'Af' : driestMm >= 100 - yearMm / 25 ? 'Am' : 'Aw';

  const drySummer = Math.min(...summer) < Math.min(40, Math.max(...winter) / 3);
  const dryWinter = Math.min(...winter) < Math.max(...summer) / 10;
  const rains = drySummer && !(dryWinter && sum(summer) > sum(winter)) ? 's' : dryWinter ? 'w' : 'f';
  const warmMonths = meansC.filter((each) => each > 10).length;
  const heat = warmestC >= 22 ? 'a' : warmMonths >= 4 ? 'b' : coldestC < -38 ? 'd' : 'c';
  return `${coldestC > 0 ? 'C' : 'D'}${rains}${heat}`;
}
