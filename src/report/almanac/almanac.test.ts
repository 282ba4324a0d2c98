import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysOf, monthsOver, periodOf, yearOf } from '../../calendar/period.ts';
import { resolveCalendar } from '../../calendar/resolve.ts';
import { createWorld } from '../../world/world.ts';
import { almanacHtml } from './almanac.ts';
import { passes } from './book.ts';
import { leavesOf, rowsOn } from './leaves.ts';

const pagesOf = (html) => html.split('<article').slice(1);
const rowsOf = (html) => html.match(/<tr class="[^"]*"><td class="date">.*?<\/tr>/g);
const bergen = { seed: 'saltmarsh', climate: 'bergen', today: '1492-03-10' };

test('a year has a chart, a page a month with a line a day, and tables', () => {
  const world = createWorld(bergen);
  const html = almanacHtml(world);
  expect(pagesOf(html)).toHaveLength(14);
  const rows = rowsOf(html);
  expect(rows).toHaveLength(366);
  world.days('1492-01-01', 366).forEach((day, index) => {
    expect(rows[index]).toContain(`<b>${String(Number(day.highC.toFixed()) + 0).replace('-', '−')}</b>`);
    for (const { name } of day.effects) expect(rows[index]).toContain(name);
  });
  expect(html).not.toMatch(/NaN|undefined|Infinity|<script|<link|https?:/);
});

test('the players’ edition shows nothing of the seed or the pins beyond the outlook', () => {
  const pins = [
    { date: '1492-03-17', highC: 44, precipitationMm: 90 },
    { date: '1492-03-18', draw: 1 },
  ];
  const march = (spec, players) => almanacHtml(createWorld(spec), { players, period: 'month' });
  expect(march({ ...bergen, pins }, false)).toContain('<b>44</b>');
  expect(march({ ...bergen, pins }, true)).toBe(march(bergen, true));
  const nextYear = (seed) => almanacHtml(createWorld({ ...bergen, seed }), { players: true, period: '1493' });
  expect(nextYear('one')).toBe(nextYear('two'));
});

test('a placed storm shows in the players’ edition only as a blurred outlook, and never by name', () => {
  const march = (date, players) => {
    const storms = { placed: [{ name: 'Wrath', over: 'home', date }] };
    return almanacHtml(createWorld({ ...bergen, storms }), { players, period: 'month' });
  };
  expect(march('1492-03-15', false)).toContain('Wrath');
  expect(march('1492-03-15', true)).not.toContain('Wrath');
  expect(march('1492-03-29', true)).toBe(
    almanacHtml(createWorld(bergen), { players: true, period: 'month' }),
  );
});

test('the players’ edition has past days as they were, and then six of outlook', () => {
  const world = createWorld(bergen);
  const [gm, players] = [false, true].map((players) =>
    rowsOf(almanacHtml(world, { players, period: 'March' })),
  );
  const told = (row) => /class="told">(.*?)<\/td>/.exec(row)[1];
  expect(players.slice(0, 10).map(told)).toEqual(gm.slice(0, 10).map(told));
  expect(players.slice(10, 16).every((row) => told(row).startsWith('<em>Outlook'))).toBe(true);
  expect(players.slice(16).map(told).join('')).toBe('');
});

test('any calendar’s days are each on one page, in order, and no page is overfull', () => {
  const month = fc.record({
    days: fc.oneof(fc.nat(8), fc.integer({ min: 1, max: 130 })),
    festival: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(month, { maxLength: 20 }), fc.nat(40), (specs, weekDays) => {
      const months = [{ days: 30 }, ...specs].map((spec, index) => ({ ...spec, name: `M${index}` }));
      const calendar = resolveCalendar({ months });
      const year = yearOf(calendar, 0);
      const leaves = leavesOf(monthsOver(calendar, year), weekDays);
      expect(leaves.flat().flatMap(daysOf)).toEqual(daysOf(year));
      expect(Math.max(...leaves.map(rowsOn))).toBeLessThanOrEqual(37);
    }),
  );
});

test('festivals share the page of the month before them', () => {
  const pages = pagesOf(almanacHtml(createWorld({ calendar: 'harptos', today: '1492-01-01' })));
  expect(pages).toHaveLength(14);
  expect(pages[7]).toMatch(/Flamerule.*Midsummer.*Shieldmeet/s);
});

test('a period is a kind, a year, a month or the next of a season, in either hemisphere', () => {
  const calendar = resolveCalendar();
  const named = (wanted, latitudeDeg = 50) =>
    periodOf(calendar, latitudeDeg, calendar.parse('1492-04-10'), wanted);
  const titles = ['year', 'season', 'month', '1500', 'june', 'winter', 'fall'].map(
    (wanted) => named(wanted).title,
  );
  expect(titles).toEqual([
    '1492',
    'Spring 1492',
    'April 1492',
    '1500',
    'June 1492',
    'Winter 1492–1493',
    'Autumn 1492',
  ]);
  expect(named('winter', -34).months.map(({ name }) => name)).toEqual(['June', 'July', 'August']);
  expect(() => named('Jnue')).toThrow('Did you mean "June"?');
  expect(() => named('99999999999')).toThrow('no year');
});

test('a moon is full on just one day of each cycle, even at midnight', () => {
  for (const periodDays of [11, 18, 28, 60]) {
    const calendar = resolveCalendar({
      months: [{ name: 'A', days: 30 }],
      moons: [{ name: 'M', periodDays }],
    });
    const days = daysOf({ firstDay: 0, days: 20 * periodDays });
    expect(days.filter((day) => passes(calendar.moonsAt(day + 0.5)[0], 0.5))).toHaveLength(20);
  }
});

test('a year too long to print is refused, with the mend', () => {
  const world = createWorld({ calendar: { months: [{ name: 'Age', days: 90_000 }] } });
  expect(() => almanacHtml(world)).toThrow(/90000 days.*limit is 5000/);
});
