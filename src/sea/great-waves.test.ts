import { describe, expect, it } from 'vitest';
import { RecordedDice } from '../core/dice.ts';
import { times } from '../core/lists.ts';
import { rollRogueWave, waveForce } from './great-waves.ts';

describe('violent waves', () => {
  it.each([
    ['gentle', [20.5, 51.25], [299, 747]],
    ['pushed', [25.625, 35.875], [2476, 3466]],
    ['breaking', [25.625, 35.875], [3703, 5184]],
  ])("weighs the post's %s wave", (shape, tonnes, kj) => {
    const { massTonnes, energyKj } = waveForce(shape, 1, 20);
    expect(massTonnes).toEqual(tonnes.map((each) => expect.closeTo(each)));
    expect(energyKj.map(Math.round)).toEqual(kj);
  });

  it('raises a rogue wave on 3 throws in 10,000, or 30 in focusing waters, at over twice the sea', () => {
    const rogues = (focusing) =>
      times(10_000, (n) =>
        rollRogueWave(
          new RecordedDice(n, [1 + Math.floor(n / 100), 1 + (n % 100)]),
          () => 4,
          () => focusing,
        ),
      ).filter(Boolean);
    expect(rogues(false)).toHaveLength(3);
    expect(rogues(true)).toHaveLength(30);
    expect(Math.min(...rogues(true).map(({ heightM }) => heightM))).toBeGreaterThan(8);
  });
});
