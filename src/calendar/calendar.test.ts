import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CALENDAR_IDS } from './built-in.ts';
import { resolveCalendar } from './resolve.ts';

const gregorian = resolveCalendar();
const harptos = resolveCalendar('harptos');
const weekday = (calendar, date) => calendar.weekdays[calendar.weekdayOf(calendar.parse(date))];
const yearDays = (calendar, year) => calendar.spanOfYear(year).days;
const mistakeIn = (spec) => {
  try {
    resolveCalendar(spec);
  } catch (error) {
    return `${error.path.join('.')}: ${error.message}`;
  }
};

const anyLeap = fc.record({
  every: fc.constantFrom(2, 3, '4+1', '400,!100,4', '19+2, 19+5, 19+18', '5, not 15+5'),
  days: fc.integer({ min: -1, max: 30 }),
  inWeek: fc.boolean(),
  afterDay: fc.nat(50),
});
const anyMonth = fc.record({
  days: fc.nat(45),
  festival: fc.boolean(),
  leap: fc.array(anyLeap, { maxLength: 2 }),
});
const anyCalendar = fc
  .record({
    months: fc.array(anyMonth, { maxLength: 14 }),
    yearZero: fc.boolean(),
    week: fc.integer({ min: 1, max: 10 }),
  })
  .map(({ months, yearZero, week }) =>
    resolveCalendar({
      yearZero,
      weekdays: Array.from({ length: week }, (_, index) => `Day${index}`),
      months: [...months, { days: 3, leap: [] }].map((month, index) => ({
        ...month,
        name: `Moon ${'abcdefghijklmno'[index]}`,
        leap: month.leap.filter((leap) => leap.days >= 0 || month.days >= 2),
      })),
    }),
  );
const anyDay = fc.oneof(fc.integer({ min: -900, max: 900 }), fc.integer({ min: -1e7, max: 1e7 }));

describe('in any calendar', () => {
  test('a day number comes back from its date, in numbers and in words', () => {
    fc.assert(
      fc.property(anyCalendar, anyDay, (calendar, day) => {
        expect(calendar.dayOf(calendar.dateOf(day))).toBe(day);
        expect(calendar.parse(calendar.numeric(day))).toBe(day);
        expect(calendar.parse(calendar.written(day))).toBe(day);
      }),
      { numRuns: 300 },
    );
  });

  test("a year's months fill it, and the next year starts where it ends", () => {
    fc.assert(
      fc.property(anyCalendar, anyDay, (calendar, day) => {
        const { year } = calendar.dateOf(day);
        const { firstDay, days } = calendar.spanOfYear(year);
        expect(calendar.monthsOf(year).reduce((total, month) => total + month.days, 0)).toBe(days);
        expect(calendar.dateOf(firstDay + days).year).toBe(calendar.yearAfter(year, 1));
      }),
    );
  });

  test('the weekdays run on in order, past any days outside the week', () => {
    fc.assert(
      fc.property(anyCalendar, anyDay, (calendar, first) => {
        const weekdays = Array.from({ length: 400 }, (_, index) => calendar.weekdayOf(first + index)).filter(
          (each) => each !== undefined,
        );
        expect(weekdays).toEqual(
          weekdays.map((_, index) => (weekdays[0] + index) % calendar.weekdays.length),
        );
      }),
    );
  });
});

describe('the Gregorian calendar', () => {
  test("agrees with JavaScript's dates and weekdays for 200,000 years each way", () => {
    const unixDay = gregorian.parse('1970-01-01');
    fc.assert(
      fc.property(fc.integer({ min: -7e7, max: 7e7 }), (days) => {
        const date = new Date(days * 86_400_000);
        const expected = {
          year: date.getUTCFullYear(),
          month: date.getUTCMonth() + 1,
          day: date.getUTCDate(),
        };
        expect(gregorian.dateOf(unixDay + days)).toEqual(expected);
        expect(gregorian.weekdayOf(unixDay + days)).toBe((date.getUTCDay() + 6) % 7);
      }),
    );
  });

  test('has a new moon for eclipses of the sun, and a full one for eclipses of the moon', () => {
    const phase = (date) => gregorian.moonsAt(gregorian.parse(date) + 0.5)[0].phaseName;
    expect(['1919-05-29', '1999-08-11', '2024-04-08'].map(phase)).toEqual(['new', 'new', 'new']);
    expect(['2018-07-27', '2019-01-21'].map(phase)).toEqual(['full', 'full']);
  });

  test('keeps its seasons in place for a million years, and half a year apart across the equator', () => {
    for (const year of [-1_000_000, 1, 1492, 1_000_000]) {
      const day = gregorian.parse(`${year}-03-01`);
      expect(gregorian.seasonPhase(day + 0.5, 50)).toBeCloseTo(0.125, 2);
      expect(gregorian.seasonPhase(day + 0.5, -34)).toBeCloseTo(0.625, 2);
      expect([day - 1, day].map((each) => gregorian.seasonName(each, 50))).toEqual(['winter', 'spring']);
      expect([day - 1, day].map((each) => gregorian.seasonName(each, -34))).toEqual(['summer', 'autumn']);
    }
  });
});

