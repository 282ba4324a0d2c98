import { describe, expect, it } from 'vitest';
import { resolveCalendar } from '../calendar/resolve.ts';
import { times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { createGeography } from '../map/geography.ts';
import { finish } from '../weather/finish.ts';
import { createNatural } from '../weather/natural/system.ts';
import { BARE_GROUND, groundOf, recentStores, yearlyStores } from './ground.ts';

const calendar = resolveCalendar();

function createGround(site, calendar, weatherOf) {
  const storesOn = yearlyStores({ site, calendar, weatherOf });
  return (day) => groundOf(storesOn(day));
}

function place(climate: string) {
  const site = createGeography({ climate }).home;
  const system = createNatural({ seed: 7, calendar, region: site.region, settings: {}, mirrored: false });
  return { site, weatherOf: (day: number) => finish(system.weatherAt(site, day)) };
}

/** The ground in a mild, damp land where days 100 onwards are as given, and dry after that. */
function groundAfter(...days: object[]) {
  const { site, weatherOf } = place('london');
  const mild = {
    ...weatherOf(0),
    highC: 14,
    lowC: 6,
    cloudPct: 50,
    precipitation: 'rain',
    precipitationMm: 0,
  };
  const ground = createGround(site, calendar, (day) =>
    finish({ ...mild, ...(day < 100 ? { precipitationMm: 1.5 } : days[day - 100]) }),
  );
  return (day: number) => ground(100 + day);
}

const FROST = { highC: -4, lowC: -10 };

describe('the ground', () => {
  it('keeps snow, which settles in a frost and melts to mud in a thaw', () => {
    const on = groundAfter({ ...FROST, precipitationMm: 30 }, ...times(5, () => FROST));
    expect(on(0).snowCm).toBeGreaterThan(25);
    expect(on(5).snowCm).toBeLessThan(on(0).snowCm);
    expect(on(5)).toMatchObject({ mud: 'none', snowCm: expect.toSatisfy((cm) => cm > 15) });
    expect(on(7)).toMatchObject({ mud: 'light', snowCm: 0 });
  });

  it('freezes ponds hard enough to walk on in a week of frost, but not in a night', () => {
    const on = groundAfter(...times(7, () => FROST));
    expect(on(0).iceCm).toBeLessThan(4);
    expect(on(6).iceCm).toBeGreaterThanOrEqual(10);
    expect(on(12).iceCm).toBe(0);
  });

  it('is glazed by freezing rain until a thaw', () => {
    const on = groundAfter({ highC: 0, lowC: -3, precipitation: 'freezing-rain', precipitationMm: 4 }, FROST);
    expect(times(3, (day) => on(day).glaze)).toEqual([true, true, false]);
  });

  it('floods after days of heavy rain, then dries, and at last knows drought', () => {
    const on = groundAfter({ precipitationMm: 50 }, { precipitationMm: 60 });
    expect(on(0)).toMatchObject({ mud: 'deep', flood: false });
    expect(on(1).flood).toBe(true);
    expect(on(20)).toEqual(BARE_GROUND);
    expect(on(160).drought).toBe(true);
  });

  it('is a mire on few days, even in a very wet country', () => {
    const { site, weatherOf } = place('bergen');
    const mires = times(1825, createGround(site, calendar, weatherOf)).filter((day) => day.mud === 'deep');
    expect(mires.length / 1825).toSatisfy((share) => share > 0.02 && share < 0.12);
  });

  it('never calls a desert drought', () => {
    const { site, weatherOf } = place('desert');
    expect(times(3650, createGround(site, calendar, weatherOf)).some((day) => day.drought)).toBe(false);
  });

  it('is the same in any order', () => {
    const { site, weatherOf } = place('moscow');
    const backwards = createGround(site, calendar, weatherOf);
    expect(times(900, (day) => backwards(449 - day)).reverse()).toEqual(
      times(900, (day) => day - 450).map(createGround(site, calendar, weatherOf)),
    );
  });

  it("made from another year's snow and its own last days, has that snow and its own mud", () => {
    const { site, weatherOf } = place('moscow');
    const plot = { site, calendar, weatherOf };
    const own = yearlyStores(plot);
    const borrowed = recentStores(plot, yearlyStores({ ...plot, weatherOf: (day) => weatherOf(day + 1461) }));
    const days = times(7305, (day) => [groundOf(own(day)), groundOf(borrowed(day))]);
    const snowCm = (which) => mean(days.map((pair) => pair[which].snowCm));
    expect(snowCm(0)).toBeGreaterThan(3);
    expect(snowCm(1) / snowCm(0)).toBeCloseTo(1, 0);
    expect(mean(days.map(([a, b]) => Number(a.mud === b.mud)))).toBeGreaterThan(0.9);
  });

  it('shows no restart, even where the snow never melts', () => {
    const { site, weatherOf } = place('ice-cap');
    const ground = createGround(site, calendar, weatherOf);
    for (let day = 1; day < 3650; day++) {
      const [before, after] = [ground(day - 1), ground(day)];
      if (weatherOf(day).highC < 0) expect(after.snowCm).toBeGreaterThan(0.9 * before.snowCm - 2);
      expect(after.snowCm).toBeLessThan(before.snowCm + 1.2 * weatherOf(day).precipitationMm + 3);
    }
  });
});
