import { describe, expect, it } from 'vitest';
import { BUOYS, buoyFigures } from '../../scripts/sea/buoys.ts';
import { RecordedDice } from '../core/dice.ts';
import { times } from '../core/lists.ts';
import { hypot, mean } from '../core/maths.ts';
import { KM_PER_NMI, M_PER_FT } from '../core/units.ts';
import { createWorld } from '../world/world.ts';
import { rollSlackening } from './currents.ts';

const open = (spec = {}) => createWorld({ climate: 'tropical-ocean', storms: false, ...spec });

/** Trade winds blow from the east onto a continent, past an island at 1005. */
const coast = (spec = {}, latitudeDeg = 15) =>
  createWorld({
    map: {
      climates: { t: { climate: { like: 'tropical-ocean', latitudeDeg, windFromDeg: 90, windKmh: 25 } } },
      regions: times(9, () => 't'.repeat(14)).join('\n'),
      hexNmi: 60,
      tops: 'pointy',
      latitudeDeg,
      terrain: times(9, (row) => (row === 4 ? '..~~~~~~~.~~~~' : '..~~~~~~~~~~~~')).join('\n'),
    },
    storms: false,
    ...spec,
  });

describe('the natural sea', () => {
  it.each(BUOYS)('is like the buoy $name', (buoy) => {
    expect(buoyFigures(buoy, 20).filter(({ met }) => !met)).toEqual([]);
  });

  it('builds with a gale and dies after it', () => {
    const world = open({ pins: [{ date: '1492-07-10', windKmh: 80 }] });
    const gale = world.dayNumber('1492-07-10');
    const [before, early, late, after, gone] = [-0.5, 0.2, 0.9, 1.4, 2.5].map((days) =>
      world.seas.heightAt(world.site(), gale + days),
    );
    expect(early).toBeGreaterThan(before);
    expect(late).toBeGreaterThan(Math.max(7, early, after));
    expect(after).toBeGreaterThan(1.5 * gone);
  });

  it('runs ahead of a storm, in a long swell', () => {
    const placed = [{ date: '1492-09-10', windKmh: 220, size: 'small', speed: 'normal', hour: 6 }];
    const [calm, stormy] = [open(), open({ storms: { perYear: 0, placed } })];
    const day = stormy.dayNumber('1492-09-08');
    expect(stormy.storms.touches(stormy.site(), day)).toBe(false);
    expect(stormy.day(day).sea.heightM).toBeGreaterThan(calm.day(day).sea.heightM + 1.5);
    expect(stormy.day(day).sea.periodS).toBeGreaterThan(13);
    expect(stormy.day(day + 2).sea.landing).toBe('impossible');
  });

  it('is the same in any order of asking, and absent inland', () => {
    const forwards = open()
      .days(100, 20)
      .map(({ sea }) => sea);
    const world = open();
    expect(times(20, (n) => world.day(119 - n).sea).reverse()).toEqual(forwards);
    expect(createWorld({ climate: 'desert' }).day().sea).toBeUndefined();
  });
});

describe('the sea under a dice system', () => {
  it("is the table's, whose median on an open coast is about 16 ft", () => {
    const world = open({ system: 'pips', places: { perth: { sea: 'beside', exposure: 4, fetch: 7 } } });
    const feet = world.days(0, 2001, 'perth').map(({ sea }) => Math.round(sea.heightM / M_PER_FT));
    expect(Math.abs(feet.sort((a, b) => a - b)[1000] - 16)).toBeLessThanOrEqual(1);
    expect(Math.max(...feet)).toBe(38);
  });
});

