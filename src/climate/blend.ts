import { bearingOf, cosDeg, sinDeg } from '../core/portable.ts';
import { at } from '../core/lists.ts';
import { sum } from '../core/maths.ts';
import { byPhase } from './by-phase.ts';
import type { Climate, Normals } from './climate.ts';

export interface Share {
  readonly climate: Climate;
  readonly weight: number;
}

/**
 * The weighted mean of some climates, season by season. Whatever has no mean (id, name, type, setting, storm season,
 * dice) is the heaviest's.
 */
export function blendClimates(shares: readonly Share[]): Climate {
  const { climate: heaviest } = shares.reduce((best, share) => (share.weight > best.weight ? share : best));
  if (shares.every(({ climate, weight }) => climate === heaviest || weight === 0)) return heaviest;
  const total = sum(shares.map(({ weight }) => weight));
  const blend = <T>(items: readonly T[], read: (item: T) => number) =>
    items.reduce((blended, item, index) => blended + read(item) * at(shares, index).weight, 0) / total;
  const climates = shares.map(({ climate }) => climate);

  function normalsAt(seasonPhase: number): Normals {
    const all = climates.map((climate) => climate.normalsAt(seasonPhase));
    return {
      highC: blend(all, (each) => each.highC),
      lowC: blend(all, (each) => each.lowC),
      humidityPct: blend(all, (each) => each.humidityPct),
      cloudPct: blend(all, (each) => each.cloudPct),
      precipitationMmPerDay: blend(all, (each) => each.precipitationMmPerDay),
      wetShare: blend(all, (each) => each.wetShare),
      wetAfterWet: blend(all, (each) => each.wetAfterWet),
      highSdC: blend(all, (each) => each.highSdC),
      windKmh: blend(all, (each) => each.windKmh),
      windFromDeg: bearingOf(
        blend(all, (each) => sinDeg(each.windFromDeg)),
        blend(all, (each) => cosDeg(each.windFromDeg)),
      ),
    };
  }

  return {
    ...heaviest,
    heightM: blend(climates, (each) => each.heightM),
    highLag1: blend(climates, (each) => each.highLag1),
    heavyDayShare: undefined,
    storms: { ...heaviest.storms, perYear: blend(climates, (each) => each.storms.perYear) },
    normalsAt: byPhase(normalsAt),
  };
}
