import { middleOf, periodOf, refuseTooLong } from '../../calendar/period.ts';
import type { When, Where, World } from '../../world/world.ts';
import type { Readers } from '../account.ts';
import { bookOf } from './book.ts';
import { symbols } from './drawings.ts';
import { leavesOf } from './leaves.ts';
import { monthPage } from './month-page.ts';
import { htmlFile } from './paper.ts';
import { STYLE } from './style.ts';
import { tablesPage } from './tables-page.ts';
import { titlePage } from './title-page.ts';

export interface AlmanacOptions extends Readers {
  /** Home, if left out. */
  readonly site?: Where;
  /** A day in the period: today, if left out. */
  readonly day?: When;
  /** `year` (the default), `season` or `month`; or a year's number, or a month's or a season's name. */
  readonly period?: string;
}

const page = (kind: string, content: string) =>
  `<article class="page ${kind}"><div class="neatline"><div class="plate">\n${content}\n</div></div></article>`;

/** One HTML file to print: a chart of the year, a page a month, and tables. */
export function almanacHtml(world: World, options: AlmanacOptions = {}): string {
  const { calendar } = world;
  const site = world.site(options.site);
  const period = periodOf(calendar, site.latitudeDeg, world.dayNumber(options.day), options.period ?? 'year');
  refuseTooLong(period, 'Print a season or a month at a time.');
  const book = bookOf(world, site, period, options);
  return htmlFile(`${book.place}: an almanac for ${period.title}`, STYLE, [
    symbols(),
    page('title', titlePage(book, middleOf(period))),
    ...leavesOf(period.months, calendar.weekdays.length).map((leaf) => page('month', monthPage(book, leaf))),
    page('tables', tablesPage(book)),
  ]);
}
