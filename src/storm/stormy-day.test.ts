import { describe, expect, it } from 'vitest';
import { impossibilities } from '../../test/support/impossible.ts';
import { mean } from '../core/maths.ts';
import { SYSTEM_IDS } from '../map/site.ts';
import { createWorld } from '../world/world.ts';

describe.each(SYSTEM_IDS)('under %s, the hours of a day of storm', (system) => {
  const days = ['manila', 'bergen']
    .flatMap((climate) => createWorld({ system, climate, storms: { perYear: 30 } }).days(0, 1500))
    .filter(({ hours }) => hours.some(({ storm }) => storm));

  it('are possible, and bring its rain', () => {
    expect(days.length).toBeGreaterThan(100);
    expect(days.flatMap(impossibilities)).toEqual([]);
  });

  it('reach its high and its low', () => {
    const rangeOf = ({ hours }) =>
      [Math.min, Math.max].map((end) => end(...hours.map((h) => h.temperatureC)));
    expect(days.map(rangeOf)).toEqual(days.map(({ lowC, highC }) => [lowC, highC]));
  });

  it('have about its wind', () => {
    const offKmh = days.map(({ hours, windKmh }) => Math.abs(mean(hours.map((h) => h.windKmh)) - windKmh));
    expect(mean(offKmh)).toBeLessThan(3);
  });

  it('are foggy only if it is', () => {
    expect(days.map(({ hours }) => hours.some(({ murk }) => murk === 'fog'))).toEqual(
      days.map(({ weather }) => weather.fogUntilHour > 0),
    );
  });

  it('bring no thunder with snow', () => {
    const snowy = days
      .flatMap(({ hours }) => hours)
      .filter((hour) => hour.storm && hour.precipitation === 'snow');
    expect(snowy.length).toBeGreaterThan(0);
    expect(snowy.filter(({ thunder }) => thunder)).toEqual([]);
  });

  it('thunder only if it does', () => {
    const wet = days.filter(({ precipitationMm }) => precipitationMm > 0);
    expect(wet.map(({ hours }) => hours.some(({ thunder }) => thunder))).toEqual(
      wet.map(({ weather }) => weather.rainForm === 'thunder'),
    );
  });
});
