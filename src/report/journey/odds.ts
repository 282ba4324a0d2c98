import type { MonthOdds, Odds } from '../../journey/odds.ts';
import { counted } from '../../core/measures.ts';
import type { Cell, Table } from '../table.ts';

const headings = (atSea: boolean) => [
  'Arrive %',
  'Quick',
  'Usual',
  'Slow',
  'Harmed %',
  ...(atSea ? ['Lost %'] : []),
  'Give up %',
];

function cells({ arrivedPct, days, damagedPct, wreckedPct, gaveUpPct }: Odds, atSea: boolean): Cell[] {
  const times = [days.p10, days.p50, days.p90].map((each) => each ?? undefined);
  return [arrivedPct, ...times, damagedPct, ...(atSea ? [wreckedPct] : []), gaveUpPct];
}

const KEY =
  'Times are in days. One arrival in ten is quicker than "Quick", and one in ten slower than "Slow".';

const source = (runs: number, each = '') =>
  `From ${counted(runs, 'run')}${each} under other draws of the weather, which tell nothing of the campaign’s.`;

export const oddsTable = (title: string, odds: Odds, atSea: boolean): Table => ({
  title,
  headings: headings(atSea),
  rows: [cells(odds, atSea)],
  notes: [KEY, source(odds.runs)],
});

/** The safest month and, of those within two points of it, the quickest. */
export function bestMonth(months: readonly MonthOdds[]): MonthOdds | undefined {
  const safestPct = Math.max(...months.map(({ arrivedPct }) => arrivedPct));
  return months
    .filter(({ arrivedPct }) => arrivedPct > 0 && arrivedPct >= safestPct - 2)
    .sort((a, b) => (a.days.p50 ?? 0) - (b.days.p50 ?? 0))[0];
}

export function monthsTable(months: readonly MonthOdds[], atSea: boolean): Table {
  const best = bestMonth(months);
  return {
    title: 'By month of departure',
    headings: ['Month', ...headings(atSea)],
    rows: months.map((odds) => [odds.month, ...cells(odds, atSea)]),
    notes: [`${best ? `The best month is ${best.month}. ` : ''}${source(months[0]?.runs ?? 0, ' a month')}`],
  };
}