describe('currents', () => {
  const at = (world, hex) => world.seas.surfaceAt(world.site(hex));

  it('follow the wind, and turn poleward and quicken at land', () => {
    const [north, south] = [coast(), coast({}, -15)];
    expect(at(north, '1302')).toMatchObject({ kind: 'main', towardsDeg: expect.closeTo(270) });
    expect(at(north, '0305').northKmh).toBeGreaterThan(at(north, '1302').speedKmh);
    expect(at(south, '0305').northKmh).toBeLessThan(0);
  });

  it('run backwards in the lee of land, at a quarter and then a tenth of the speed', () => {
    const world = coast();
    const { speedKmh } = at(world, '1302');
    expect(at(world, '0905')).toMatchObject({
      kind: 'driven-reverse',
      eastKmh: expect.closeTo(speedKmh / 4),
    });
    expect(at(world, '0805')).toMatchObject({ kind: 'reverse', eastKmh: expect.closeTo(speedKmh / 10) });
  });

  it('reverse with a monsoon', () => {
    const world = open({
      climate: { like: 'tropical-ocean', windFromDeg: { midwinter: 45, midsummer: 200 } },
    });
    const [winter, summer] = ['1492-01-15', '1492-07-15'].map((date) =>
      world.seas.surfaceAt(world.site(), world.dayNumber(date)),
    );
    expect(winter.northKmh).toBeLessThan(0);
    expect(summer.northKmh).toBeGreaterThan(0);
  });

  it('go where the GM draws them, with a side current and a reverse beside them', () => {
    const world = coast({ sea: { currents: [{ through: ['0402', '1302'], knots: 4 }] } });
    const knotsEast = (hex) => at(world, hex).eastKmh / KM_PER_NMI;
    expect(['0802', '0803', '0804'].map(knotsEast)).toEqual(
      [4, 1, -0.4].map((knots) => expect.closeTo(knots)),
    );
  });

  it('refuse a drawn current with no direction', () => {
    expect(() => coast({ sea: { currents: [{ through: ['0402'] }] } })).toThrow(/needs a direction/);
  });

  it('lose the largest die that is below their knots, and nothing at 2 knots', () => {
    const left = (knots, face) => knots * rollSlackening(new RecordedDice(1, [face]), knots * KM_PER_NMI, 0);
    expect([left(7, 6), left(6, 4), left(2, 1)]).toEqual([1, 2, 2].map((knots) => expect.closeTo(knots)));
    expect(() => left(6, 5)).toThrow(/d4/);
  });

  it('add to the tide as vectors', () => {
    const sea = {
      currents: [{ through: ['home'], towardsDeg: 90, knots: 3 }],
      waters: { home: { tideKnots: 4, floodTowardsDeg: 0 } },
    };
    const world = open({ sea });
    const flows = times(24 * 30, (hour) => world.seas.currentAt(world.site(), hour / 24));
    expect(Math.max(...flows.map((flow) => hypot(flow.eastKmh, flow.northKmh))) / KM_PER_NMI).toBeCloseTo(
      5,
      1,
    );
    expect(mean(flows.map(({ northKmh }) => northKmh))).toBeCloseTo(0, 1);
  });
});

describe('tides', () => {
  const harbour = (spec = {}) =>
    open({ sea: { waters: { home: { tideRangeM: 4, highWaterHour: 3 } } }, ...spec });
  const month = (world) => times(59, (day) => world.seas.tidesOn(world.site(), day));

  it('alternate, with high water every 12 hours 25 minutes', () => {
    const turns = month(harbour()).flatMap((day) => day.turns);
    expect(turns.every(({ high }, index) => index === 0 || high !== turns[index - 1].high)).toBe(true);
    expect(((turns.at(-1).time - turns[0].time) * 48) / (turns.length - 1)).toBeCloseTo(12.42, 1);
  });

  it('are springs at new and full moon, and neaps at the quarters', () => {
    const world = harbour();
    const days = month(world).map((day, index) => ({
      ...day,
      moon: world.calendar.moonsAt(index + 0.5)[0].phase % 0.5,
    }));
    const highest = (range) =>
      Math.max(
        ...days
          .filter((day) => day.range === range)
          .flatMap(({ turns }) => turns.map(({ heightM }) => heightM)),
      );
    expect(days.filter(({ moon }) => moon < 0.03).every(({ range }) => range === 'springs')).toBe(true);
    expect(
      days.filter(({ moon }) => Math.abs(moon - 0.25) < 0.03).every(({ range }) => range === 'neaps'),
    ).toBe(true);
    expect(highest('springs')).toBeCloseTo(2, 1);
    expect(highest('neaps')).toBeLessThan(1.2);
  });

  it('flood while the water rises', () => {
    const world = open({
      sea: { currents: [{ through: ['home'], kind: 'still' }], waters: { home: { floodTowardsDeg: 0 } } },
    });
    const [low, high] = world.seas
      .tidesOn(world.site(), 10)
      .turns.filter((_, index, all) => index >= Number(all[0].high));
    expect(world.seas.currentAt(world.site(), (low.time + high.time) / 2).northKmh).toBeGreaterThan(0);
  });

  it("are the sun's alone, at the same hours each day, with no moon", () => {
    const world = harbour({ calendar: { months: [{ name: 'Only', days: 300 }], moons: [] } });
    const highs = world.seas.tidesOn(world.site(), 77).turns.filter(({ high }) => high);
    expect(highs.map(({ time }) => (time - 77) * 24)).toEqual([expect.closeTo(3), expect.closeTo(15)]);
  });
});

describe('a tsunami', () => {
  it('reaches each coast by distance, and is harmless in deep water', () => {
    const world = coast({ sea: { tsunamis: [{ date: '1492-03-04', hour: 23, from: '1401', heightM: 12 }] } });
    const [near, far, deep] = [
      ['1492-03-04', '1005'],
      ['1492-03-05', '0201'],
      ['1492-03-04', '1201'],
    ].map((where) => world.day(...where).sea);
    expect(far.tsunami.hour).toBeCloseTo((12 * 60 * KM_PER_NMI) / 800 - 1, 1);
    expect(near.tsunami.heightM).toBeGreaterThan(far.tsunami.heightM);
    expect(far.landing).toBe('impossible');
    expect(deep.tsunami.heightM).toBeLessThan(0.5);
    expect(world.day('1492-03-04', '0201').sea.tsunami).toBeUndefined();
  });
});
