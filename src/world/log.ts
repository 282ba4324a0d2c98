/** The played days of a campaign. A block is indexed when it is first needed, and a row is read when it is asked for. */
import type { Calendar } from '../calendar/calendar.ts';
import { InputError, within, type Path } from '../core/errors.ts';
import { at, once } from '../core/lists.ts';
import type { Geography } from '../map/geography.ts';
import type { Region, Site } from '../map/site.ts';
import { linesOf } from './log-lines.ts';
import { damaged, PLAYED, ROLLED, type Column, type Played, type Rolled } from './log-rows.ts';
import type { LogSpec } from './spec.ts';

const ZERO = '0'.charCodeAt(0);

/** The digits that start at `from`. `parseInt` would need the rest of the line cut out for it. */
function numberAt(line: string, from: number): number {
  let value = 0;
  for (let index = from; ; index++) {
    const digit = line.charCodeAt(index) - ZERO;
    if (!(digit >= 0 && digit <= 9)) return value;
    value = 10 * value + digit;
  }
}

/** Reads the dates of rows. Most rows have the month of the last, and then need no sums. */
function dateReader(calendar: Calendar): (line: string) => number | undefined {
  let last = { opening: '\n', dayBefore: 0, days: 0 };
  return (line) => {
    const date = line.startsWith(last.opening) ? numberAt(line, last.opening.length) : 0;
    if (date >= 1 && date <= last.days) return last.dayBefore + date;
    if (line.trim() === '') return undefined;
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
  readonly #lines: readonly string[];
  /** The day of each line. A blank line has none. */
  readonly #days: readonly (number | undefined)[];
  readonly #linesOn = once(() => {
    const linesOn = new Map<number, number[]>();
    this.#days.forEach((day, index) => {
      if (day !== undefined) linesOn.set(day, linesOn.get(day)?.concat(index) ?? [index]);
    });
    return linesOn;
  });
  readonly #column: Column<T>;
  readonly #calendar: Calendar;
  readonly path: Path;
  /** The latest day that has a row. Most questions are about days after it, and need no index. */
  readonly last: number;

  constructor(text: string, path: Path, column: Column<T>, calendar: Calendar) {
    const dayOf = dateReader(calendar);
    const days: (number | undefined)[] = [];
    this.#lines = linesOf(text);
    try {
      for (const line of this.#lines) days.push(dayOf(line));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, [...path, days.length]) : error;
    }
    this.#days = days;
    this.#column = column;
    this.#calendar = calendar;
    this.path = path;
    this.last = days.reduce<number>((latest, day = latest) => Math.max(latest, day), -Infinity);
  }

  get days(): number[] {
    return [...this.#linesOn().keys()];
  }

  has(day: number): boolean {
    return day <= this.last && this.#linesOn().has(day);
  }

  on(day: number): T[] {
    return (this.#linesOn().get(day) ?? []).map((index) =>
      within([...this.path, index], () => this.#read(at(this.#lines, index))),
    );
  }

  /** Replaces these days' rows. It gives how many lines stay at the top, and what then follows, in date order. */
  tailWith(changes: ReadonlyMap<number, readonly T[]>): { kept: number; text: string } {
    const earliest = [...changes.keys()].reduce((least, day) => Math.min(least, day), Infinity);
    const first = this.#days.findIndex((day) => day !== undefined && day >= earliest);
    const kept = first < 0 ? this.#days.findLastIndex((day) => day !== undefined) + 1 : first;
    const old = this.#days
      .slice(kept)
      .flatMap((day, index) =>
        day === undefined || changes.has(day) ? [] : { day, line: at(this.#lines, kept + index) },
      );
    const written = [...changes].flatMap(([day, rows]) =>
      rows.map((row) => ({
        day,
        line: `${this.#calendar.numeric(day)} ${JSON.stringify(this.#column.write(row))}`,
      })),
    );
    const lines = [...old, ...written].sort((a, b) => a.day - b.day).map(({ line }) => `${line}\n`);
    return { kept, text: lines.join('') };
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
  /** Rows are in date order, so a block's last one tells whether it is worth indexing. */
  readonly #endings = once(() =>
    [...this.#texts].map(([siteId, text]) => {
      const lines = linesOf(text);
      const row = lines.findLastIndex((line) => line.trim() !== '');
      const last = within(['log', 'days', siteId, row], () => dateReader(this.#calendar)(lines[row] ?? ''));
      return { siteId, last: last ?? -Infinity };
    }),
  );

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
    return this.#endings().some(({ siteId, last }) => day <= last && this.daysAt(siteId).has(day));
  }

  played(site: Site, day: number): Played | undefined {
    return this.has(site, day) ? this.daysAt(site.id).on(day).at(-1) : undefined;
  }

  rolled(region: Region, day: number): Rolled | undefined {
    if (!this.#anyRolls || !this.rolls.has(day)) return undefined;
    return this.rolls.on(day).findLast((row) => row.region === region.key && row.system === region.system);
  }
}
