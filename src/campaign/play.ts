/** Moving a campaign's today on and back, and what that does to its log. */
import { InputError } from '../core/errors.ts';
import { times } from '../core/lists.ts';
import type { Site } from '../map/site.ts';
import { lineToStorm, stormToLine } from '../storm/line.ts';
import { formsAt, identityOf, type Storm } from '../storm/storm.ts';
import type { Day } from '../world/day.ts';
import type { Played } from '../world/log-rows.ts';
import type { Rows } from '../world/log.ts';
import type { World } from '../world/world.ts';
import type { OpenCampaign } from './campaign.ts';
import { edit, Tail, type Change } from './edit.ts';
import { LIMITS } from './source.ts';

/** A day of one place takes about 400 bytes of the file. */
const MOST_ROWS = (LIMITS.megabytes * 1e6) / 640;

export type Stretch = { readonly days: number } | { readonly hours: number };

export interface Advanced {
  readonly text: string;
  /** What the ships and parties did. */
  readonly lines: readonly string[];
  /** Why play stopped early, if it did. */
  readonly stops: readonly string[];
  /** The commands that would answer those stops. */
  readonly hints: readonly string[];
}

export const playedOf = ({ shape, summary, ground, sea, effects }: Day): Played => ({
  ...shape,
  summary,
  ground,
  sea,
  effects,
});

export function withRows<T>(rows: Rows<T>, changes: ReadonlyMap<number, readonly T[]>): Change {
  const { kept, text } = rows.tailWith(changes);
  return [rows.path, kept > 0 ? new Tail(text, kept) : text || undefined];
}

const hasTravellers = ({ campaign }: OpenCampaign) => (campaign.ships ?? campaign.parties) !== undefined;

function logDays(world: World, visits: readonly { day: number; site: Site }[]): Change[] {
  const { log } = world.layers;
  const bySite = new Map<string, Map<number, Played[]>>();
  for (const { day, site } of visits.filter((visit) => !log.has(visit.site, visit.day))) {
    const days = bySite.get(site.id) ?? new Map<number, Played[]>();
    bySite.set(site.id, days.set(day, [playedOf(world.day(day, site))]));
  }
  return [...bySite].map(([siteId, days]) => withRows(log.daysAt(siteId), days));
}

const stormsChange = (lines: Iterable<string>): Change => [
  ['log', 'storms'],
  [...lines].map((line) => `${line}\n`).join('') || undefined,
];

const loggedLines = ({ campaign }: OpenCampaign): string[] =>
  (campaign.log?.storms ?? '').split('\n').filter((line) => line.trim() !== '');

/** Adds some storms to the log as far as a day. No track that is there gets shorter. */
function logStorms(open: OpenCampaign, storms: readonly Storm[], untilDay: number): Change {
  const byBirth = new Map(loggedLines(open).map((line) => [identityOf(lineToStorm(line)), line]));
  for (const storm of new Set(storms)) {
    const [line, known = ''] = [stormToLine(storm, untilDay), byBirth.get(identityOf(storm))];
    if (formsAt(storm) < untilDay && line.length > known.length) byBirth.set(identityOf(storm), line);
  }
  return stormsChange(byBirth.values());
}

function forgetStorms(open: OpenCampaign, fromDay: number): Change {
  const begun = loggedLines(open)
    .map(lineToStorm)
    .filter((storm) => formsAt(storm) < fromDay);
  return stormsChange(begun.map((storm) => stormToLine(storm, fromDay)));
}

const playedRows = ({ layers: { log } }: World) => log.siteIds.map((siteId) => log.daysAt(siteId));

/** A GM who has typed an earlier date for today has not said that the days since are to be forgotten. */
function checkNotSetBack(world: World): void {
  const last = playedRows(world).reduce((latest, rows) => Math.max(latest, rows.last), -Infinity);
  if (last < world.today) return;
  const [played, next] = [world.calendar.numeric(last), world.calendar.numeric(last + 1)];
  throw new InputError(
    `today has been set back, but the days up to ${played} are played. Set it to ${next}, and rewind from there.`,
    ['today'],
  );
}

function checkWithinPlay(world: World, day: number): void {
  const [first] = playedRows(world)
    .flatMap((rows) => rows.days)
    .sort((a, b) => a - b);
  if (first !== undefined && day < first)
    throw new InputError(
      `play began on ${world.calendar.written(first)}, and this would go back further. To forget it all, rewind by ${world.today - first}.`,
    );
}

/** Plays on to the start of a later day, or for some hours. It stops early, to the hour, if a ship or party needs orders. */
export async function advance(open: OpenCampaign, by: Stretch, { stops = true } = {}): Promise<Advanced> {
  const { campaign, world } = open;
  const { today, geography, calendar } = world;
  const from = { day: today, hour: campaign.hour ?? 0 };
  const hours = 'hours' in by ? from.hour + by.hours : Math.max(from.hour, by.days * calendar.hoursPerDay);
  const to = { day: today + Math.floor(hours / calendar.hoursPerDay), hour: hours % calendar.hoursPerDay };
  const travellers = Object.keys({ ...campaign.ships, ...campaign.parties }).length;
  if ((to.day - today) * (geography.followed.length + travellers) > MOST_ROWS)
    throw new InputError(
      `that would log over ${MOST_ROWS} days of places and travellers. To skip time without playing it, change "today" in the campaign.`,
    );
  // Ships cannot be taken back by a change of date, and would sail the same days twice.
  if (hasTravellers(open)) checkNotSetBack(world);
  const moved = hasTravellers(open)
    ? (await import('./travellers/move.ts')).moveTravellers(open, from, to, { stops })
    : { changes: [], reached: to, stops: [], hints: [], lines: [], visited: [] };
  const { day, hour } = moved.reached;
  const followed = geography.followed.flatMap((site) =>
    times(day - today, (index) => ({ day: today + index, site })),
  );
  const storms =
    day > today ? geography.followed.flatMap((site) => world.storms.between(site, today, day - 1)) : [];
  const text = edit(
    open.text,
    ...moved.changes,
    [['today'], calendar.numeric(day)],
    [['hour'], hour || undefined],
    ...logDays(world, [...followed, ...moved.visited]),
    ...(storms.length > 0 ? [logStorms(open, storms, day)] : []),
  );
  return { text, lines: moved.lines, stops: moved.stops, hints: moved.hints };
}

/** Takes today back to the start of an earlier day, and forgets all that was played since. Pins stay. */
export async function rewind(open: OpenCampaign, days: number): Promise<string> {
  const { world } = open;
  const { log } = world.layers;
  const day = world.dayNumber(world.today - days);
  checkNotSetBack(world);
  checkWithinPlay(world, day);
  const from = <T>(rows: Rows<T>, first: number) =>
    withRows(rows, new Map(rows.days.filter((each) => each >= first).map((each) => [each, []])));
  const cuts = [...playedRows(world).map((rows) => from(rows, day)), from(log.rolls, day + 1)];
  const text = hasTravellers(open)
    ? (await import('./travellers/move.ts')).rewindTravellers(open, day)
    : open.text;
  const emptied: Change[] = cuts.every(([, rows]) => rows === undefined)
    ? [[['log'], undefined]]
    : [...cuts, forgetStorms(open, day)];
  return edit(text, [['today'], world.calendar.numeric(day)], [['hour'], undefined], ...emptied);
}
