import { monthsOver, yearOf } from '../../calendar/period.ts';
import { clipped } from '../../core/text.ts';
import type { Calendar } from '../../calendar/calendar.ts';
import { times } from '../../core/lists.ts';
import { markupLine } from '../escape.ts';

const [LEAST_COLUMNS, MOST_COLUMNS] = [5, 12];
const USUAL_COLUMNS = 10;
const [LEAST_BOXES, MOST_BOXES] = [28, 50];
/** More rows than this leave no room to write in. */
const MOST_ROWS = 6;

/** Boxes for any of the year's months: under the weekdays where a week fits across the page, or else numbered. */
export function blankMonth(calendar: Calendar, day: number, recorded: string): string {
  const { weekdays } = calendar;
  const months = monthsOver(calendar, yearOf(calendar, day));
  const lateBy = (firstDay: number) => calendar.weekdayOf(firstDay) ?? 0;
  const weeks = Math.max(
    ...months.map(({ firstDay, days }) => Math.ceil((lateBy(firstDay) + days) / weekdays.length)),
  );
  const inWeeks = weekdays.length >= LEAST_COLUMNS && weekdays.length <= MOST_COLUMNS && weeks <= MOST_ROWS;
  const boxes = Math.min(Math.max(LEAST_BOXES, ...months.map(({ days }) => days)), MOST_BOXES);
  const [columns, rows] = inWeeks
    ? [weekdays.length, weeks]
    : [USUAL_COLUMNS, Math.ceil(boxes / USUAL_COLUMNS)];
  const names = inWeeks
    ? weekdays.map((name) => `<i>${markupLine(clipped(name, Math.floor(120 / columns)))}</i>`)
    : [];
  const cells = times(columns * rows, (index) => `<p><span>${inWeeks ? '' : index + 1}</span></p>`);
  const layout = `grid-template:${inWeeks ? 'auto ' : ''}repeat(${rows},minmax(5mm,1fr))/repeat(${columns},1fr)`;
  return `<section class="blank"><h2>Month and year <span></span><i>Note each day’s ${recorded}.</i></h2>
<div style="${layout}">${names.join('')}${cells.join('')}</div></section>`;
}
