/** Shares months out among pages. A month has a page; festivals join their neighbour, and a long month runs on. */
import type { Days, MonthSpan } from '../../calendar/period.ts';
import { times } from '../../core/lists.ts';
import { sum } from '../../core/maths.ts';

/** The most rows that stay legible on Letter paper. */
const MOST_ROWS = 37;
/** When months share a page, each has a heading of about this many rows. */
const HEADING_ROWS = 0.6;
const LEAST_DAYS_FOR_A_PAGE = 10;

/** A month, or part of a long one. */
export interface Block extends Days {
  readonly month: MonthSpan;
}

/** One page's blocks. */
export type Leaf = readonly Block[];

export const rowsOn = (leaf: Leaf): number =>
  sum(leaf.map(({ days }) => days)) + (leaf.length > 1 ? leaf.length * HEADING_ROWS : 0);

/** Pages of about equal length, in whole weeks if they fit. */
function blocksOf(month: MonthSpan, weekDays: number): Block[] {
  const even = Math.ceil(month.days / Math.ceil(month.days / MOST_ROWS));
  const inWeeks = weekDays * Math.ceil(even / weekDays);
  const size = inWeeks <= MOST_ROWS ? inWeeks : even;
  return times(Math.ceil(month.days / size), (index) => ({
    month,
    firstDay: month.firstDay + index * size,
    days: Math.min(size, month.days - index * size),
  }));
}

const isGuest = ({ month }: Block): boolean => month.festival || month.days < LEAST_DAYS_FOR_A_PAGE;

export function leavesOf(months: readonly MonthSpan[], weekDays: number): Leaf[] {
  const leaves: Block[][] = [];
  for (const block of months.flatMap((month) => blocksOf(month, Math.max(weekDays, 1)))) {
    const last = leaves.at(-1);
    if (last && (isGuest(block) || last.every(isGuest)) && rowsOn([...last, block]) <= MOST_ROWS)
      last.push(block);
    else leaves.push([block]);
  }
  return leaves;
}

/** The block that a page is named for. */
export const hostOf = (leaf: Leaf): Block | undefined => leaf.find((block) => !isGuest(block));
