/** Simple Calendar, for Foundry VTT. Months and days count from 0, or from 1 in the exports of its first version. */
import type { MonthSpec, MoonSpec, YearRule } from '../../calendar/spec.ts';
import { yearCycle } from '../../calendar/year-rule.ts';
import { mod, round2, sum } from '../../core/maths.ts';
import { those, type ImportedCalendar, type ImportOptions } from '../imported.ts';
import type { Json } from '../json.ts';
import { Frame, seasonNamed } from './frame.ts';
import { GREGORIAN, hoursOf, monthOf, nameOf, readOneOf, termsOf, weekdaysOf, yearRule } from './parts.ts';

interface Leaps {
  readonly every: YearRule | undefined;
  readonly interval: number;
}

function leapsOf(leapYear: Json): Leaps {
  const rule = leapYear.get('rule').text();
  const custom = rule === 'custom' ? leapYear.get('customMod').whole(0) : 0;
  const terms = termsOf(
    rule === 'gregorian' ? GREGORIAN : `${custom}`,
    leapYear.get('startingYear').whole(0),
  );
  return { every: yearRule(terms), interval: custom || 4 };
}

const isInWeek = (month: Json) => !month.get('intercalary').flag() || month.get('intercalaryInclude').flag();

function leapDaysOf(month: Json): number {
  const days = month.get('numberOfDays').whole();
  return month.get('numberOfLeapYearDays').whole(days) - days;
}

function readMonth(month: Json, index: number, { every }: Leaps, weekdays: readonly string[]): MonthSpec {
  return monthOf(
    {
      name: nameOf(month, 'Month', index),
      days: month.get('numberOfDays').whole(),
      festival: month.get('intercalary').flag(),
      inWeek: isInWeek(month),
      startsOn: weekdays[month.get('startingWeekday').whole(0) - 1],
    },
    [{ every, days: leapDaysOf(month) }],
  );
}

/** A moon that resets also gains a share of a day in each year since. It keeps the current year's share. */
function readMoon(moon: Json, name: string, newDay: number, frame: Frame, leaps: Leaps): MoonSpec[] {
  const [periodDays, aheadDays] = [moon.get('cycleLength').number(), moon.get('cycleDayAdjust').number(0)];
  const [reset, years] = [
    moon.get('firstNewMoon', 'yearReset').text(),
    moon.get('firstNewMoon', 'yearX').whole(0),
  ];
  const { every, interval } =
    reset === 'leap-year'
      ? leaps
      : { every: reset === 'x-years' && years > 0 ? years : undefined, interval: years };
  if (every === undefined || periodDays <= 0) return frame.moon(name, periodDays, newDay - aheadDays);
  const share = mod(frame.calendar.dateOf(frame.today).year, interval) / interval;
  const shiftDays = round2(-aheadDays - share) || undefined;
  return [{ name, periodDays, newOn: frame.calendar.numeric(newDay), shiftDays, resetEvery: every }];
}

function readCalendar(calendar: Json, hasNotes: boolean): ImportedCalendar {
  const part = (name: string, plural = '') => calendar.get(name + plural).or(calendar.get(`${name}Settings`));
  const first = calendar.get('monthSettings').exists ? 1 : 0;
  const fromOne = (count: Json) => count.whole(first) - first + 1;
  const dateOf = (date: Json, usualYear: number) => ({
    year: date.get('year').whole(usualYear),
    month: fromOne(date.get('month')),
    day: fromOne(date.get('day')),
  });

  const [year, given] = [part('year'), part('month', 's').items()];
  const [leaps, weekdays] = [leapsOf(part('leapYear')), weekdaysOf(part('weekday', 's'))];
  const months = given.map((month, index) => readMonth(month, index, leaps, weekdays));
  const today = dateOf(calendar.get('currentDate'), year.get('numericRepresentation').whole(1));
  const frame = new Frame({ months, weekdays }, today);

  // Counting weekdays from year 0, the tool takes that year for a leap year, whatever the rule says.
  const yearZero = year.get('yearZero').whole(0);
  const miscounts = yearZero === 0 && leaps.every !== undefined && !yearCycle(leaps.every).picks(0);
  const extraDays = miscounts ? sum(given.filter(isInWeek).map(leapDaysOf)) : 0;

  const moons = part('moon', 's')
    .items()
    .flatMap((moon, index) =>
      readMoon(
        moon,
        nameOf(moon, 'Moon', index),
        frame.dayOf(dateOf(moon.get('firstNewMoon'), 0)),
        frame,
        leaps,
      ),
    );
  const seasons = part('season', 's')
    .items()
    .flatMap((season, index) =>
      frame.datedSeason(
        seasonNamed(nameOf(season, 'Season', index), season.get('icon').text()),
        fromOne(season.get('startingMonth')),
        fromOne(season.get('startingDay')),
      ),
    );

  return {
    calendar: {
      name: calendar.get('name').text() || undefined,
      era: year.get('postfix').text() || undefined,
      ...frame.spec(yearZero, year.get('firstWeekday').whole(0) + extraDays),
      hoursPerDay: hoursOf(part('time').get('hoursInDay')),
      moons,
      seasons,
    },
    notes: those({
      'In other years than this, a moon that resets can differ from Simple Calendar.': moons.some(
        ({ resetEvery }) => resetEvery,
      ),
      "Every month's days are numbered from 1.": given.some((month) =>
        month.get('numericRepresentationOffset').flag(),
      ),
    }),
    leftOut: those({
      notes: hasNotes,
      'the names of years': year.get('yearNames').count,
      "the seasons' sunrises and sunsets, which follow from latitude here": seasons.length,
      'seasons that start in a month that the year lacks': seasons.length < part('season', 's').count,
    }),
  };
}

export function readSimpleCalendar(file: Json, { calendar: wanted }: ImportOptions): ImportedCalendar {
  const calendars = file.get('exportVersion').exists
    ? file.get('calendars').items()
    : [file.get('calendar').or(file)];
  return readOneOf(calendars, { wanted, usual: 'default' }, (each) =>
    readCalendar(each, file.get('notes').count > 0),
  );
}
