/** donjon's fantasy calendar. Its tables are keyed by name, or by place where a name was left blank. */
import { at, times } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import { those, type ImportedCalendar } from '../imported.ts';
import type { Json } from '../json.ts';
import { Frame } from './frame.ts';
import { nameOf } from './parts.ts';

const MOST_NAMES = 1000;

/** A list of names can be shorter or longer than the count that is in use. */
const namesOf = (list: Json, count: Json, kind: string): string[] =>
  times(clamp(count.whole(list.count), 0, MOST_NAMES), (index) => nameOf(list.get(index), kind, index));

const entryOf = (table: Json, name: string, index: number): Json =>
  table
    .get(name)
    .or(table.get(index))
    .or(table.items()[index] ?? table.get(name));

export function readDonjon(file: Json): ImportedCalendar {
  const [yearDays, year, firstDay] = [
    file.get('year_len').whole(),
    file.get('year').whole(1),
    file.get('first_day').whole(0),
  ];
  const names = namesOf(file.get('months'), file.get('n_months'), 'Month');
  const months =
    names.length === 0
      ? [{ name: 'Day', days: yearDays }]
      : names.map((name, index) => ({ name, days: entryOf(file.get('month_len'), name, index).whole() }));
  const weekdays = namesOf(file.get('weekdays'), file.get('week_len'), 'Day');
  const frame = new Frame({ months, weekdays }, { year, month: 1, day: 1 });
  // The moons go by a count of days: the year times its length, plus `first_day`, plus the day of the year.
  const countedFrom = frame.today - (year * yearDays + firstDay + 1);
  const moons = namesOf(file.get('moons'), file.get('n_moons'), 'Moon').flatMap((name, index) => {
    const entry = (table: string) => entryOf(file.get(table), name, index);
    return frame.moon(name, entry('lunar_cyc').number(), countedFrom + entry('lunar_shf').number(0));
  });
  const monthDays = sum(months.map(({ days }) => days));

  return {
    calendar: { ...frame.spec(year, firstDay), moons },
    notes: [
      `The file gives the current year but no day, so the date is the first of ${at(months, 0).name}.`,
      ...those({
        [`Its year of ${yearDays} days disagrees with its months, which have ${monthDays}. The months were used.`]:
          monthDays !== yearDays,
      }),
    ],
    leftOut: those({ notes: file.get('notes').count, 'celestial events': file.get('events').flag() }),
  };
}
