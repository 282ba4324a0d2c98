import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resolveCalendar } from '../calendar/resolve.ts';
import { partsOfYear } from './seasonal.ts';

const BRIEF_RAINS = {
  months: [
    { name: 'Long', days: 200 },
    { name: 'Short', days: 40 },
  ],
  seasons: [
    { name: 'Dry', from: '2-9' },
    { name: 'Rains', from: '2-4' },
  ],
};

it.each([
  ['gregorian', 'winter', 'March'],
  ['harptos', 'winter', 'Midwinter'],
  [BRIEF_RAINS, 'Rains', 'Short'],
])('agrees with the calendar, in whatever order days are asked for (%#)', (spec, season, month) => {
  const calendar = resolveCalendar(spec);
  const monthName = (day) =>
    calendar.monthsOf(calendar.dateOf(day).year)[calendar.dateOf(day).month - 1].name;
  fc.assert(
    fc.property(
      fc.constantFrom(45, -45),
      fc.array(fc.integer({ min: -20, max: 40 }), { minLength: 60 }),
      (latitude, steps) => {
        const testOf = partsOfYear(calendar, latitude);
        const [inSeason, inMonth] = [testOf(season), testOf(month)];
        let day = -100;
        for (const step of steps) {
          day += step;
          expect(inSeason(day)).toBe(
            calendar.seasonName(day, latitude).toLowerCase() === season.toLowerCase(),
          );
          expect(inMonth(day)).toBe(monthName(day) === month);
        }
      },
    ),
    { numRuns: 30 },
  );
});
