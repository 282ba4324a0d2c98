/** Moves the campaign's ships and parties on, and takes them back. */
import { momentOf, type Moment, tickOf, TICKS_PER_HOUR, ticksPerDay } from '../../journey/clock.ts';
import { isStop, type Logbook, openLogbook } from '../../journey/logbook.ts';
import type { AnySpec } from '../../journey/set-out.ts';
import type { Traveller } from '../../journey/traveller.ts';
import type { Site } from '../../map/site.ts';
import { siteStillThere } from '../../world/log.ts';
import type { World } from '../../world/world.ts';
import type { OpenCampaign } from '../campaign.ts';
import { type Change, edit, Tail } from '../edit.ts';
import { hintLine, type News, newsLine, stopLine, weatherHint } from './news.ts';
import { isRest, lastLeg, type Leg, legRow, legsOn, legsText, logged, readLegs } from './legs.ts';
import { changesTo, inPlay, type Listed, nowOf, rosterOf } from './roster.ts';

export interface Moved {
  readonly changes: readonly Change[];
  readonly reached: Moment;
  /** What happened, in order of time, and then what play stopped for, if it did. */
  readonly lines: readonly string[];
  readonly stops: readonly string[];
  /** The commands that would show the weather at each traveller's last stop, and answer it. */
  readonly hints: readonly string[];
  /** Wherever anyone was, on each day that is now over. */
  readonly visited: readonly { readonly day: number; readonly site: Site }[];
}

/** One traveller, and the leg that it is on. */
interface Mover {
  readonly listed: Listed;
  readonly traveller: Traveller;
  was: AnySpec;
  tick: number;
  log: Logbook;
  /** What its last row says, if that is a rest. */
  resting: string | undefined;
}

/** The same text for the same values, in any order of keys. */
const canon = (spec: object): string =>
  JSON.stringify(
    Object.entries(spec)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

const setOff = (traveller: Traveller) => ({
  tick: traveller.state.tick,
  log: openLogbook(traveller.trackStart()),
});

function moverOf(listed: Listed, traveller: Traveller, last: Leg | undefined): Mover {
  const resting = last && isRest(last) ? canon(last.was) : undefined;
  return { listed, traveller, was: listed.spec, ...setOff(traveller), resting };
}

/** Ends a mover's leg, and gives its row. A rest that goes on needs none. */
function endLeg(world: World, mover: Mover): string[] {
  const { listed, traveller, was, tick, log, resting } = mover;
  const now = traveller.toSpec();
  const rest = log.entries.length === 0 && canon(now) === canon(was) ? canon(now) : undefined;
  Object.assign(mover, { was: now, ...setOff(traveller), resting: rest });
  if (rest !== undefined && rest === resting) return [];
  const leg = { of: listed.id, was: { ...was }, ...(rest === undefined && logged(world, log)) };
  return [legRow(world.calendar, tick, leg)];
}

function hintsFor(call: News, { geography }: World): string[] {
  const site = siteStillThere(geography, call.where);
  return site && site !== geography.home ? [weatherHint(call), hintLine(call)] : [hintLine(call)];
}

/** Plays from the campaign's hour until `to`. Unless told not to, it stops at the end of an hour that calls for orders. */
export function moveTravellers(
  { campaign, world }: OpenCampaign,
  from: Moment,
  to: Moment,
  { stops }: { stops: boolean },
): Moved {
  const { calendar } = world;
  const movers = rosterOf(campaign).map((each) =>
    moverOf(each, inPlay(campaign, world, each, from), lastLeg(campaign, calendar, each.id)),
  );
  const rows: string[] = [];
  const visited = legsOn(campaign, calendar, from.day)
    .flatMap(({ sites = [] }) => sites.flatMap((id) => siteStillThere(world.geography, id) ?? []))
    .map((site) => ({ day: from.day, site }));
  const news: News[] = [];
  let calls: News[] = [];

  let tick = tickOf(calendar, from);
  const lastTick = tickOf(calendar, to);
  while (tick < lastTick && calls.length === 0) {
    const { day } = momentOf(calendar, tick++);
    for (const { listed, traveller, log } of movers) {
      const known = log.entries.length;
      traveller.step(world, log);
      for (const entry of log.entries.slice(known))
        news.push({ ...entry, name: listed.name, atSea: traveller.atSea });
    }
    if (stops && tick % TICKS_PER_HOUR === 0)
      calls = news.slice(news.findLastIndex((each) => each.tick < tick - TICKS_PER_HOUR) + 1).filter(isStop);
    if (tick % ticksPerDay(calendar) !== 0 && tick < lastTick && calls.length === 0) continue;
    for (const mover of movers) {
      for (const site of mover.log.sites) visited.push({ day, site });
      rows.push(...endLeg(world, mover));
    }
  }

  const reached = momentOf(calendar, tick);
  const changes = movers.flatMap(({ listed, was }) => changesTo(listed, was));
  return {
    changes: rows.length > 0 ? [...changes, [['legs'], new Tail(legsText(rows))]] : changes,
    reached,
    lines: news.map((each) => newsLine(each, calendar, campaign.units)),
    stops: calls.map(stopLine),
    hints: [...new Map(calls.map((call) => [call.name, call])).values()].flatMap((call) =>
      hintsFor(call, world),
    ),
    visited: visited.filter(({ day }) => day < reached.day),
  };
}

/** The leg that began with a traveller as it was at a tick. One that was added later goes back to its first. */
function legAt(legs: readonly Leg[], tick: number, now: number): Leg | undefined {
  const next = legs.find((leg) => leg.tick >= tick);
  const last = legs.findLast((leg) => leg.tick < tick);
  return next?.tick !== tick && last && isRest(last) && tick < now ? last : next;
}

/** Puts every ship and party back as it was at the start of a day, orders and all, and forgets the legs since. */
export function rewindTravellers({ text, campaign, world }: OpenCampaign, day: number): string {
  const { calendar } = world;
  const [tick, now] = [tickOf(calendar, { day, hour: 0 }), tickOf(calendar, nowOf(campaign, world))];
  const legs = readLegs(campaign, calendar);
  const roster = rosterOf(campaign);
  const legsOf = new Map(roster.map(({ id }): [string, Leg[]] => [id, []]));
  for (const leg of legs) legsOf.get(leg.of)?.push(leg);
  const changes = roster.flatMap((each) => {
    const leg = legAt(legsOf.get(each.id) ?? [], tick, now);
    return leg ? changesTo(each, { ...(leg.was as unknown as AnySpec), id: each.spec.id }) : [];
  });
  const kept = legs.filter((leg) => leg.tick < tick).map(({ row }) => row);
  return edit(text, ...changes, [['legs'], legsText(kept) || undefined]);
}
