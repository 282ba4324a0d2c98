import { describe, expect, test } from 'vitest';
import { calendarFiles, DONJON } from '../../../test/support/calendar-files.ts';
import { resolveCalendar } from '../../calendar/resolve.ts';
import { times } from '../../core/lists.ts';
import { readImport } from '../recognise.ts';

async function read(file, options = {}) {
  const imported = await readImport(JSON.stringify(file), options);
  const calendar = resolveCalendar(imported.calendar);
  return {
    ...imported,
    ...calendar,
    lengths: (first, count) => times(count, (year) => calendar.spanOfYear(first + year).days),
    weekday: (date) => calendar.weekdays[calendar.weekdayOf(calendar.parse(date))],
    phase: (date) => calendar.moonsAt(calendar.parse(date) + 0.5)[0].phase,
    season: (date) => calendar.seasonName(calendar.parse(date), 45),
  };
}

describe.each(Object.entries(calendarFiles()))('%s', (tool, file) => {
  test('gives the months, leaps, weekdays, moon, seasons and date that the tool shows', async () => {
    const calendar = await read(file);
    expect(calendar.tool).toBe(tool);
    expect(calendar.monthsOf(4).map(({ name, days }) => `${name} ${days}`)).toEqual([
      'Thaw 20',
      'Feast 1',
      'Frost 20',
    ]);
    expect([3, 100, 400].map((year) => calendar.spanOfYear(year).days)).toEqual([40, 40, 41]);
    expect(['1-1-1', '1-2-1', '1-3-1', '5-1-1'].map(calendar.weekday)).toEqual([
      'Elm',
      undefined,
      'Ash',
      'Box',
    ]);
    expect(['1-1-4', '5-3-2', '5-3-6'].map(calendar.phase)).toEqual([0, 0.5, 0]);
    expect(['1-4', '1-5', '3-3', '3-4'].map(calendar.season)).toEqual(['Cold', 'Warm', 'Warm', 'Cold']);
    expect(calendar.numeric(calendar.firstDay)).toBe(tool === 'Seasons & Stars' ? '5-01-01' : '5-03-02');
  });
});

test("donjon's year opens on its first day, and a month with no name is numbered", async () => {
  const calendar = await read(DONJON);
  expect(calendar.monthsOf(5).map(({ name, days }) => `${name} ${days}`)).toEqual(['Thaw 21', 'Month 2 19']);
  expect([calendar.weekday('5-1-1'), calendar.phase('5-1-1')]).toEqual(['Elm', 0]);
});

test("Fantasy-Calendar's leap days count the times that their month comes", async () => {
  const file = calendarFiles()['Fantasy-Calendar'];
  Object.assign(file.static_data.year_data.timespans[2], { interval: 2, offset: 1 });
  file.static_data.year_data.leap_days[0].interval = '3';
  expect((await read(file)).lengths(1, 11)).toEqual([40, 21, 40, 21, 41, 21, 40, 21, 40, 21, 41]);
});

test("Fantasy-Calendar's winter starts on the shortest day", async () => {
  expect((await read(calendarFiles()['Fantasy-Calendar'])).calendar.shortestDay).toBe('3-4');
});

test('a Seasons & Stars leap year can be shorter, and the common year is still the usual one', async () => {
  const file = calendarFiles()['Seasons & Stars'];
  file.leapYear = { rule: 'custom', interval: 3, offset: 1, month: 'Thaw', extraDays: -2 };
  expect((await read(file)).lengths(1, 4)).toEqual([38, 40, 40, 38]);
});

test('a Calendaria festival takes a day of its month out of the week', async () => {
  const festivals = { a: { month: 0, dayOfMonth: 2, countsForWeekday: false } };
  const calendar = await read({ ...calendarFiles().Calendaria, festivals });
  expect(['1-1-2', '1-1-3', '1-1-4'].map(calendar.weekday)).toEqual(['Yew', undefined, 'Fir']);
  expect(calendar.lengths(1, 1)).toEqual([40]);
});

test('a vault gives its default calendar, or the one that is named', async () => {
  const calendars = ['North', 'South'].map((name) => ({ ...calendarFiles().Calendarium, name, id: name }));
  const vault = { calendars, defaultCalendar: 'South' };
  expect(await read(vault)).toMatchObject({ name: 'South', leftOut: [expect.stringContaining('"North"')] });
  expect((await read(vault, { calendar: 'north' })).name).toBe('North');
  await expect(read({ calendars: [] })).rejects.toThrow('holds no calendar');
});

test('a file of variants names the calendar to import in its place', async () => {
  await expect(read({ baseCalendar: 'gregorian', variants: {} })).rejects.toThrow(
    'changes to the calendar "gregorian"',
  );
});
