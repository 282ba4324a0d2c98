/** What `ship` and `party` share: list, add, set, remove and log. */
import type { Command } from 'commander';
import type { Campaign, OpenCampaign } from '../../campaign/campaign.ts';
import { playedBy } from '../../campaign/travellers/legs.ts';
import {
  addTraveller,
  chooseListed,
  inPlay,
  type Listed,
  nowOf,
  ONE_OF,
  removeTraveller,
  rosterOf,
  setTraveller,
} from '../../campaign/travellers/roster.ts';
import { unplaced } from '../../core/errors.ts';
import { siteText } from '../../journey/itinerary.ts';
import { Party } from '../../journey/land/party.ts';
import { Vessel } from '../../journey/sea/vessel.ts';
import { type AnySpec, destinationBeyond, type Named, type Section } from '../../journey/set-out.ts';
import { logJson, logTable, trackOf } from '../../report/journey/log.ts';
import { fleetTable, partiesTable } from '../../report/journey/roster.ts';
import type { World } from '../../world/world.ts';
import { changeCampaign } from '../change.ts';
import { flagsOf, type SharedFlags } from '../flags.ts';
import { print, tell, wantsChart } from '../output/print.ts';
import { openSession, type Session } from '../session.ts';
import { beyondOf, type SpecFlags, specOf } from './flags.ts';
import { drawTrack, keeperOf } from './run.ts';

export async function printRoster(
  flags: SharedFlags,
  campaign: Campaign,
  world: World,
  roster: readonly Listed[],
): Promise<void> {
  const travellers = roster.map((each) => [each.name, inPlay(campaign, world, each)] as const);
  const fleet = travellers.flatMap(([name, each]) => (each instanceof Vessel ? [[name, each] as const] : []));
  const parties = travellers.flatMap(([name, each]) =>
    each instanceof Party ? [[name, each] as const] : [],
  );
  await print(flags, {
    json: travellers.map(([name, each]) => ({
      name,
      ...each.toSpec(),
      reckoning: undefined,
      xKm: each.state.xKm,
      yKm: each.state.yKm,
    })),
    tables: [fleetTable(fleet, world.calendar), partiesTable(parties, world.calendar)].filter(
      ({ rows }) => rows.length > 0,
    ),
  });
}

/** The changes that the flags make to `spec`. */
export function changesOf(flags: SharedFlags & SpecFlags, session: Session, named: Named): Partial<AnySpec> {
  const { campaign, world, site, units } = session;
  const changes = {
    ...(flags.at !== undefined && { at: siteText(world, site), reckoning: undefined }),
    ...specOf(flags, world),
  };
  const beyond = beyondOf(flags, units);
  if (!beyond) return changes;
  const spec = { ...named.spec, ...changes };
  return { ...changes, to: unplaced(() => destinationBeyond(campaign, world, { ...named, spec }, beyond)) };
}

/** Changes the campaign, and shows the named ship or party as it then stands. */
export async function changeAndShow(
  flags: SharedFlags,
  name: string,
  change: (session: Session & OpenCampaign) => string,
): Promise<void> {
  const { campaign, world } = await changeCampaign(flags, change);
  await printRoster(flags, campaign, world, [chooseListed(campaign, name)]);
}

async function printLog(
  flags: SharedFlags & { players?: boolean },
  section: Section,
  wanted: string,
): Promise<void> {
  const session = await openSession(flags);
  const { campaign, world } = session;
  const { calendar } = world;
  const listed = chooseListed(campaign, wanted, section);
  const { name, id } = listed;
  const { entries, track } = playedBy(campaign, world, id);
  const { day, hour } = nowOf(campaign, world);
  if (wantsChart(flags)) {
    const sight = flags.players ? { players: true, site: inPlay(campaign, world, listed).here() } : {};
    const time = day + hour / calendar.hoursPerDay;
    return drawTrack(
      flags,
      session,
      trackOf({ name, atSea: section === 'ships' }, track, entries, calendar),
      { time, ...sight },
    );
  }
  await print(flags, {
    json: { name, log: logJson(entries, calendar), track },
    tables: [logTable(`The log of ${name}`, entries, keeperOf(flags, session, section === 'ships'))],
  });
}

export function defineRoster(
  command: Command,
  section: Section,
  addOptions: (command: Command) => Command,
): void {
  const one = ONE_OF[section];
  const sub = (usage: string, help: string) =>
    command.command(usage, { isDefault: usage.startsWith('list') }).description(help);
  const flagsIn = (each: Command) => flagsOf<SpecFlags>(each);

  sub('list [name]', `the campaign’s ${section}, or one of them`).action(
    async (name: string | undefined, _, each: Command) => {
      const { campaign, world } = await openSession(flagsIn(each));
      const roster =
        name === undefined
          ? rosterOf(campaign).filter((listed) => listed.section === section)
          : [chooseListed(campaign, name, section)];
      if (roster.length === 0)
        tell(`The campaign has no ${section}. Add one with: weatherglass ${one} add NAME`);
      await printRoster(flagsIn(each), campaign, world, roster);
    },
  );
  addOptions(sub('add <name>', `put a ${one} in the campaign, at home or --at`)).action(
    (name: string, _, each: Command) =>
      changeAndShow(flagsIn(each), name, (session) => {
        const spec = { at: siteText(session.world, session.site) };
        return addTraveller(session, section, name, {
          ...spec,
          ...changesOf(flagsIn(each), session, { section, name, spec }),
        });
      }),
  );
  addOptions(sub('set <name>', `change a ${one}’s place (--at), damage, load, stores or orders`)).action(
    (name: string, _, each: Command) =>
      changeAndShow(flagsIn(each), name, (session) => {
        const listed = chooseListed(session.campaign, name, section);
        return setTraveller(session, listed, changesOf(flagsIn(each), session, listed));
      }),
  );
  sub('remove <name>', `take a ${one} out of the campaign`).action(async (name: string, _, each: Command) => {
    await changeCampaign(flagsIn(each), (session) =>
      removeTraveller(session, chooseListed(session.campaign, name, section)),
    );
    tell(`Removed ${name}.`);
  });
  sub('log <name>', 'the days played; with --out FILE.svg, the track on the map')
    .option('--players', 'on the map, only the weather that they can see')
    .action((name: string, _, each: Command) => printLog(flagsIn(each), section, name));
}
