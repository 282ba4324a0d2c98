import * as z from 'zod/mini';
import { SEASONS } from '../../calendar/calendar.ts';
import { HEMISPHERES, MOST, WEEK_RESTARTS, type CalendarSpec } from '../../calendar/spec.ts';
import {
  choice,
  commaList,
  either,
  fields,
  flag,
  fromText,
  list,
  number,
  optional,
  required,
  text,
  whole,
} from './values.ts';

const yearRule = either([text, whole(1, MOST.leapCycleYears)]);

const leap = fields(() => ({
  every: required('Which years: 4, or 4+1 for the year after each of those, or "4, not 100, 400".', yearRule),
  days: optional(
    'The days gained, or lost if negative. 1 unless given.',
    whole(-MOST.monthDays, MOST.monthDays),
  ),
  inWeek: optional("Whether they have weekdays. As the month's other days unless given.", flag),
  afterDay: optional(
    'The day that they follow, if outside the week. 0 puts them first.',
    whole(0, MOST.monthDays),
  ),
}));

/** `Thaw 30` or `Thaw, 30`. */
function readMonth(typed: string) {
  const [, name, days] = /^(.*[^\s,])[\s,]+(\d+)$/.exec(typed) ?? [];
  return name === undefined ? { name: typed } : { name, days };
}

/** Takes `Thaw: 30` lines, with or without a dash before each. */
function readMonths(given: unknown): unknown {
  if (Array.isArray(given)) return given.flatMap(readMonths);
  if (typeof given !== 'object' || given === null) return given;
  const entries = Object.entries(given);
  return entries.some(([key]) => /^(name|days)$/i.test(key))
    ? given
    : entries.map(([name, days]: [string, unknown]) => ({ name, days }));
}

const month = fromText(
  readMonth,
  fields(() => ({
    name: required("The month's name.", text),
    days: required('Its days in a common year: 0 if only leap years have it.', whole(0, MOST.monthDays)),
    festival: optional('A festival block, which has no weekdays unless inWeek is true.', flag),
    inWeek: optional('Whether its days have weekdays.', flag),
    startsOn: optional('The weekday that it always starts on.', text),
    leap: optional(
      'The years in which it gains a day, such as 4; or rules with more to say.',
      list(either([yearRule, leap])),
    ),
  })),
);

const moon = fields(() => ({
  name: required("The moon's name.", text),
  periodDays: required('The days from one new moon to the next, such as 29.53.', number(0.01, 1e7)),
  newOn: optional('A date on which it was new.', text),
  fullOn: optional('A date on which it was full.', text),
  shiftDays: optional('Makes every phase this many days later.', number(-1e9, 1e9)),
  resetEvery: optional('The years in which it starts afresh from its date, such as 4.', yearRule),
}));

const season = fields(() => ({
  name: required("The season's name.", text),
  from: optional('The day that it starts, such as 1 March.', text),
  days: optional('Its length, for seasons that are measured and not dated.', number(0.01, 1e7)),
  like: optional('Which of the four it feels like, if its name does not say.', choice('season', SEASONS)),
}));

const ownCalendar = fields(() => ({
  extends: optional('A built-in calendar, which supplies every key left out.', text),
  name: optional("The calendar's name.", text),
  era: optional('What follows the year, such as DR.', text),
  months: optional(
    'The months and festival blocks in order, each as "Thaw 30" or with keys.',
    z.pipe(z.transform(readMonths), list(month, MOST.months)),
  ),
  weekdays: optional('The days of the week in order, or [] for no week.', commaList(text)),
  weekRestarts: optional(
    'Whether the week starts afresh each month or year.',
    choice('restart', WEEK_RESTARTS),
  ),
  knownDay: optional(
    'A date whose weekday is known. Otherwise year 1 starts on the first weekday.',
    fields(() => ({ date: required('The date.', text), weekday: required('Its weekday.', text) })),
  ),
  yearZero: optional('Whether there is a year 0. True unless given.', flag),
  hoursPerDay: optional('The hours in a day. 24 unless given.', whole(1, MOST.hoursPerDay)),
  start: optional('The date or year that a new campaign starts on.', text),
  moons: optional('The moons, which raise the tides.', list(moon, 100)),
  seasons: optional('The seasons, each with the day that it starts or with its length.', list(season, 100)),
  coldestDay: optional('The depth of winter, such as 15 January.', text),
  shortestDay: optional('The winter solstice, in place of coldestDay.', text),
  hemisphere: optional('Where those seasons hold. North unless given.', choice('hemisphere', HEMISPHERES)),
}));

export const calendarSchema = either([text, ownCalendar]) satisfies z.ZodMiniType<string | CalendarSpec>;
