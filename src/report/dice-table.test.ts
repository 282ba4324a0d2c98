import { expect, it } from 'vitest';
import { SEASONS } from '../calendar/calendar.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { TABLE_DICE } from '../weather/events/derive.ts';
import { diceTableOf, diceTableReport } from './dice-table.ts';

const tableOf = (climate, season, dice?) => diceTableOf(resolveClimate(climate), season, dice);
const eventsOf = (table) => table.rows.map((row) => row.event);

it("gives a Paris summer much the post's table", () => {
  const table = tableOf('paris', 'summer');
  expect(table.eventFrom).toBe(5);
  expect(eventsOf(table)).toEqual(['heat-wave', 'light-rain', 'heavy-rain', 'thunderstorm']);
  expect(table.wetPct).toBe(27.8);
});

it.each(['desert', 'temperate', 'jungle', 'arctic', 'bergen'])(
  'covers every roll, near the wet days of %s',
  (climate) => {
    for (const season of SEASONS) {
      for (const dice of TABLE_DICE) {
        const { rows, wetPct, climateWetPct } = tableOf(climate, season, dice);
        const rolls = rows.flatMap(({ from, to }) =>
          Array.from({ length: to - from + 1 }, (_, index) => from + index),
        );
        expect(rolls.join()).toBe(
          { d6: '1,2,3,4,5,6', d8: '1,2,3,4,5,6,7,8', '2d6': '2,3,4,5,6,7,8,9,10,11,12' }[dice],
        );
        expect(Math.abs(wetPct - climateWetPct)).toBeLessThan(dice === '2d6' ? 4 : 6);
      }
    }
  },
);

it('gives an arctic winter snow and cold, and no heat or thunder', () => {
  const table = tableOf('arctic', 'winter');
  expect(eventsOf(table)).toContain('cold-snap');
  expect(eventsOf(table)).not.toContain('thunderstorm');
  const report = diceTableReport(table, 'imperial');
  expect(report.rows.flat()).toContain('Light snow');
  expect(report.notes.join(' ')).toMatch(/°F.*Winter bars/);
});
