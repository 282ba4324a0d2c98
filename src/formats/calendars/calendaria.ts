/** Calendaria, for Foundry VTT. Months and days count from 0, and its lists are objects keyed by id. */
import type { CalendarDate } from '../../calendar/calendar.ts';
import { resolveCalendar } from '../../calendar/resolve.ts';
import type { CalendarSpec, MonthSpec, MoonSpec, SeasonSpec, YearRule } from '../../calendar/spec.ts';
import { clamp, sum } from '../../core/maths.ts';
import { those, type ImportedCalendar } from '../imported.ts';
import type { Json } from '../json.ts';
import { Frame, seasonNamed } from './frame.ts';
import { GREGORIAN, hoursOf, monthOf, nameOf, termsOf, weekdaysOf, yearRule, type Leap } from './parts.ts';

/** `CALENDARIA.Season.LowSummer` is a key for translation, and ends in the English. */
function inWords(name: string): string {
  const [, last] = /^[A-Z\d]+\.(?:\w+\.)*?(\w+)(?:\.Name)?$/.exec(name) ?? [];
  return last?.replace(/(?<=[a-z])(?=[A-Z])/g, ' ') ?? name;
}

function leapRuleOf(file: Json): YearRule | undefined {
  const [config, plain] = [file.get('leapYearConfig'), file.get('years', 'leapYear')];
  const patterns = new Map([
    ['simple', config.get('interval').text()],
    ['gregorian', GREGORIAN],
    ['custom', config.get('pattern').text()],
  ]);
  const pattern = patterns.get(config.get('rule').text());
  return yearRule(
    pattern === undefined
      ? termsOf(plain.get('leapInterval').text(), plain.get('leapStart').whole(0))
      : termsOf(pattern, config.get('start').whole(0)),
  );
}

/** Older files have `day`, from 1, in place of `dayOfMonth`. */
function dateOf(date: Json, usualYear: number): CalendarDate {
  const day = date.get('dayOfMonth').whole(date.get('day').whole(1) - 1) + 1;
  return { year: date.get('year').whole(usualYear), month: date.get('month').whole(0) + 1, day };
}

/** A festival can take days of an ordinary month out of the week, every year or in leap years. */
function readMonth(month: Json, index: number, file: Json, weekdays: readonly string[]): MonthSpec {
  const every = leapRuleOf(file);
  const festival = month.get('type').text() === 'intercalary';
  let days = month.get('days').whole();
  let leapDays = month.get('leapDays').whole(days) - days;
  const outside = file
    .get('festivals')
    .items()
    .filter((each) => !festival && !each.get('countsForWeekday').flag(true))
    .filter((each) => each.get('month').whole(-1) - (each.get('dayOfMonth').exists ? 0 : 1) === index)
    .sort((a, b) => dateOf(a, 0).day - dateOf(b, 0).day);
  const leaps: Leap[] = [];
  for (const each of outside) {
    const afterDay = Math.max(0, dateOf(each, 0).day - 1 - sum(leaps.map((leap) => leap.days ?? 0)));
    const leapOnly = each.get('leapYearOnly').flag();
    const taken = clamp(each.get('duration').whole(1), 0, Math.max(0, leapOnly ? leapDays : days - 1));
    if (leapOnly) leapDays -= taken;
    else days -= taken;
    leaps.push({ every: leapOnly ? every : 1, days: taken, inWeek: false, afterDay });
  }
  const startsOn = weekdays[month.get('startingWeekday').whole(-1)];
  const name = inWords(nameOf(month, 'Month', index));
  return monthOf({ name, days, festival, startsOn }, [...leaps, { every, days: leapDays }]);
}

/** The moon is at the start of a chosen phase on its reference date, or on its anchor's if it has one. */
function readMoon(moon: Json, index: number, frame: Frame): MoonSpec[] {
  const periodDays = moon.get('cycleLength').number();
  const [anchor] = moon.get('anchorPhases').items();
  const phase = (anchor?.get('phaseIndex') ?? moon.get('referencePhase')).whole(0);
  const intoCycle = moon.get('phases').items()[phase]?.get('start').number(0) ?? 0;
  const date = anchor
    ? dateOf(anchor, frame.calendar.dateOf(frame.today).year)
    : dateOf(moon.get('referenceDate'), 1);
  const aheadDays = intoCycle * periodDays + (anchor ? 0 : moon.get('cycleDayAdjust').number(0));
  return frame.moon(inWords(nameOf(moon, 'Moon', index)), periodDays, frame.dayOf(date) - aheadDays);
}

