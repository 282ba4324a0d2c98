/** Calendarium, for Obsidian: one calendar, or a vault's data.json. Months count from 0 and days from 1. */
import type { CalendarDate } from '../../calendar/calendar.ts';
import type { MonthSpec, SeasonSpec } from '../../calendar/spec.ts';
import { those, type ImportedCalendar, type ImportOptions } from '../imported.ts';
import type { Json } from '../json.ts';
import { Frame, seasonNamed } from './frame.ts';
import { nameOf, readOneOf, timespanOf, weekdaysOf, yearRule, type Leap } from './parts.ts';

/** An exclusive interval cancels the one before it. If it comes first, it is every year but those. */
function leapOf(leap: Json): Leap {
  const offset = leap.get('offset').whole(0);
  const terms = leap
    .get('interval')
    .items()
    .map((term) => ({ interval: term.get('interval').whole(0), offset, not: term.get('exclusive').flag() }))
    .sort((a, b) => a.interval - b.interval);
  const outside = leap.get('intercalary').flag() && { inWeek: false, afterDay: leap.get('after').whole(0) };
  return { every: yearRule(terms[0]?.not ? [{ interval: 1, offset }, ...terms] : terms), ...outside };
}

/** The tool numbers only the months that come in that year. */
function currentDate(current: Json, spans: readonly Json[]): CalendarDate {
  const year = current.get('year').whole(1);
  const coming = spans.flatMap((span, index) =>
    (year - span.get('offset').whole(0)) % (span.get('interval').whole(1) || 1) === 0 ? [index + 1] : [],
  );
  return { year, month: coming[current.get('month').whole(0)] ?? 1, day: current.get('day').whole(1) };
}

/** The year as the tool counts it for moons and seasons: without the days that are outside the week. */
const countedMonths = (months: readonly MonthSpec[]): MonthSpec[] =>
  months.map(({ name, days, festival, leap = [] }) =>
    festival
      ? { name, days: 0 }
      : { name, days, leap: leap.filter((each) => typeof each !== 'object' || each.inWeek !== false) },
  );

function seasonsOf(seasonal: Json, frame: Frame, countedFrom: number): SeasonSpec[] {
  const given = seasonal.get('seasons').items();
  const named = (season: Json, index: number) =>
    seasonNamed(nameOf(season, 'Season', index), season.get('kind').text());
  if (seasonal.get('type').text() === 'Dated')
    return given.flatMap((season, index) =>
      frame.datedSeason(named(season, index), season.get('month').whole(0) + 1, season.get('day').whole(1)),
    );
  const measured = given.map((season, index) => ({
    ...named(season, index),
    days: season.get('duration').number(0) + season.get('peak').number(0),
  }));
  return frame.measuredSeasons(measured, countedFrom + seasonal.get('offset').number(0));
}

function readCalendar(calendar: Json): ImportedCalendar {
  const data = calendar.get('static');
  const [spans, leaps] = [data.get('months').items(), data.get('leapDays').items()];
  const months = spans.map((span, index) =>
    timespanOf(span, index, leaps.filter((leap) => leap.get('timespan').whole(-1) === index).map(leapOf)),
  );
  const today = currentDate(calendar.get('current'), spans);
  const frame = new Frame({ months, weekdays: weekdaysOf(data.get('weekdays')) }, today);
  const countedFrom = frame.today - new Frame({ months: countedMonths(months), weekdays: [] }, today).today;
  const moons = data
    .get('moons')
    .items()
    .flatMap((moon, index) =>
      frame.moon(
        nameOf(moon, 'Moon', index),
        moon.get('cycle').number(),
        countedFrom + moon.get('offset').number(0),
      ),
    );
  const seasonal = calendar.get('seasonal').or(data.get('seasonal'));
  const seasons = seasonsOf(seasonal, frame, countedFrom);
  const eras = data.get('eras').items();

  return {
    calendar: {
      name: calendar.get('name').text() || undefined,
      ...(data.get('overflow').flag()
        ? frame.spec(1, data.get('firstWeekDay').whole(0) + data.get('offset').whole(0))
        : { ...frame.spec(1, 0), weekRestarts: 'month' }),
      moons,
      seasons,
    },
    notes: those({
      "Calendarium's moons and seasons stand still on festival days, and ours do not. They agree on the current date.":
        countedFrom !== 0 && (moons.length > 0 || seasons[0]?.days),
    }),
    leftOut: those({
      events: calendar.get('events').count,
      eras: eras.length,
      'years that an era cuts short': eras.some((era) => era.get('endsYear').flag()),
      'the names of years': data.get('useCustomYears').flag(),
      "months' own weeks": spans.some((span) => span.get('week').count > 0),
      'locations and their weather': calendar.get('locations', 'locations').count,
    }),
  };
}

export function readCalendarium(file: Json, { calendar: wanted }: ImportOptions): ImportedCalendar {
  const calendars = file.get('static').exists ? [file] : file.get('calendars').or(file).items();
  return readOneOf(calendars, { wanted, usual: file.get('defaultCalendar').text() }, readCalendar);
}
