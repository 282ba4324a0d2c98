import { InputError, within } from '../core/errors.ts';
import { withoutGaps } from '../core/lists.ts';
import { chooseName } from '../core/names.ts';
import { BUILT_IN, CALENDAR_IDS, SEVEN_DAYS } from './built-in.ts';
import type { Calendar } from './calendar.ts';
import { createDates } from './dates.ts';
import { createMoon } from './moons.ts';
import { createDateReader } from './read-date.ts';
import { createSeasons } from './seasons.ts';
import { MOST, type CalendarSpec } from './spec.ts';
import { createWeek } from './week.ts';
import { createYears } from './years.ts';

const builtIn = (id: string): CalendarSpec => BUILT_IN[chooseName('calendar', id, CALENDAR_IDS)];

/** What a built-in hands down: everything but the keys that the GM's own would make nonsense of. */
function inherited(base: CalendarSpec, own: CalendarSpec): CalendarSpec {
  const lengths = (spec: CalendarSpec) => spec.months?.map((month) => month.days).join();
  const newYear = own.months !== undefined && lengths(own) !== lengths(base);
  const newWinter = [own.seasons, own.coldestDay, own.shortestDay].some((key) => key !== undefined);
  return {
    ...base,
    ...((newYear || own.weekdays) && { knownDay: undefined }),
    ...((newYear || newWinter) && { seasons: undefined, coldestDay: undefined, shortestDay: undefined }),
    ...(newYear && {
      start: base.start?.replace(/-.*/, ''),
      moons: base.moons?.map(({ name, periodDays }) => ({ name, periodDays })),
    }),
  };
}

/** A calendar with all that it takes from a built-in written out. */
export function completed(spec: string | CalendarSpec) {
  const whole = typeof spec === 'string' ? builtIn(spec) : extended(spec);
  return { ...whole, months: whole.months ?? [], weekdays: whole.weekdays ?? SEVEN_DAYS };
}

function extended(own: CalendarSpec): CalendarSpec {
  const id = own.extends ?? (own.months ? undefined : 'gregorian');
  if (id === undefined) return own;
  const base = within(['extends'], () => builtIn(id));
  return { ...inherited(base, own), ...withoutGaps(own) };
}

/** A built-in calendar by its id, or the GM's own. */
export function resolveCalendar(given: string | CalendarSpec = 'gregorian'): Calendar {
  const spec = completed(given);
  const { name = 'Calendar', era = '', weekdays, hoursPerDay = 24, start = '1' } = spec;
  if (!Number.isInteger(hoursPerDay) || hoursPerDay < 1 || hoursPerDay > MOST.hoursPerDay)
    throw new InputError(`a day cannot have ${hoursPerDay} hours. Give 1 to ${MOST.hoursPerDay}.`, [
      'hoursPerDay',
    ]);

  const years = within(['months'], () => createYears(spec.months));
  const dates = createDates(years, spec.yearZero ?? true);
  const read = createDateReader(dates, [...weekdays, era]);
  const firstDay = within(['start'], () =>
    /^-?\d+$/.test(start)
      ? dates.dayNear({ year: Number(start), month: 1, day: 1 })
      : dates.dayOf(read(start, 1)),
  );
  const parse = (text: string, nearDay = firstDay) => dates.dayOf(read(text, dates.dateOf(nearDay).year));
  // A year left out of the calendar's own dates is year 1, so that moving `start` moves no moon or weekday.
  const parseOwn = (text: string) => parse(text, 0);
  const moons = (spec.moons ?? []).map((moon, index) =>
    within(['moons', index], () => createMoon(moon, dates, parseOwn)),
  );

  return {
    name,
    era,
    hoursPerDay,
    meanYearDays: years.meanDays,
    weekdays,
    firstDay,
    monthsOf: (year) => dates.monthsOf(year).map(({ name, days, festival }) => ({ name, days, festival })),
    yearAfter: dates.yearAfter,
    spanOfYear: dates.spanOfYear,
    dateOf: dates.dateOf,
    dayOf: dates.dayOf,
    parse,
    numeric: dates.numeric,
    written: dates.written,
    weekdayOf: createWeek(spec, dates, parseOwn),
    moonsAt: (time) => moons.map((moon) => moon(time)),
    ...createSeasons(spec, dates, read),
  };
}
