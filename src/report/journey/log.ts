/** A ship's or a party's log, as a table, as JSON and as a track for the map. */
import type { Calendar } from '../../calendar/calendar.ts';
import { at } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import type { Point } from '../../core/plane.ts';
import { clock } from '../../core/text.ts';
import { KM_PER_NMI, type Units } from '../../core/units.ts';
import { momentOf } from '../../journey/clock.ts';
import type { Journey } from '../../journey/journey.ts';
import { type Entry, isStop } from '../../journey/logbook.ts';
import { stepPhrase } from '../forecast/phrases.ts';
import type { Track } from '../map/picture.ts';
import { counted, measuresIn } from '../../core/measures.ts';
import type { Cell, Table } from '../table.ts';

/** Whose log it is, and how it is to be shown. */
export interface Logkeeper {
  readonly calendar: Calendar;
  readonly atSea: boolean;
  readonly units: Units;
  /** On a map, a march is counted in hexes as well. */
  readonly hexKm?: number;
  /** For a spreadsheet. */
  readonly numericDates?: boolean;
}

const MOST_DATES_ON_TRACK = 16;

/** `4 Sep`, or the whole name of a month whose first letters are another's too. */
function shortDate(calendar: Calendar, day: number): string {
  const date = calendar.dateOf(day);
  const months = calendar.monthsOf(date.year);
  const { name, days } = at(months, date.month - 1);
  const short = /^\p{L}{3}(?=\p{L}{2})/u.exec(name)?.[0] ?? name;
  const shared = months.some((month) => month.name !== name && month.name.startsWith(short));
  return days === 1 ? name : `${date.day} ${shared ? name : short}`;
}

function durationWords(calendar: Calendar, hours: number): string {
  const days = Math.floor(round(hours) / calendar.hoursPerDay);
  const left = round(hours) - days * calendar.hoursPerDay;
  return [days > 0 && counted(days, 'day'), (left > 0 || days === 0) && counted(left, 'hour')]
    .filter(Boolean)
    .join(' ');
}

export function logTable(title: string, entries: readonly Entry[], keeper: Logkeeper): Table {
  const { calendar, atSea, units, hexKm, numericDates } = keeper;
  const { distance } = measuresIn(units, atSea);
  const inHexes = !atSea && hexKm !== undefined;
  const run = (km?: number): Cell[] => [
    km && distance.value(km),
    ...(inHexes ? [km && round1(km / hexKm)] : []),
  ];
  return {
    title,
    headings: ['Date', 'Hour', 'Where', distance.unit, ...(inHexes ? ['Hexes'] : []), 'Remarks'],
    rows: entries.flatMap(({ tick, where, runKm, text, steps = [] }) => {
      const { day, hour } = momentOf(calendar, tick);
      return [
        [
          numericDates ? calendar.numeric(day) : shortDate(calendar, day),
          clock(hour),
          where,
          ...run(runKm),
          text,
        ],
        ...steps.map((step) => ['', '', '', ...run(), `· ${stepPhrase(step)}`]),
      ];
    }),
  };
}

export function journeyTable(title: string, journey: Journey, keeper: Logkeeper): Table {
  const { calendar, atSea, units } = keeper;
  const { distance, speed } = measuresIn(units, atSea);
  const { outcome, hours, distanceKm, route } = journey;
  const ending = { arrived: 'Arrived', wrecked: 'Wrecked', 'gave-up': 'Gave up' }[outcome];
  const rate = atSea
    ? speed.text(distanceKm / hours)
    : hours > calendar.hoursPerDay && `${distance.text((distanceKm * calendar.hoursPerDay) / hours)} a day`;
  const usual = atSea ? 'In the season’s usual winds' : 'In fair weather';
  const usualDays = route.hours / calendar.hoursPerDay;
  // A party's day is spent half in camp.
  const hoursOnTheWay = Math.max(1, atSea ? route.hours : route.hours / 2);
  const usualTime =
    usualDays < 1 ? durationWords(calendar, hoursOnTheWay) : counted(round1(usualDays), 'day');
  return {
    ...logTable(title, journey.entries, keeper),
    notes: [
      `${ending} after ${durationWords(calendar, hours)}, having gone ${distance.text(distanceKm)}${rate ? `: ${rate}` : ''}.`,
      `${usual} it takes about ${usualTime}.`,
    ],
  };
}

const pointJson = ({ xKm, yKm }: Point): Point => ({ xKm, yKm });

export function logJson(entries: readonly Entry[], calendar: Calendar) {
  return entries.map((entry) => {
    const { tick, kind, where, text, runKm, steps } = entry;
    const { day, hour } = momentOf(calendar, tick);
    return {
      date: calendar.numeric(day),
      hour,
      kind,
      where,
      ...pointJson(entry),
      runKm: runKm && round1(runKm),
      text,
      steps,
    };
  });
}

export function journeyJson(
  { outcome, hours, distanceKm, entries, track, route }: Journey,
  calendar: Calendar,
) {
  return {
    outcome,
    hours,
    distanceNmi: round1(distanceKm / KM_PER_NMI),
    distanceKm: round1(distanceKm),
    log: logJson(entries, calendar),
    track,
    route: { hours: round(route.hours), points: route.points },
  };
}

/** Marked with the day of the month at each day's line, or at as many as there is room for, and with each mishap. */
export function trackOf(
  { name, atSea }: Pick<Track, 'name' | 'atSea'>,
  points: readonly Point[],
  entries: readonly Entry[],
  calendar: Calendar,
): Track {
  const days = entries.filter(({ kind }) => kind === 'day');
  const every = Math.ceil(days.length / MOST_DATES_ON_TRACK);
  const mishaps = entries.filter(
    (entry) => isStop(entry) && (entry.kind === 'storm' || entry.kind === 'damage'),
  );
  return {
    name,
    atSea,
    points,
    marks: [
      ...mishaps.map((entry) => ({ ...pointJson(entry), label: entry.kind })),
      ...days
        .filter((_, index) => index % every === 0)
        .map((entry) => ({
          ...pointJson(entry),
          label: String(calendar.dateOf(momentOf(calendar, entry.tick).day).day),
        })),
    ],
  };
}
