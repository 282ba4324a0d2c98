import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compassPoint, opposite } from '../../core/compass.ts';
import { baseHeading, fromDegOf } from './wind-direction.ts';
import { EXTREME_SHARE, rollPlainSpeed, rollsExtreme } from './wind-speed.ts';

/** Each total of a throw, with its odds. */
function oddsOf(count, sides) {
  let odds = new Map([[0, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map();
    for (const [total, chance] of odds)
      for (let face = 1; face <= sides; face++)
        next.set(total + face, (next.get(total + face) ?? 0) + chance / sides);
    odds = next;
  }
  return [...odds];
}

test('over every throw, the bare speed runs from 3 to 133 with a mean of 26.06', () => {
  const [tens, percents, divisors, extras] = [oddsOf(5, 10), oddsOf(1, 100), oddsOf(4, 6), oddsOf(2, 6)];
  const odds = [];
  for (const [a, pa] of tens)
    for (const [b, pb] of percents)
      for (const [c, pc] of divisors)
        for (const [d, pd] of extras) {
          const kmh = rollPlainSpeed({
            roll: ({ count }) => (count === 5 ? a : count === 1 ? b : count === 4 ? c : d),
          });
          odds[kmh] = (odds[kmh] ?? 0) + pa * pb * pc * pd;
        }
  expect([odds.findIndex((chance) => chance > 0), odds.length - 1]).toEqual([3, 133]);
  expect(odds.reduce((mean, chance, kmh) => mean + chance * kmh, 0)).toBeCloseTo(26.06, 2);
});

test('the extreme result has the share of days that storms are told', () => {
  const extreme = oddsOf(4, 6).filter(([total]) => rollsExtreme({ roll: () => total }));
  expect(extreme.reduce((all, [, chance]) => all + chance, 0)).toBeCloseTo(EXTREME_SHARE, 9);
});

const blowsTo = (place, night = false, cloudPct = 0) =>
  compassPoint(
    opposite(fromDegOf(baseHeading({ latitudeDeg: 45, mirrored: false, ...place }, night, cloudPct), 0)),
  );

test('the base blows off the land by day and onto it by night, a step to the west', () => {
  const largeLand = { bearingDeg: 0, forested: false };
  expect([blowsTo({ largeLand }), blowsTo({ largeLand }, true)]).toEqual(['SSW', 'NNW']);
});

test('it steps away from the next nearest land', () => {
  expect(blowsTo({ largeLand: { bearingDeg: 0, forested: false, nextDeg: 90 } })).toBe('SW');
  expect(blowsTo({ largeLand: { bearingDeg: 0, forested: false, nextDeg: 270 } })).toBe('S');
});

test("cloud over 50% and forest each bend it towards the open sea's", () => {
  const [bare, forest] = [false, true].map((forested) => ({ largeLand: { bearingDeg: 0, forested } }));
  const headings = [
    blowsTo(bare, false, 50),
    blowsTo(bare, false, 51),
    blowsTo(forest),
    blowsTo(forest, false, 51),
  ];
  expect(headings).toEqual(['SSW', 'WSW', 'WSW', 'W']);
});

test('on the open sea it is poleward at mid-latitudes, and westward at the equator and poles', () => {
  expect([90, 45, 0, -45].map((latitudeDeg) => blowsTo({ latitudeDeg }))).toEqual(['W', 'NNW', 'W', 'SSW']);
});

test('a world that turns the other way mirrors every base', () => {
  const point = fc.integer({ min: 0, max: 15 });
  fc.assert(
    fc.property(
      fc.integer({ min: -90, max: 90 }),
      point,
      point,
      fc.boolean(),
      fc.nat(100),
      (latitudeDeg, land, next, night, cloudPct) => {
        const baseIn = (hand) => {
          const largeLand = { bearingDeg: hand * land * 22.5, nextDeg: hand * next * 22.5, forested: false };
          return baseHeading({ latitudeDeg, largeLand, mirrored: hand < 0 }, night, cloudPct);
        };
        expect(baseIn(-1)).toBe(-baseIn(1) & 15);
      },
    ),
  );
});
