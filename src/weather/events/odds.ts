/** The exact odds of an event table. */
import type { Throw } from '../../core/dice.ts';
import { times } from '../../core/lists.ts';
import { sum } from '../../core/maths.ts';
import { rowAt } from './rule.ts';
import type { EventTable, WeatherEvent } from './tables.ts';

export type EventOdds = readonly (readonly [WeatherEvent, number])[];

/** The chance of each total, from the least. */
export function totalOdds({ count, sides }: Pick<Throw, 'count' | 'sides'>): number[] {
  if (count === 0) return [1];
  const fewer = totalOdds({ count: count - 1, sides });
  return times(
    fewer.length + sides - 1,
    (total) => sum(fewer.slice(Math.max(total - sides + 1, 0), total + 1)) / sides,
  );
}

function oddsOnADay(table: EventTable, eventFrom: number, add: number): EventOdds {
  return totalOdds(table.dice).flatMap((chance, index): EventOdds => {
    const row = rowAt(table, table.dice.count + index + add);
    return row ? [[row.event, (chance * (7 - eventFrom)) / 6 / (row.rarity?.sides ?? 1)]] : [];
  });
}

export const shareOf = (odds: EventOdds, test: (event: WeatherEvent) => boolean): number =>
  sum(odds.map(([event, share]) => (test(event) ? share : 0)));

export const isWet = (event: WeatherEvent | undefined): boolean => event?.rain !== undefined;

/** The share of days with each event in the long run. An event may be listed more than once. */
export function oddsOf(table: EventTable): EventOdds {
  const afterDry = oddsOnADay(table, table.eventFrom, 0);
  if (!table.afterRain) return afterDry;
  const afterRain = oddsOnADay(table, table.afterRain.eventFrom, table.afterRain.add);
  const starts = shareOf(afterDry, isWet);
  const wet = starts && starts / (starts + 1 - shareOf(afterRain, isWet));
  const weighted = (odds: EventOdds, weight: number): EventOdds =>
    odds.map(([event, share]) => [event, share * weight]);
  return [...weighted(afterDry, 1 - wet), ...weighted(afterRain, wet)];
}
