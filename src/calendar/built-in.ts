/** Dates here are in numbers, so that they still hold when a GM renames the months. */
import { at } from '../core/lists.ts';
import type { CalendarSpec, MonthSpec, YearRule } from './spec.ts';

const months = (days: number, names: string): MonthSpec[] => names.split(' ').map((name) => ({ name, days }));

const festival = (name: string): MonthSpec => ({ name, days: 1, festival: true });

const festivalWeek = (name: string): MonthSpec => ({ name, days: 7, festival: true, inWeek: true });

const unevenMonths = (lengths: readonly number[], names: string): MonthSpec[] =>
  names.split(' ').map((name, index) => ({ name, days: at(lengths, index) }));

const earthMonths = (leap: YearRule, names: string): MonthSpec[] =>
  unevenMonths([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31], names).map((month, index) =>
    index === 1 ? { ...month, leap: [leap] } : month,
  );

const seasonsFrom = (spring: string, summer: string, autumn: string, winter: string) =>
  Object.entries({ spring, summer, autumn, winter }).map(([name, from]) => ({ name, from }));

const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth'.split(
  ' ',
);

// prettier-ignore
export const MONTH_NAMES = [
  'January', 'February', 'March', 'April', 'May', 'June',
  'July', 'August', 'September', 'October', 'November', 'December',
] as const;
export type MonthName = (typeof MONTH_NAMES)[number];

export const SEVEN_DAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

// prettier-ignore
const EBERRON_MOON_DAYS = {
  Nymm: 28, Sypheros: 35, Therendor: 42, Rhaan: 49, Olarune: 56, Eyre: 63,
  Vult: 70, Zarantyr: 77, Aryth: 84, Dravago: 91, Lharvion: 98, Barrakas: 105,
};

export const BUILT_IN = {
  gregorian: {
    name: 'Gregorian',
    months: earthMonths('4, not 100, 400', MONTH_NAMES.join(' ')),
    weekdays: SEVEN_DAYS,
    start: '1492-3-1',
    // The mean new moon of Meeus, Astronomical Algorithms, 49.1.
    moons: [{ name: 'Moon', periodDays: 29.530588861, newOn: '2000-1-6', shiftDays: 0.098 }],
    seasons: seasonsFrom('3-1', '6-1', '9-1', '12-1'),
    coldestDay: '1-15',
  },
  'plain-360': {
    name: 'Plain 360-day year',
    months: ORDINALS.map((ordinal) => ({ name: `${ordinal}month`, days: 30 })),
    weekdays: ORDINALS.slice(0, 6).map((ordinal) => `${ordinal}day`),
    start: '1-3-1',
    moons: [{ name: 'Moon', periodDays: 30, newOn: '1-1-1' }],
    seasons: seasonsFrom('3-1', '6-1', '9-1', '12-1'),
  },
  alakran: {
    name: 'Alakran',
    months: months(
      30,
      'Nisannu Iyarru Simannu Dumuzu Abu Ululu Tashritu Arahsamnu Kislimu Tebetu Shabatu Addaru',
    ),
    weekdays: [],
    start: '1-1-1',
    moons: [{ name: 'Moon', periodDays: 30, newOn: '1-1-1' }],
    seasons: seasonsFrom('1-1', '4-1', '7-1', '10-1'),
  },
  harptos: {
    name: 'Harptos (unofficial)',
    era: 'DR',
    months: [
      ...months(30, 'Hammer'),
      festival('Midwinter'),
      ...months(30, 'Alturiak Ches Tarsakh'),
      festival('Greengrass'),
      ...months(30, 'Mirtul Kythorn Flamerule'),
      festival('Midsummer'),
      { name: 'Shieldmeet', days: 0, festival: true, leap: [4] },
      ...months(30, 'Eleasis Eleint'),
      festival('Highharvestide'),
      ...months(30, 'Marpenoth Uktar'),
      festival('Feast of the Moon'),
      ...months(30, 'Nightal'),
    ],
    weekdays: ORDINALS.slice(0, 10).map((ordinal) => `${ordinal}-day`),
    weekRestarts: 'month',
    start: '1492-4-1',
    moons: [{ name: 'Selûne', periodDays: 30.4375, fullOn: '1372-1-1', shiftDays: 0.5 }],
    shortestDay: '18-20',
  },
  golarion: {
    name: 'Golarion (unofficial)',
    era: 'AR',
    months: earthMonths(
      4,
      'Abadius Calistril Pharast Gozran Desnus Sarenith Erastus Arodus Rova Lamashan Neth Kuthona',
    ),
    weekdays: 'Moonday Toilday Wealday Oathday Fireday Starday Sunday'.split(' '),
    knownDay: { date: '4724-1-1', weekday: 'Moonday' },
    start: '4724-3-1',
    moons: [{ name: 'Somal', periodDays: 29.5, newOn: '4724-1-11' }],
    seasons: seasonsFrom('3-1', '6-1', '9-1', '12-1'),
    coldestDay: '1-15',
  },
  greyhawk: {
    name: 'Greyhawk (unofficial)',
    era: 'CY',
    months: [
      festivalWeek('Needfest'),
      ...months(28, 'Fireseek Readying Coldeven'),
      festivalWeek('Growfest'),
      ...months(28, 'Planting Flocktime Wealsun'),
      festivalWeek('Richfest'),
      ...months(28, 'Reaping Goodmonth Harvester'),
      festivalWeek('Brewfest'),
      ...months(28, "Patchwall Ready'reat Sunsebb"),
    ],
    weekdays: 'Starday Sunday Moonday Godsday Waterday Earthday Freeday'.split(' '),
    yearZero: false,
    start: '576-6-1',
    moons: [
      { name: 'Luna', periodDays: 28, fullOn: '576-9-4' },
      { name: 'Celene', periodDays: 91, fullOn: '576-9-4' },
    ],
    shortestDay: '1-4',
  },
  eberron: {
    name: 'Eberron (unofficial)',
    era: 'YK',
    months: months(
      28,
      'Zarantyr Olarune Therendor Eyre Dravago Nymm Lharvion Barrakas Rhaan Sypheros Aryth Vult',
    ),
    weekdays: 'Sul Mol Zol Wir Zor Far Sar'.split(' '),
    yearZero: false,
    start: '998-1-1',
    moons: Object.entries(EBERRON_MOON_DAYS).map(([name, periodDays]) => ({ name, periodDays })),
    seasons: seasonsFrom('3-1', '6-1', '9-1', '12-1'),
  },
  exandria: {
    name: 'Exandria (unofficial)',
    era: 'PD',
    months: unevenMonths(
      [29, 30, 30, 31, 28, 31, 32, 29, 27, 29, 32],
      "Horisal Misuthar Dualahei Thunsheer Unndilar Brussendar Sydenstar Fessuran Quen'pillar Cuersaar Duscar",
    ),
    weekdays: "Miresen Grissen Whelsen Conthsen Folsen Yulisen Da'leysen".split(' '),
    knownDay: { date: '836-1-1', weekday: 'Miresen' },
    start: '836-3-13',
    moons: [
      { name: 'Catha', periodDays: 33, newOn: '810-2-9' },
      { name: 'Ruidus', periodDays: 328, newOn: '810-3-22' },
    ],
    seasons: seasonsFrom('3-13', '5-26', '8-3', '11-2'),
    shortestDay: '11-2',
  },
} satisfies Record<string, CalendarSpec>;

export const CALENDAR_IDS = Object.keys(BUILT_IN) as (keyof typeof BUILT_IN)[];
