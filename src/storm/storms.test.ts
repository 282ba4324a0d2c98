import { describe, expect, it } from 'vitest';
import { cycloneFigures } from '../../scripts/sea/cyclones.ts';
import { impossibilities } from '../../test/support/impossible.ts';
import { turnBetween } from '../core/compass.ts';
import { times } from '../core/lists.ts';
import { sum } from '../core/maths.ts';
import { createWorld } from '../world/world.ts';
import { lineToStorm, stormToLine } from './line.ts';
import { bandAt, formsAt, stormAt } from './storm.ts';
import { visitOf } from './visit.ts';

const sea = (size, rest = {}) => ({
  hexNmi: 60,
  tops: 'pointy',
  latitudeDeg: 18,
  terrain: times(size, () => '~'.repeat(size)).join('\n'),
  ...rest,
});

const DATE = '1492-09-10';

function withStorm(storm, spec = {}) {
  const world = createWorld({
    climate: 'tropical-ocean',
    storms: { perYear: 0, placed: [{ name: 'Wrath', date: DATE, ...storm }] },
    ...spec,
  });
  const day = world.dayNumber(DATE);
  return { world, day, storm: world.storms.on(world.site(), day)[0] };
}

const yearsOf = (world, years) => world.storms.between(world.site(), world.today, world.today + 365 * years);

describe('a placed storm', () => {
  it.each(['pointy', 'flat'])(
    'covers 37, 127 and 271 hexes with %s tops, before and after it moves',
    (tops) => {
      const covered = (size, hours) => {
        const { world, day } = withStorm(
          { at: '1313', size, speed: 'fast' },
          { system: 'pips', map: sea(25, { tops }) },
        );
        return times(625, (hex) => world.instantAt(world.geography.hexSite(hex), day + hours / 24)).filter(
          ({ storm }) => storm,
        ).length;
      };
      expect([covered('small', 0), covered('small', 9), covered('medium', 5), covered('large', 5)]).toEqual([
        37, 37, 127, 271,
      ]);
    },
  );

  it.each(['hex', 'natural'])(
    'has the same size and speed on small hexes and large, by the %s rules',
    (rules) => {
      const measure = (map) => {
        const { storm, day } = withStorm(
          { at: '0202', size: 'medium', speed: 'normal', days: 2, rules },
          { map },
        );
        const [from, to] = [stormAt(storm, day), stormAt(storm, day + 1 / 3)];
        return { radiusKm: from.lightKm, movedKm: Math.hypot(to.xKm - from.xKm, to.yKm - from.yKm) };
      };
      for (const map of [sea(3), sea(3, { hexNmi: undefined, hexMiles: 6 })])
        expect(measure(map)).toEqual({ radiusKm: 722, movedKm: expect.closeTo(111, -0.5) });
    },
  );

  it.each(['natural', 'threshold', 'pips', 'events'])(
    'brings each band in turn over its place under %s',
    (system) => {
      const { world, day, storm } = withStorm(
        { over: 'home', hour: 14, size: 'small', speed: 'normal' },
        { system },
      );
      const { stays } = visitOf(storm, world.site());
      expect(stays.slice(0, 5).map(({ band }) => band)).toEqual([
        'light',
        'moderate',
        'heavy',
        'eye',
        'heavy',
      ]);
      expect(world.day(day).hours[14]).toMatchObject({
        storm: { name: 'Wrath', band: 'eye' },
        precipitation: 'none',
        beaufort: 0,
      });

      const days = world.days(day - 5, 12);
      const hours = days.flatMap((each) => each.hours);
      expect(hours.map((hour) => hour.storm?.band)).toEqual(
        hours.map((_, n) => bandAt(storm, world.site(), day - 5 + n / 24)),
      );
      for (const [band, least, most] of [
        ['light', 5, 7],
        ['moderate', 8, 9],
        ['heavy', 10, 12],
      ])
        for (const hour of hours.filter((each) => each.storm?.band === band))
          expect(hour.beaufort >= least && hour.beaufort <= most, `${band} at ${hour.windKmh} km/h`).toBe(
            true,
          );
      expect(days.flatMap(impossibilities)).toEqual([]);
    },
  );

  it.each([
    [18, false, 180],
    [-18, false, 0],
    [18, true, 0],
  ])('at %i° (mirrored: %s) has wind from about %i° east of its eye', (latitudeDeg, mirrored, fromDeg) => {
    const { world, day } = withStorm(
      { at: '0303', size: 'small' },
      { mirrored, map: sea(5, { latitudeDeg }) },
    );
    expect(Math.abs(turnBetween(fromDeg, world.instantAt(world.site('0403'), day).windFromDeg))).toBeLessThan(
      30,
    );
  });

  it('names the key at fault', () => {
    expect(() => withStorm({ over: 'Atlantis' })).toThrow(
      expect.objectContaining({ path: ['storms', 'placed', 0, 'over'] }),
    );
    expect(() => withStorm({ at: 'home', over: 'home' })).toThrow(/not both/);
    expect(() => withStorm({ hour: 24 })).toThrow(/0 to 23/);
  });
});

