import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyedDice, RecordedDice } from '../core/dice.ts';
import { rollSwell } from './swell.ts';

const swell = (exposure, fetch, faces, longest?) =>
  rollSwell(new RecordedDice(1, faces), exposure, fetch, longest);

describe('the swell table', () => {
  it('gives Western Australia 34 ft every 8 to 15 seconds', () => {
    expect(swell(4, 7, [4, 4, 5, 5, 6])).toMatchObject({ heightFt: 34, minPeriodS: 8, maxPeriodS: 15 });
  });

  it('gives the Gulf of Mexico 14 ft every 5 to 12 seconds on the same dice', () => {
    expect(swell(1, 2, [4, 4, 5, 5, 6])).toMatchObject({ heightFt: 14, minPeriodS: 5, maxPeriodS: 12 });
  });

  it('reads the fifth die as a d2, a d3 or a d6', () => {
    const heights = (exposure) =>
      [1, 2, 3, 4, 5, 6].map((d6) => swell(exposure, 7, [1, 3, 3, 3, d6]).heightFt);
    expect(heights(3)).toEqual([3, 3, 3, 4, 4, 4]);
    expect(heights(5)).toEqual([3, 3, 4, 4, 5, 5]);
    expect(heights(4)).toEqual([3, 4, 5, 6, 7, 8]);
  });

  it('adjusts for fetch by the unadjusted roll, and never below row 4', () => {
    expect(swell(6, 2, [3, 3, 3, 4, 1]).heightFt).toBe(7);
    expect(swell(6, 2, [3, 3, 3, 3, 1]).heightFt).toBe(3);
    expect(swell(6, 2, [1, 1, 1, 2, 6]).heightFt).toBe(1);
    expect(swell(6, 1, [3, 3, 3, 4, 1])).toEqual(swell(6, 2, [3, 3, 3, 4, 1]));
  });

  it('has no swell and no period where there is no exposure', () => {
    expect(swell(0, 5, [6, 6, 6, 6, 6])).toEqual({ heightFt: 0, periodS: 0, minPeriodS: 0, maxPeriodS: 0 });
  });

  it('uses the longest fetch for the period alone', () => {
    const twoFeet = (longest) => swell(3, 5, [1, 2, 2, 2, 6], longest);
    expect([5, 8, 13, 14].map((longest) => twoFeet(longest).maxPeriodS)).toEqual([13, 14, 14, 15]);
    expect(twoFeet(14).heightFt).toBe(2);
  });

  it('keeps every period within its range', () => {
    fc.assert(
      fc.property(fc.integer(), fc.nat(6), fc.nat(20), (key, exposure, fetch) => {
        const { heightFt, periodS, minPeriodS, maxPeriodS } = rollSwell(new KeyedDice(key), exposure, fetch);
        return heightFt >= 0 && heightFt <= 38 && periodS >= minPeriodS && periodS <= maxPeriodS;
      }),
    );
  });
});
