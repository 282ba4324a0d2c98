/** What several tools write in the same way. */
import type { LeapSpec, MonthSpec, YearRule } from '../../calendar/spec.ts';
import { InputError, quote } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { mod } from '../../core/maths.ts';
import { chooseName } from '../../core/names.ts';
import type { ImportedCalendar } from '../imported.ts';
import type { Json } from '../json.ts';

/** The years that leave `offset` when divided by `interval` are picked, or else struck out. */
export interface Term {
  readonly interval: number;
  readonly offset: number;
  readonly not?: boolean;
}

export const GREGORIAN = '400,!100,4';

/** Reads `400,!100,4`, in which `!` strikes years out and `+` ignores the offset. */
export const termsOf = (pattern: string, offset: number): Term[] =>
  pattern.split(',').map((word) => ({
    interval: Number(word.replace(/[!+]/g, '')),
    offset: word.includes('+') ? 0 : offset,
    not: word.includes('!'),
  }));

/** Undefined if the terms pick no year. */
export function yearRule(terms: readonly Term[]): YearRule | undefined {
  const sound = terms.filter(({ interval }) => interval >= 1).sort((a, b) => a.interval - b.interval);
  if (sound.every(({ not }) => not)) return undefined;
  const rule = sound
    .map(({ interval, offset, not }) => {
      const remainder = mod(offset, interval);
      return `${not ? 'not ' : ''}${interval}${remainder ? `+${remainder}` : ''}`;
    })
    .join(', ');
  return /^\d+$/.test(rule) ? Number(rule) : rule;
}

export type Leap = Omit<LeapSpec, 'every'> & { every: YearRule | undefined };

/** A month in its shortest spelling, without the leaps that add nothing. */
export function monthOf(month: Omit<MonthSpec, 'leap'>, leaps: readonly Leap[] = []): MonthSpec {
  const { festival = false, inWeek = !festival } = month;
  const leap = leaps.flatMap<YearRule | LeapSpec>(({ every, days = 1, ...place }) => {
    if (every === undefined || days === 0) return [];
    if ((place.inWeek ?? inWeek) !== inWeek) return [{ every, days, ...place }];
    return [days === 1 ? every : { every, days }];
  });
  return {
    ...month,
    festival: festival || undefined,
    inWeek: inWeek === festival ? inWeek : undefined,
    leap: leap.length > 0 ? leap : undefined,
  };
}

/** A month of Fantasy-Calendar or Calendarium, which may come only every so many years. */
export function timespanOf(span: Json, index: number, leaps: readonly Leap[]): MonthSpec {
  const month = { name: nameOf(span, 'Month', index), festival: span.get('type').text() === 'intercalary' };
  const [days, interval] = [span.get('length').whole(), span.get('interval').whole(1)];
  if (interval <= 1) return monthOf({ ...month, days }, leaps);
  const every = yearRule([{ interval, offset: span.get('offset').whole(0) }]);
  return monthOf({ ...month, days: 0 }, [{ every, days }, ...leaps]);
}

/** An item's name, the item itself if it is one, or else `Month 3`. */
export const nameOf = (item: Json, kind: string, index: number): string =>
  item
    .get('name')
    .or(item)
    .text(`${kind} ${index + 1}`);

export const weekdaysOf = (week: Json): string[] =>
  week.items().map((day, index) => nameOf(day, 'Day', index));

/** Undefined for the usual 24, or a clock that was never set. */
export function hoursOf(hours: Json): number | undefined {
  const count = hours.whole(24);
  return count === 24 || count < 1 ? undefined : count;
}

/** Reads the calendar that the GM names, or else the file's `usual` one. */
export function readOneOf(
  calendars: readonly Json[],
  { wanted, usual }: { wanted: string | undefined; usual: string },
  read: (calendar: Json) => ImportedCalendar,
): ImportedCalendar {
  if (calendars.length === 0) throw new InputError('this holds no calendar. Make one, then export it again.');
  if (calendars.length === 1) return read(at(calendars, 0));
  const choices = calendars.map((each, index) => nameOf(each, 'Calendar', index));
  const index =
    wanted === undefined
      ? Math.max(
          0,
          calendars.findIndex((each) => each.get('id').text() === usual),
        )
      : choices.indexOf(chooseName('calendar', wanted, choices));
  const imported = read(at(calendars, index));
  const others = choices.toSpliced(index, 1).map(quote).join(', ');
  return { ...imported, choices, leftOut: [...imported.leftOut, `the file's other calendars (${others})`] };
}