describe('the built-in calendars', () => {
  test('have years of the right length', () => {
    const lengths = CALENDAR_IDS.map((id) =>
      [1491, 1492, 1500].map((year) => yearDays(resolveCalendar(id), year)),
    );
    expect(lengths.map(String)).toEqual([
      '365,366,365',
      '360,360,360',
      '360,360,360',
      '365,366,366',
      '365,366,366',
      '364,364,364',
      '336,336,336',
      '328,328,328',
    ]);
  });

  test('Harptos starts each month on First-day, and keeps its festivals outside the week', () => {
    expect(
      ['1 Hammer 1492', '1 Eleasis 1492', '30 Ches 1', 'Shieldmeet 1492'].map((date) =>
        weekday(harptos, date),
      ),
    ).toEqual(['First-day', 'First-day', 'Tenth-day', undefined]);
  });

  test("Exandria's 812 PD opens on a Conthsen, as its tools have it", () => {
    const exandria = resolveCalendar('exandria');
    expect(exandria.weekdayOf(exandria.parse('1 Horisal 812'))).toBe(3);
  });

  test("both of Greyhawk's moons are full at midsummer", () => {
    const greyhawk = resolveCalendar('greyhawk');
    expect(greyhawk.moonsAt(greyhawk.parse('4 Richfest 591') + 0.5).map((moon) => moon.phase)).toEqual([
      0.5, 0.5,
    ]);
  });
});

describe("a GM's own calendar", () => {
  const months = ['Thaw', 'Sun', 'Reap', 'Frost'].map((name) => ({ name, days: 90 }));

  test('can have a whole leap month, and a month that loses a day', () => {
    const calendar = resolveCalendar({
      months: [
        { name: 'Long', days: 30, leap: [{ every: 2, days: -1 }] },
        { name: 'Rare', days: 0, leap: [{ every: '3+1', days: 10 }] },
      ],
    });
    expect([1, 2, 3, 4].map((year) => yearDays(calendar, year))).toEqual([40, 29, 30, 39]);
    expect(() => calendar.parse('1 Rare 2')).toThrow('there is no Rare in 2');
  });

  test('can put a leap day outside the week in the middle of a month', () => {
    const leap = [{ every: 2, inWeek: false, afterDay: 2 }];
    const calendar = resolveCalendar({
      months: [{ name: 'Only', days: 4, leap }],
      weekdays: ['A', 'B', 'C', 'D'],
    });
    expect([1, 2, 3, 4, 5].map((day) => weekday(calendar, `2-1-${day}`))).toEqual([
      'A',
      'B',
      undefined,
      'C',
      'D',
    ]);
  });

  test('fixes its weekdays by a known day, by each year, or by a month', () => {
    expect(
      weekday(resolveCalendar({ months, knownDay: { date: '5 Sun 812', weekday: 'friday' } }), '6 Sun 812'),
    ).toBe('Saturday');
    expect(weekday(resolveCalendar({ months, weekRestarts: 'year' }), '1 Thaw 813')).toBe('Monday');
    expect(
      weekday(resolveCalendar({ months: [{ name: 'Odd', days: 9, startsOn: 'Sunday' }] }), '2 Odd 6'),
    ).toBe('Monday');
  });

  test('restarts a moon in the years that it is told to', () => {
    const calendar = resolveCalendar({
      months,
      moons: [{ name: 'Pale', periodDays: 29.3, newOn: '4-1-7', resetEvery: 4 }],
    });
    const phase = (date) => calendar.moonsAt(calendar.parse(date) + 0.5)[0].phase;
    expect(phase('800-1-7')).toBe(0);
    expect(phase('801-1-7')).toBeCloseTo((360 / 29.3) % 1);
  });

  test('finds midwinter from the names of its seasons, in its own hemisphere', () => {
    const seasons = [
      { name: 'The Dark', from: '1 Reap', like: 'winter' },
      { name: 'High Summer', from: '1 Thaw' },
    ];
    const calendar = resolveCalendar({ months, seasons, hemisphere: 'south' });
    const day = calendar.parse('1 Frost 700');
    expect(calendar.seasonPhase(day + 36, -30)).toBeCloseTo(0.1);
    expect([-30, 30].map((latitude) => calendar.seasonName(day, latitude))).toEqual([
      'The Dark',
      'High Summer',
    ]);
  });

  test('can have seasons that last for years', () => {
    const seasons = [
      { name: 'Summer', days: 1800 },
      { name: 'Winter', days: 1800 },
    ];
    const calendar = resolveCalendar({ months, seasons });
    expect([3, 8, 13].map((year) => calendar.seasonName(calendar.parse(`${year}-1-1`), 50))).toEqual([
      'Summer',
      'Winter',
      'Summer',
    ]);
    expect(calendar.seasonPhase(900, 50)).toBeCloseTo(0.5);
  });

  test('extends a built-in, and drops its dates if the months change', () => {
    expect(resolveCalendar({ extends: 'Harptos', hoursPerDay: 30 })).toMatchObject({
      era: 'DR',
      hoursPerDay: 30,
    });
    const changed = resolveCalendar({ extends: 'harptos', months });
    expect(changed.written(changed.firstDay)).toBe('1 Thaw 1492');
  });

  test.each([
    [{ extends: 'harptoss' }, 'extends: no calendar "harptoss". Did you mean "harptos"?'],
    [{ months: [] }, 'months: a year needs days'],
    [
      { months: [{ name: 'A', days: 3, leap: ['often'] }] },
      'months.0.leap.0: "often" is not a rule for years',
    ],
    [{ months: [{ name: 'A', days: 3, leap: ['997,991,983'] }] }, 'years to repeat'],
    [{ months: [{ name: 'A', days: 0, leap: [{ every: 2, days: -1 }] }] }, 'cannot lose more'],
    [{ moons: [{ name: 'Pale', periodDays: 0 }] }, 'moons.0.periodDays'],
    [{ seasons: [{ name: 'Wet', from: '31 June' }] }, 'seasons.0.from: there is no 31 June'],
    [{ seasons: [{ name: 'Wet' }] }, 'seasons.0: give every season'],
    [{ knownDay: { date: '1-1-1', weekday: 'Funday' } }, 'knownDay: no weekday "Funday"'],
  ])('names the place of a mistake in %j', (spec, message) => {
    expect(mistakeIn(spec)).toContain(message);
  });
});