describe("the seed's storms", () => {
  it('are like real cyclones under natural', () => {
    expect(cycloneFigures(30).filter(({ met }) => !met)).toEqual([]);
  });

  it('form over sea, and come from off the map', () => {
    const world = createWorld({ map: sea(12, { terrain: times(12, () => '....~~~~~~~~').join('\n') }) });
    const births = yearsOf(world, 20).map(({ fixes }) => fixes[0]);
    expect(births.every(({ xKm, yKm }) => world.geography.map.isWaterAt(xKm, yKm))).toBe(true);
    expect(births.some(({ xKm, yKm }) => world.geography.map.beyondKm(xKm, yKm) > 0)).toBe(true);
  });

  it.each(['natural', 'threshold', 'pips', 'events'])("keep the GM's rate and season under %s", (system) => {
    const world = createWorld({ climate: 'manila', system, storms: { perYear: 3, from: 'March', to: '10' } });
    const months = yearsOf(world, 100).map(
      (storm) => world.calendar.dateOf(Math.floor(formsAt(storm))).month,
    );
    const outOfSeason = months.filter((month) => month < 3 || month > 10).length / months.length;
    expect(Math.abs(months.length / 300 - 1)).toBeLessThan(0.25);
    expect(outOfSeason).toBeLessThan(0.06);
  });

  it('are born of the extreme result under dice, and leave other days as the dice made them', () => {
    const spec = { climate: 'manila', system: 'threshold' };
    const [world, calm] = [createWorld(spec), createWorld({ ...spec, storms: false })];
    const { extreme } = world.layers.systemOf(world.site().region);
    expect(new Set(yearsOf(world, 5).map((storm) => extreme.on(Math.floor(formsAt(storm)))))).toEqual(
      new Set([true]),
    );
    const untouched = times(730, (n) => world.today + n).filter(
      (day) => !world.storms.touches(world.site(), day),
    );
    expect(untouched.length).toBeLessThan(730);
    expect(untouched.map((day) => world.shapeAt(world.site(), day))).toEqual(
      untouched.map((day) => calm.shapeAt(calm.site(), day)),
    );
  });

  it('are the same whichever day is asked for first, a million years on', () => {
    const first = 365_000_000;
    const onDay = (world, day) => world.storms.on(world.site(), day);
    const [forwards, backwards] = times(2, () => createWorld({ climate: 'manila' }));
    const days = times(730, (n) => onDay(forwards, first + n));
    expect(times(730, (n) => onDay(backwards, first + 729 - n)).reverse()).toEqual(days);
    expect(days.flat().length).toBeGreaterThan(0);
  });

  it("add little to a climate's rain", () => {
    const mm = (storms) =>
      sum(
        createWorld({ climate: 'darwin', storms })
          .days(0, 365 * 60)
          .map((day) => day.precipitationMm),
      );
    expect(Math.abs(mm({}) / mm(false) - 1)).toBeLessThan(0.03);
  });

  it.each([
    ['all-land', sea(4, { terrain: '....\n....' })],
    ['one-hex', sea(1)],
    ['polar', sea(4, { latitudeDeg: 88 })],
    ['southern', sea(4, { latitudeDeg: -18 })],
  ])('make no impossible day on a %s map', (_, map) => {
    for (const system of ['natural', 'events']) {
      const world = createWorld({ system, map, storms: { perYear: 20 } });
      expect(
        world
          .days(0, 365)
          .filter(({ site, day }) => world.storms.touches(site, day))
          .flatMap(impossibilities),
      ).toEqual([]);
    }
  });
});

describe('played storms', () => {
  const world = createWorld({ climate: 'manila' });
  const [storm] = yearsOf(world, 2);

  it('are kept exactly in one line, as far as they were played', () => {
    const named = { ...storm, name: 'The "Widow"\n of Skull Bay' };
    expect(lineToStorm(stormToLine(named, Infinity))).toEqual(named);
    expect(lineToStorm(stormToLine(storm, formsAt(storm) + 1)).fixes).toEqual(storm.fixes.slice(0, 5));
    expect(() => lineToStorm(stormToLine(storm, Infinity).replace(',', ';'))).toThrow(/damaged/);
  });
});

describe.each(['natural', 'threshold'])('on a map as wide as a world, under %s', (system) => {
  const wide = () =>
    createWorld({ system, climate: 'tropical-ocean', map: sea(60, { hexNmi: 150, latitudeDeg: 0 }) });

  it('gives a hex the same storms whether its days are asked for in a run or among those of others', () => {
    const [alone, among] = [wide(), wide()];
    const bandsAt = (world, hex, day) =>
      world.storms
        .holdsOn(world.site(hex), day)
        .map(({ fromHour, band, sighting }) => [day, fromHour, band, sighting.storm.name]);
    const hexes = ['5.24', '30.22', '55.38'];
    const inRuns = hexes.map((hex) => times(3000, (day) => bandsAt(alone, hex, day)).flat());
    const byDay = times(3000, (day) => hexes.map((hex) => bandsAt(among, hex, day)));
    expect(Math.min(...inRuns.map((bands) => bands.length))).toBeGreaterThan(20);
    expect(inRuns).toEqual(hexes.map((_, index) => byDay.flatMap((day) => day[index])));
  });
});
