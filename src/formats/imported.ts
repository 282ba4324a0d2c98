/** What the readers of calendars and maps are asked, and what they give. */
import type { CalendarSpec } from '../calendar/spec.ts';
import type { MadeMap } from '../map/make/grids.ts';
import type { MapSpec } from '../map/spec.ts';

export const SIZE_SOURCES = ['scale', 'latitude'] as const;

export type HexSize = Pick<MapSpec, 'hexMiles' | 'hexNmi' | 'hexKm'>;

export interface ImportOptions extends HexSize {
  /** The name of the calendar to take, from a file that holds several. */
  readonly calendar?: string;
  /** Of the middle of a map that has no latitudes of its own. */
  readonly latitudeDeg?: number;
  /** Which of the two sets the size of an Azgaar map. */
  readonly sizeFrom?: (typeof SIZE_SOURCES)[number];
}

interface Account {
  /** Choices that were made for the GM, a sentence each. */
  readonly notes: readonly string[];
  /** What the file has that a campaign cannot hold, a phrase each. */
  readonly leftOut: readonly string[];
}

export interface ImportedCalendar extends Account {
  /** Its `start` is the tool's current date. */
  readonly calendar: CalendarSpec;
  /** The names of all the file's calendars, if it holds several. */
  readonly choices?: readonly string[];
}

export interface ImportedMap extends Account, MadeMap {
  /** The hexes that the file has, where the rest only fill out the rectangle. */
  readonly drawn?: readonly number[];
}

export type Imported = (ImportedCalendar | ImportedMap) & { readonly tool: string };

/** The keys of `remarks` whose conditions hold. */
export const those = (remarks: Readonly<Record<string, unknown>>): string[] =>
  Object.keys(remarks).filter((remark) => remarks[remark]);

/** `a, b and c` */
export const listed = (items: readonly string[]): string =>
  [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');

/** `a, b and 7 more` */
export const firstFew = (items: readonly string[], most = 3): string =>
  listed(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);

const LONGEST_NAME = 100;

/** Another tool's name for something, on one line. */
export function tidyName(name: string): string {
  const short = Array.from(name.slice(0, 2 * LONGEST_NAME)).slice(0, LONGEST_NAME);
  return short
    .join('')
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim();
}
