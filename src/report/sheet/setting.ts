/** What every system's sheet is made from. */
import { middleOf, monthsOver, yearOf } from '../../calendar/period.ts';
import { clipped } from '../../core/text.ts';
import type { Calendar } from '../../calendar/calendar.ts';
import { times } from '../../core/lists.ts';
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import type { SystemContext } from '../../weather/system.ts';
import { markupLine } from '../escape.ts';

const [LEAST_MONTHS, MOST_MONTHS] = [8, 13];
const TWELFTHS = 12;
const MOST_LETTERS = 24;

export interface Setting {
  readonly context: SystemContext;
  readonly site: Site;
  /** A day in the year that the tables are for. */
  readonly day: number;
  readonly units: Units;
}

/** The upper part of one system's sheet. */
export interface Rules {
  readonly title: string;
  readonly credit: string;
  readonly html: string;
  /** What the GM writes down each day. */
  readonly recorded: string;
  /** The room that is left for effects. */
  readonly effectLetters: number;
}

/** A row of a table of the year, with the day in its middle. */
export interface PartOfYear {
  readonly name: string;
  readonly day: number;
}

/** The months, if there are about a dozen; or else twelfths of the year, by the dates that they start on. */
export function partsOf(calendar: Calendar, day: number): PartOfYear[] {
  const year = yearOf(calendar, day);
  const months = monthsOver(calendar, year).filter(({ festival }) => !festival);
  if (months.length >= LEAST_MONTHS && months.length <= MOST_MONTHS)
    return months.map((month) => ({ name: clipped(month.name, MOST_LETTERS), day: middleOf(month) }));
  const dayAt = (twelfths: number) => year.firstDay + Math.floor((twelfths * year.days) / TWELFTHS);
  return times(TWELFTHS, (twelfth) => ({
    name: clipped(`From ${calendar.written(dayAt(twelfth)).replace(/ \S+$/, '')}`, MOST_LETTERS),
    day: dayAt(twelfth + 0.5),
  }));
}

/** Numbered steps, each with a name. Those that do not apply are left out. */
export function stepsHtml(
  title: string,
  steps: readonly (readonly [name: string, text: string] | false)[],
): string {
  const items = steps
    .filter((step) => step !== false)
    .map(([name, text]) => `<li><b>${name}.</b> ${markupLine(text)}</li>`);
  return `<section><h2>${title}</h2><ol>${items.join('\n')}</ol></section>`;
}

/** Parts of a sheet side by side, with widths as a CSS grid takes them. */
export const across = (widths: string, ...parts: readonly string[]): string =>
  `<div class="across" style="grid-template-columns:${widths}">${parts.map((part) => `<div>${part}</div>`).join('')}</div>`;
