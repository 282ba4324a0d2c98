/** The played days of a campaign. A block is indexed when it is first needed, and a row is read when it is asked for. */
import type { Calendar } from '../calendar/calendar.ts';
import { InputError, within, type Path } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Geography } from '../map/geography.ts';
import type { Region, Site } from '../map/site.ts';
import { damaged, PLAYED, ROLLED, type Column, type Played, type Rolled } from './log-rows.ts';
import type { LogSpec } from './spec.ts';

/** Reads the dates of rows. Most rows have the month of the last, and then need no sums. */
function dateReader(calendar: Calendar): (line: string) => number {
  let last = { opening: '\n', dayBefore: 0, days: 0 };
  return (line) => {
    const date = line.startsWith(last.opening) ? parseInt(line.slice(last.opening.length), 10) : 0;
    if (date >= 1 && date <= last.days) return last.dayBefore + date;
    const [, opening = '', ...parts] = /^((-?\d+)-(\d+)-)(\d+) +\[/.exec(line) ?? damaged();
    const [year = 0, month = 0, day = 0] = parts.map(Number);
    const found = calendar.dayOf({ year, month, day });
    last = { opening, dayBefore: found - day, days: at(calendar.monthsOf(year), month - 1).days };
    return found;
  };
}

/** The log outlives places that the GM has since removed. */
export function siteStillThere(geography: Geography, siteId: string): Site | undefined {
  try {
    return geography.site(siteId);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** One block of text, a dated row a line. */
export class Rows<T> {
  readonly #text: string;
  readonly #lines: readonly string[];
  readonly #linesOn = new Map<number, number[]>();
  readonly #column: Column<T>;
  readonly #calendar: Calendar;
  readonly path: Path;

  constructor(text: string, path: Path, column: Column<T>, calendar: Calendar) {
    this.#text = text;
    this.#lines = text.split('\n');
    this.#column = column;
    this.#calendar = calendar;
    this.path = path;
    const dayOf = dateReader(calendar);
    let index = 0;
    try {
      for (; index < this.#lines.length; index++) {
        const line = this.#lines[index] ?? '';
        if (line.trim() === '') continue;
        const day = dayOf(line);
        this.#linesOn.set(day, this.#linesOn.get(day)?.concat(index) ?? [index]);
      }
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, [...path, index]) : error;
    }
  }

  get days(): number[] {
    return [...this.#linesOn.keys()];
  }

  has(day: number): boolean {
    return this.#linesOn.has(day);
  }

  on(day: number): T[] {
    return (this.#linesOn.get(day) ?? []).map((index) =>
      within([...this.path, index], () => this.#read(at(this.#lines, index))),
    );
  }

  /** The block's text, in date order, with these days' rows replaced. Every other line stays as it is. */
  textWith(changes: ReadonlyMap<number, readonly T[]>): string {
    // Play adds days at the end, which leaves years of rows as they are.
    const last = this.days.reduce((latest, day) => Math.max(latest, day), -Infinity);
    const adds = this.#text.endsWith('\n') && [...changes.keys()].every((day) => day > last);
    const days = [...new Set([...(adds ? [] : this.days), ...changes.keys()])].sort((a, b) => a - b);
    const linesOf = (day: number) =>
      changes
        .get(day)
        ?.map((row) => `${this.#calendar.numeric(day)} ${JSON.stringify(this.#column.write(row))}`) ??
      (this.#linesOn.get(day) ?? []).map((index) => at(this.#lines, index));
    const lines = days.flatMap(linesOf).map((line) => `${line}\n`);
    return (adds ? this.#text : '') + lines.join('');
  }

  #read(line: string): T {
    try {
      return this.#column.read(JSON.parse(line.slice(line.indexOf('['))));
    } catch {
      return damaged();
    }
  }
}

export class Log {
  readonly rolls: Rows<Rolled>;
  readonly #texts: ReadonlyMap<string, string>;
  readonly #days = new Map<string, Rows<Played>>();
  readonly #calendar: Calendar;
  readonly #anyRolls: boolean;

  constructor({ days = {}, rolls = '' }: LogSpec, calendar: Calendar) {
    this.rolls = new Rows(rolls, ['log', 'rolls'], ROLLED, calendar);
    this.#anyRolls = rolls !== '';
    this.#texts = new Map(Object.entries(days));
    this.#calendar = calendar;
  }

  /** The ids of the sites that have played days. */
  get siteIds(): string[] {
    return [...this.#texts.keys()];
  }

  daysAt(siteId: string): Rows<Played> {
    const rows =
      this.#days.get(siteId) ??
      new Rows(this.#texts.get(siteId) ?? '', ['log', 'days', siteId], PLAYED, this.#calendar);
    this.#days.set(siteId, rows);
    return rows;
  }

  has(site: Site, day: number): boolean {
    return this.#texts.size > 0 && this.#texts.has(site.id) && this.daysAt(site.id).has(day);
  }

  /** Whether the day was played anywhere. */
  covers(day: number): boolean {
    return this.siteIds.some((siteId) => this.daysAt(siteId).has(day));
  }

  played(site: Site, day: number): Played | undefined {
    return this.has(site, day) ? this.daysAt(site.id).on(day).at(-1) : undefined;
  }

  rolled(region: Region, day: number): Rolled | undefined {
    if (!this.#anyRolls || !this.rolls.has(day)) return undefined;
    return this.rolls.on(day).findLast((row) => row.region === region.key && row.system === region.system);
  }
}
