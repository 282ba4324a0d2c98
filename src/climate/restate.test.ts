import { expect, test } from 'vitest';
import { at } from '../core/lists.ts';
import { resolveClimate } from './resolve.ts';
import { eightPointsOf, restate } from './restate.ts';

test.each(['bergen, warmer 3, drier', 'sydney, stormier', 'desert, other hemisphere'])(
  'written out in figures, %s is the same climate',
  (line) => {
    const climate = resolveClimate(line);
    const again = resolveClimate(restate(climate));
    const [before, after] = [eightPointsOf(climate), eightPointsOf(again)];
    for (const key of ['highC', 'lowC', 'wetDays', 'windKmh'] as const)
      before[key].forEach((value, eighth) =>
        expect(Math.abs(at(after[key], eighth) - value)).toBeLessThan(1),
      );
    expect(again.koppen).toBe(climate.koppen);
    expect(again.storms.perYear).toBeCloseTo(climate.storms.perYear, 1);
  },
);
