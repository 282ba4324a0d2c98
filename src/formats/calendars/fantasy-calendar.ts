/** Fantasy-Calendar. Months count from 0 and days from 1. Its "epoch" counts days from the start of its first year. */
import type { CalendarSpec, SeasonSpec } from '../../calendar/spec.ts';
import { mod, round, sum } from '../../core/maths.ts';
import { those, type ImportedCalendar } from '../imported.ts';
import type { Json } from '../json.ts';
import { Frame, seasonNamed } from './frame.ts';
import { hoursOf, nameOf, termsOf, timespanOf, weekdaysOf, yearRule, type Leap } from './parts.ts';

/** What `preset_order` numbers, by how many seasons there are. */
const PRESETS: Partial<Record<number, string[]>> = {
  2: ['winter', 'summer'],
  4: ['winter', 'spring', 'summer', 'autumn'],
};

/** A leap day's interval counts the times that its month has come, which need not be every year. */
function leapOf(leap: Json, span: Json, firstYear: number): Leap {
  const [pattern, offset] = [leap.get('interval').text('1'), leap.get('offset').whole(0)];
  const terms = leap.get('cyclic_interval').flag()
    ? pattern.split(',').map((place) => ({ interval: offset, offset: Number(place) }))
    : termsOf(pattern, offset);
  const years = Math.max(1, span.get('interval').whole(1));
  const firstTime = firstYear + mod(span.get('offset').whole(0) - firstYear, years);
  const inYears = terms.map((term) => ({
    ...term,
    interval: term.interval * years,
    offset: firstTime + (term.offset - firstYear) * years,
  }));
  const outside = leap.get('intercalary').flag() && { inWeek: false, afterDay: leap.get('day').whole(0) };
  return { every: yearRule(inYears), ...outside };
}

function moonsOf(moons: Json, frame: Frame, epochDay: number) {
  return moons.items().flatMap((moon, index) => {
    const name = nameOf(moon, 'Moon', index);
    if (!moon.get('custom_phase').flag())
      return frame.moon(name, moon.get('cycle').number(), epochDay + moon.get('shift').number(0));
    // A list of phases, one a day, in which 0 is new.
    const phases = moon.get('custom_cycle').commaList();
    const newDays = phases.flatMap((phase, day) => (phase === 0 && phases.at(day - 1) !== 0 ? [day] : []));
    return frame.moon(name, phases.length / Math.max(1, newDays.length), epochDay + (newDays[0] ?? 0));
  });
}

function daylightOf(season: Json): number {
  const hourOf = (event: string) => season.get('time', event, 'hour').number(0);
  return hourOf('sunset') - hourOf('sunrise');
}

/** Its seasons start at the solstices and equinoxes, so the first day of winter is the shortest. */
function seasonsOf(all: Json, frame: Frame, epochDay: number): Pick<CalendarSpec, 'seasons' | 'shortestDay'> {
  const [given, settings] = [all.get('data').items(), all.get('global_settings')];
  const isDarkest = (season: Json) =>
    given.every((other) => other === season || daylightOf(other) > daylightOf(season));
  const named = given.map((season, index) => {
    const name = nameOf(season, 'Season', index);
    const preset = PRESETS[given.length]?.[settings.get('preset_order', index).whole(-1)];
    const kind = /winter|spring|summer|autumn|fall/i.exec(name)?.[0] ?? preset;
    return { season, spec: seasonNamed(name, kind ?? (isDarkest(season) ? 'winter' : '')) };
  });
  const isWinter = ({ name, like = name }: SeasonSpec | { name: string; like?: string }) =>
    /^winter$/i.test(like);

  if (!settings.get('periodic_seasons').flag(!given[0]?.get('timespan').exists)) {
    const seasons = named.flatMap(({ season, spec }) =>
      frame.datedSeason(spec, season.get('timespan').whole(0) + 1, season.get('day').whole(1)),
    );
    return { seasons, shortestDay: seasons.find(isWinter)?.from };
  }
  const seasons = frame.measuredSeasons(
    named.map(({ season, spec }) => ({
      ...spec,
      days: season.get('transition_length').number(0) + season.get('duration').number(0),
    })),
    epochDay + settings.get('season_offset').number(0),
  );
  const [winter, from] = [seasons.findIndex(isWinter), seasons[0]?.from];
  if (winter < 0 || from === undefined) return { seasons };
  const daysBefore = sum(seasons.slice(0, winter).map(({ days = 0 }) => days));
  return { seasons, shortestDay: frame.calendar.numeric(frame.calendar.parse(from) + round(daysBefore)) };
}

export function readFantasyCalendar(file: Json): ImportedCalendar {
  const [data, now] = [file.get('static_data'), file.get('dynamic_data')];
  const year = data.get('year_data');
  const [spans, leaps] = [year.get('timespans').items(), year.get('leap_days').items()];
  const firstYear = data.get('settings', 'year_zero_exists').flag() ? 0 : 1;
  const months = spans.map((span, index) => {
    const own = leaps.filter((leap) => leap.get('timespan').whole(-1) === index);
    return timespanOf(
      span,
      index,
      own.map((leap) => leapOf(leap, span, firstYear)),
    );
  });
  const frame = new Frame(
    { months, weekdays: weekdaysOf(year.get('global_week')), yearZero: firstYear === 0 ? undefined : false },
    { year: now.get('year').whole(1), month: now.get('timespan').whole(0) + 1, day: now.get('day').whole(1) },
  );

  const eras = data.get('eras').items();
  const anyEra = (setting: string) => eras.some((era) => era.get('settings', setting).flag());
  // Where an era cut a year short, the tool's own count of days keeps today's weekday and moons right.
  const fullCount = frame.today - frame.firstDayOf(firstYear);
  const lostDays = anyEra('ends_year') ? fullCount - now.get('epoch').whole(fullCount) : 0;
  const epochDay = frame.firstDayOf(firstYear) + lostDays;
  const overflows = year.get('overflow').flag();
  const anyLeap = (key: string) => leaps.some((leap) => leap.get(key).flag());
  const moons = data.get('moons');

  return {
    calendar: {
      name: file.get('name').text() || undefined,
      ...(overflows
        ? frame.spec(firstYear, year.get('first_day').whole(1) - 1 - lostDays)
        : { ...frame.spec(1, 0), weekRestarts: 'month' }),
      hoursPerDay: hoursOf(data.get('clock', 'hours')),
      moons: moonsOf(moons, frame, epochDay),
      ...seasonsOf(data.get('seasons'), frame, epochDay),
    },
    notes: those({
      'A moon with its own list of phases now waxes and wanes evenly.': moons
        .items()
        .some((moon) => moon.get('custom_phase').flag()),
      'Leap days with no number are numbered with the rest of their month.': anyLeap('not_numbered'),
    }),
    leftOut: those({
      events: file.get('events').count,
      eras: eras.length,
      'years that an era cuts short': anyEra('ends_year'),
      'years counted afresh in an era': anyEra('restart'),
      cycles: data.get('cycles', 'data').count,
      'locations and their weather': data.get('seasons', 'locations').count,
      "months' own weeks": spans.some((span) => span.get('week').count > 0),
      'weekdays that leap days add': anyLeap('adds_week_day'),
    }),
  };
}
