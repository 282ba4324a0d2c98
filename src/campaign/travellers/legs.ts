/** The legs played: a row for each day, or part of one, that a ship or party spent. A row is never rewritten. */
import * as z from 'zod/mini';
import type { Calendar } from '../../calendar/calendar.ts';
import { InputError, within } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';
import type { Point } from '../../core/plane.ts';
import { twoDigits } from '../../core/text.ts';
import { momentOf, tickOf, TICKS_PER_HOUR } from '../../journey/clock.ts';
import { type Entry, ENTRY_KINDS, type Logbook } from '../../journey/logbook.ts';
import { thinned } from '../../journey/point.ts';
import type { World } from '../../world/world.ts';
import type { Campaign } from '../campaign.ts';

const rowSchema = z.object({
  of: z.string(),
  /** Its entry in the campaign when the leg began. */
  was: z.record(z.string(), z.unknown()),
  /** The ids of the sites that it was in. A leg with none is a rest, in which nothing changed, until the next leg. */
  sites: z.optional(z.array(z.string())),
  track: z.optional(z.array(z.tuple([z.number(), z.number()]))),
  /** Each entry's hour, kind, place, words, position, and run. */
  log: z.optional(
    z.array(
      z.tuple([
        z.number(),
        z.enum(ENTRY_KINDS),
        z.string(),
        z.string(),
        z.number(),
        z.number(),
        z.optional(z.number()),
      ]),
    ),
  ),
});

export interface Leg extends z.infer<typeof rowSchema> {
  readonly tick: number;
  readonly row: string;
}

export const isRest = (leg: Leg): boolean => leg.sites === undefined;

/** `1492-05-01 06h {…}` */
export function legRow(calendar: Calendar, tick: number, leg: z.infer<typeof rowSchema>): string {
  const { day, hour } = momentOf(calendar, tick);
  return `${calendar.numeric(day)} ${twoDigits(hour)}h ${JSON.stringify(leg)}`;
}

/** What a row keeps of a logbook. */
export function logged({ calendar, geography }: World, { entries, track, sites }: Logbook) {
  return {
    sites: [...sites].map(({ id }) => id),
    track:
      track.length > 1
        ? thinned(track, geography.map).map(({ xKm, yKm }): [number, number] => [xKm, yKm])
        : undefined,
    log: entries.map(({ tick, kind, where, text, xKm, yKm, runKm }): NonNullable<Leg['log']>[number] => [
      momentOf(calendar, tick).hour,
      kind,
      where,
      text,
      round(xKm),
      round(yKm),
      ...((runKm === undefined ? [] : [round1(runKm)]) as [number?]),
    ]),
  };
}

function readRow(calendar: Calendar, row: string): Leg {
  const [, date = '', hour, json = ''] = /^\s*(\S+) ([\d.]+)h (.*)$/.exec(row) ?? [];
  try {
    const tick = tickOf(calendar, { day: calendar.parse(date), hour: Number(hour) });
    return { ...rowSchema.parse(JSON.parse(json)), tick, row };
  } catch {
    throw new InputError('this leg has been damaged, or is in another calendar. Delete its line.');
  }
}

const rowsOf = ({ legs = '' }: Campaign) => legs.split('\n');

const legIn = (calendar: Calendar, row: string, index: number) =>
  within(['legs', index], () => readRow(calendar, row));

/** Years of legs are slow to read, so `wanted` picks them by their text first. */
export function readLegs(
  campaign: Campaign,
  calendar: Calendar,
  wanted = (row: string) => row.trim() !== '',
): Leg[] {
  return rowsOf(campaign).flatMap((row, index) => (wanted(row) ? [legIn(calendar, row, index)] : []));
}

export function legsOn(campaign: Campaign, calendar: Calendar, day: number): Leg[] {
  const date = `${calendar.numeric(day)} `;
  return readLegs(campaign, calendar, (row) => row.startsWith(date));
}

const isOf = (id: string) => (row: string) => row.includes(`h {"of":${JSON.stringify(id)},`);

export function lastLeg(campaign: Campaign, calendar: Calendar, id: string): Leg | undefined {
  const rows = rowsOf(campaign);
  const index = rows.findLastIndex(isOf(id));
  return index < 0 ? undefined : legIn(calendar, at(rows, index), index);
}

export const legsText = (rows: readonly string[]): string => rows.map((row) => `${row}\n`).join('');

/** All that one ship or party has played. */
export function playedBy(
  campaign: Campaign,
  { calendar }: World,
  id: string,
): { entries: Entry[]; track: Point[] } {
  const legs = readLegs(campaign, calendar, isOf(id));
  return {
    entries: legs.flatMap(({ tick, log = [] }) => {
      const midnight = tick - momentOf(calendar, tick).hour * TICKS_PER_HOUR;
      return log.map(([hour, kind, where, text, xKm, yKm, runKm]) => ({
        tick: midnight + hour * TICKS_PER_HOUR,
        kind,
        where,
        text,
        xKm,
        yKm,
        runKm,
      }));
    }),
    track: legs.flatMap(({ track = [] }) => track.map(([xKm, yKm]) => ({ xKm, yKm }))),
  };
}
