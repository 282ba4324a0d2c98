/** One made-up calendar, as each tool would export it: Thaw 20, Feast 1 and Frost 19, with a leap day and a moon. */
const WEEK = ['Oak', 'Ash', 'Elm', 'Yew', 'Fir', 'Box', 'Bay'];
const weekdays = WEEK.map((name) => ({ name }));
const spans = [
  { name: 'Thaw', type: 'month', length: 20, interval: 1 },
  { name: 'Feast', type: 'intercalary', length: 1, interval: 1 },
  { name: 'Frost', type: 'month', length: '19', interval: 1 },
];

export const calendarFiles = () => ({
  'Fantasy-Calendar': {
    static_data: {
      year_data: {
        first_day: 3,
        overflow: true,
        global_week: WEEK,
        timespans: structuredClone(spans),
        leap_days: [{ timespan: 2, interval: '400,!100,4', offset: 0 }],
      },
      moons: [{ name: 'Pale', cycle: 8, shift: 3 }],
      seasons: {
        data: [
          { name: 'Warm', timespan: 0, day: 5 },
          { name: 'Cold', timespan: 2, day: 4 },
        ],
        global_settings: { periodic_seasons: false, preset_order: [1, 0] },
      },
    },
    dynamic_data: { year: 5, timespan: 2, day: 2 },
  },
  'Simple Calendar': {
    exportVersion: 2,
    calendars: [
      {
        currentDate: { year: 5, month: 2, day: 1 },
        leapYear: { rule: 'gregorian' },
        year: { yearZero: 1, firstWeekday: 2 },
        weekdays,
        months: [
          { name: 'Thaw', numberOfDays: 20, numberOfLeapYearDays: 20, startingWeekday: null },
          { name: 'Feast', numberOfDays: 1, numberOfLeapYearDays: 1, intercalary: true },
          { name: 'Frost', numberOfDays: 19, numberOfLeapYearDays: 20 },
        ],
        moons: [
          { name: 'Pale', cycleLength: 8, cycleDayAdjust: 1, firstNewMoon: { year: 1, month: 0, day: 4 } },
        ],
        seasons: [
          { name: 'Warm', startingMonth: 0, startingDay: 4 },
          { name: 'Cold', startingMonth: 2, startingDay: 3 },
        ],
      },
    ],
  },
  Calendarium: {
    static: {
      firstWeekDay: 2,
      overflow: true,
      weekdays,
      months: structuredClone(spans),
      leapDays: [
        { timespan: 2, interval: [{ interval: 400 }, { interval: 100, exclusive: true }, { interval: 4 }] },
      ],
      // Its count of days leaves out the five Feasts before the current date.
      moons: [{ name: 'Pale', cycle: 8, offset: -2 }],
    },
    seasonal: {
      type: 'Dated',
      seasons: [
        { name: 'Warm', month: 0, day: 5 },
        { name: 'Cold', month: 2, day: 4 },
      ],
    },
    current: { year: 5, month: 2, day: 2 },
  },
  'Seasons & Stars': {
    translations: { en: { label: 'Small' } },
    year: { epoch: 1, currentYear: 5, startDay: 2 },
    leapYear: { rule: 'gregorian', month: 'Frost' },
    weekdays,
    months: [
      { name: 'Thaw', days: 20 },
      { name: 'Frost', days: 19 },
    ],
    intercalary: [{ name: 'Feast', before: 'Frost', countsForWeekdays: false }],
    moons: [{ name: 'Pale', cycleLength: 8, firstNewMoon: { year: 1, month: 1, day: 4 } }],
    seasons: [
      { name: 'Warm', startMonth: 1, startDay: 5 },
      { name: 'Cold', startMonth: 2, startDay: 4 },
    ],
  },
  Calendaria: {
    years: { yearZero: 1, firstWeekday: 2 },
    leapYearConfig: { rule: 'gregorian' },
    currentDate: { year: 5, month: 2, dayOfMonth: 1 },
    days: { values: { ...weekdays } },
    months: {
      values: {
        a: { name: 'CALENDARIA.Month.Thaw', days: 20 },
        b: { name: 'Feast', days: 1, type: 'intercalary' },
        c: { name: 'Frost', days: 19, leapDays: 20 },
      },
    },
    moons: { a: { name: 'Pale', cycleLength: 8, referenceDate: { year: 1, month: 0, dayOfMonth: 3 } } },
    seasons: { values: { a: { name: 'Warm', dayStart: 4 }, b: { name: 'Cold', dayStart: 24 } } },
  },
});

export const DONJON = {
  year_len: 40,
  n_months: 2,
  months: ['Thaw'],
  month_len: { Thaw: 21, 1: 19 },
  week_len: 7,
  weekdays: WEEK,
  n_moons: 1,
  moons: ['Pale'],
  lunar_cyc: { Pale: 8 },
  lunar_shf: { Pale: 3 },
  year: 5,
  first_day: 2,
};
