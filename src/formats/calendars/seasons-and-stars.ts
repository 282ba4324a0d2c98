/** Seasons & Stars, for Foundry VTT. Months and days count from 1, and festivals are a list of their own. */
import type { MonthSpec } from '../../calendar/spec.ts';
import { InputError, quote } from '../../core/errors.ts';
import { those, type ImportedCalendar } from '../imported.ts';
import type { Json } from '../json.ts';
import { Frame, seasonNamed } from './frame.ts';
import { GREGORIAN, hoursOf, monthOf, nameOf, termsOf, weekdaysOf, yearRule } from './parts.ts';

/** The months with the festivals among them, and the number that each of the tool's own months then has. */
function layYear(file: Json): { months: MonthSpec[]; numbers: number[] } {
  const leapYear = file.get('leapYear');
  const rule = leapYear.get('rule').text();
  const custom = termsOf(leapYear.get('interval').text(), leapYear.get('offset').whole(0));
  const every = yearRule(rule === 'gregorian' ? termsOf(GREGORIAN, 0) : rule === 'custom' ? custom : []);
  const festivals = file.get('intercalary').items();

  function festivalsAt(side: 'before' | 'after', name: string): MonthSpec[] {
    return festivals.flatMap((festival, index) => {
      if (festival.get(side).text() !== name) return [];
      const days = festival.get('days').whole(1) || 1;
      const inWeek = festival.get('countsForWeekdays').flag(true);
      const block = { name: nameOf(festival, 'Festival', index), days, festival: true, inWeek };
      return [
        festival.get('leapYearOnly').flag()
          ? monthOf({ ...block, days: 0 }, [{ every, days }])
          : monthOf(block),
      ];
    });
  }

  const months: MonthSpec[] = [];
  const numbers = file
    .get('months')
    .items()
    .map((month, index) => {
      const [name, days] = [nameOf(month, 'Month', index), month.get('days').whole()];
      const extraDays = leapYear.get('month').text() === name ? leapYear.get('extraDays').whole(1) : 0;
      // The tool leaves a month at least one day.
      const leap = { every, days: Math.max(extraDays, Math.min(0, 1 - days)) };
      const number = months.push(...festivalsAt('before', name), monthOf({ name, days }, [leap]));
      months.push(...festivalsAt('after', name));
      return number;
    });
  return { months, numbers };
}

export function readSeasonsAndStars(file: Json): ImportedCalendar {
  const base = file.get('baseCalendar');
  if (base.exists)
    throw new InputError(
      `this holds only changes to the calendar ${quote(base.text())}. Import that one's file.`,
    );
  const year = file.get('year');
  const { months, numbers } = layYear(file);
  const numberOf = (month: Json) => numbers[month.whole(1) - 1] ?? 0;
  const epoch = year.get('epoch').whole(0);
  const frame = new Frame(
    { months, weekdays: weekdaysOf(file.get('weekdays')) },
    { year: year.get('currentYear').whole(epoch), month: numbers[0] ?? 1, day: 1 },
  );
  const moons = file
    .get('moons')
    .items()
    .flatMap((moon, index) => {
      const date = moon.get('firstNewMoon');
      const month = numberOf(date.get('month'));
      const newDay = frame.dayOf({
        year: date.get('year').whole(epoch),
        month,
        day: date.get('day').whole(1),
      });
      return frame.moon(nameOf(moon, 'Moon', index), moon.get('cycleLength').number(), newDay);
    });
  const seasons = file
    .get('seasons')
    .items()
    .flatMap((season, index) =>
      frame.datedSeason(
        seasonNamed(nameOf(season, 'Season', index), season.get('icon').text()),
        numberOf(season.get('startMonth')),
        season.get('startDay').whole(1),
      ),
    );
  const translations = file.get('translations');
  const words = translations.get('en').or(translations.items()[0] ?? file);

  return {
    calendar: {
      name: words.get('label').text() || undefined,
      era: year.get('suffix').text() || undefined,
      ...frame.spec(epoch, year.get('startDay').whole(0)),
      hoursPerDay: hoursOf(file.get('time', 'hoursInDay')),
      moons,
      seasons,
    },
    notes: ['The file gives the current year but no day, so the date is the first of its first month.'],
    leftOut: those({
      events: file.get('events').count,
      variants: file.get('variants').count,
      'ways of writing dates': file.get('dateFormats').count,
      'the names of hours and weeks': file.get('canonicalHours').count + file.get('weeks').count,
      'seasons that start in a month that the year lacks': seasons.length < file.get('seasons').count,
      'festivals beside a month that the year lacks':
        months.length < numbers.length + file.get('intercalary').count,
    }),
  };
}