function seasonsOf(all: Json, frame: Frame, yearZero: number, commonYear: number): SeasonSpec[] {
  const given = all.get('values').items();
  const named = (season: Json, index: number) =>
    seasonNamed(inWords(nameOf(season, 'Season', index)), season.get('seasonalType').text());
  if (all.get('type').text() === 'periodic') {
    const usualDays = Math.floor(frame.calendar.meanYearDays / given.length);
    return frame.measuredSeasons(
      given.map((season, index) => ({
        ...named(season, index),
        days: season.get('duration').number(usualDays),
      })),
      frame.firstDayOf(yearZero) + all.get('offset').number(0),
    );
  }
  return given.flatMap((season, index) => {
    // With no month, the day counts from the start of the year.
    const start = { month: season.get('monthStart').whole(0) + 1, day: season.get('dayStart').whole(0) + 1 };
    const { month, day } = frame.calendar.dateOf(frame.dayOf({ year: commonYear, ...start }));
    return frame.datedSeason(named(season, index), month, day);
  });
}

/** A solstice that was left as the tool set it can lie anywhere, so it counts only if the seasons bear it out. */
function withSolstice(spec: CalendarSpec, daylight: Json, commonYear: number): CalendarSpec {
  if (!daylight.get('enabled').flag() || !daylight.get('winterSolstice').exists) return spec;
  const { spanOfYear, seasonPhase, dateOf: dateOn } = resolveCalendar(spec);
  const solstice = spanOfYear(commonYear).firstDay + daylight.get('winterSolstice').whole(0);
  const inWinter = Math.abs(seasonPhase(solstice, 45) - 0.5) > 0.3;
  const { month, day } = dateOn(solstice);
  return inWinter || spec.seasons?.length === 0 ? { ...spec, shortestDay: `${month}-${day}` } : spec;
}

export function readCalendaria(file: Json): ImportedCalendar {
  const weekdays = weekdaysOf(file.get('days', 'values')).map(inWords);
  const given = file.get('months', 'values').items();
  const months = given.some((month) => month.get('days').whole() > 0)
    ? given.map((month, index) => readMonth(month, index, file, weekdays))
    : [
        monthOf({ name: 'Day', days: file.get('days', 'daysPerYear').whole() }, [
          { every: leapRuleOf(file) },
        ]),
      ];
  const yearZero = file.get('years', 'yearZero').whole(0);
  const now = file.get('currentDate').or(file.get('metadata', 'currentDate'));
  const frame = new Frame({ months, weekdays }, dateOf(now, yearZero));
  const commonYear = frame.calendar.spanOfYear(1).days <= frame.calendar.spanOfYear(2).days ? 1 : 2;
  const [moons, eras] = [file.get('moons').items(), file.get('eras').items()];
  const spec = {
    name: inWords(file.get('name').text()) || undefined,
    era: (eras.length === 1 && inWords(eras[0]?.get('abbreviation').text() ?? '')) || undefined,
    ...frame.spec(yearZero, file.get('years', 'firstWeekday').whole(0)),
    ...(file.get('years', 'resetWeekdays').flag() && { weekRestarts: 'month' as const, knownDay: undefined }),
    hoursPerDay: hoursOf(file.get('days', 'hoursPerDay')),
    moons: moons.flatMap((moon, index) => readMoon(moon, index, frame)),
    seasons: seasonsOf(file.get('seasons'), frame, yearZero, commonYear),
  };
  const isUneven = (moon: Json) =>
    moon.get('phaseMode').text() === 'randomized' || moon.get('anchorPhases').count > 1;

  return {
    calendar: withSolstice(spec, file.get('daylight'), commonYear),
    notes: those({
      'The file has no current date, so the date is the first day that Calendaria shows.': !now.exists,
      'A moon with random or anchored phases now waxes and wanes evenly.': moons.some(isUneven),
    }),
    leftOut: those({
      'the names of festivals within months': file.get('festivals').count,
      eras: eras.length > 1,
      cycles: file.get('cycles').count,
      "months' own weeks": given.some((month) => month.get('weekdays').count > 0),
      'climate zones': file.get('weather', 'zones').count,
    }),
  };
}
