import { describe, expect, it } from 'vitest';
import { presetIds } from '../src/climate/presets/presets.ts';
import { times } from '../src/core/lists.ts';
import { sum } from '../src/core/maths.ts';
import { SYSTEM_IDS } from '../src/map/site.ts';
import { createWorld } from '../src/world/world.ts';
import { impossibilities } from './support/impossible.ts';

describe.each(SYSTEM_IDS)('under %s', (system) => {
  const years = (climate: string) => createWorld({ seed: 'presets', climate, system }).days(0, 3653);
  const mm = (days) => sum(days.map((day) => day.precipitationMm));

  it('no preset has an impossible day or hour', () => {
    const faults = presetIds().flatMap((climate) => {
      const world = createWorld({ seed: climate, climate, system });
      return times(24, (n) =>
        impossibilities(world.day(15 * n)).map((fault) => `${climate}, day ${15 * n}, ${fault}`),
      );
    });
    expect(faults.flat()).toEqual([]);
  }, 30_000);

  it('a desert is dry', () => {
    const days = years('desert');
    expect(days.filter((day) => day.precipitationMm >= 1).length / 10).toBeLessThan(10);
    expect(mm(days) / 10).toBeLessThan(60);
  });

  it('a monsoon has its season', () => {
    const days = years('monsoon');
    const inMonths = (...months: number[]) =>
      days.filter((day) => months.includes(Number(day.date.split('-')[1])));
    expect(mm(inMonths(6, 7, 8))).toBeGreaterThan(10 * mm(inMonths(1, 2, 3)));
  });

  it('a hot lowland has no snow', () => {
    expect(years('jungle').filter((day) => /snow|sleet|freezing/.test(day.precipitation))).toEqual([]);
  });
});
