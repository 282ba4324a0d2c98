/** What `voyage` and `travel` share: one journey's log or track, or the odds of many. */
import type { Command } from 'commander';
import { chooseListed, findListed, nowOf } from '../../campaign/travellers/roster.ts';
import { compassWords } from '../../core/compass.ts';
import { InputError } from '../../core/errors.ts';
import { capital } from '../../core/text.ts';
import { ticksPerDay } from '../../journey/clock.ts';
import { markOf, siteText } from '../../journey/itinerary.ts';
import { journeyOf } from '../../journey/journey.ts';
import { nameOf } from '../../journey/logbook.ts';
import { checkRuns, departuresOf, finish, MOST_RUNS, oddsByMonth, oddsOf } from '../../journey/odds.ts';
import { type Outset, type Section, setOut } from '../../journey/set-out.ts';
import type { Traveller } from '../../journey/traveller.ts';
import { usualHourOf } from '../../journey/trips.ts';
import type { Site } from '../../map/site.ts';
import { journeyJson, journeyTable, type Logkeeper, trackOf } from '../../report/journey/log.ts';
import { monthsTable, oddsTable } from '../../report/journey/odds.ts';
import type { Track } from '../../report/map/picture.ts';
import { measuresIn } from '../../core/measures.ts';
import { USUAL_SHIP } from '../../ship/presets.ts';
import { fractionOfDay } from '../../storm/when.ts';
import { type SharedFlags, wholeFrom } from '../flags.ts';
import { formatOf, print, tell, wantsChart, write } from '../output/print.ts';
import { forFlag, openSession, type Session } from '../session.ts';
import { beyondOf, forSpecFlags, type SpecFlags, specOf } from './flags.ts';

export interface RunFlags extends SharedFlags, SpecFlags {
  readonly from?: string;
  readonly hour?: number;
  readonly runs?: number;
  readonly byMonth?: boolean;
  readonly explain?: boolean;
  readonly svg?: boolean;
}

const RUNS_A_MONTH = 200;

export const addRunOptions = (command: Command): Command =>
  command
    .option('--from <place|hex>', 'the start (home, or where they are)')
    .option('--hour <hour>', 'the hour of setting out (6)', wholeFrom(0, 1000))
    .option(
      '--runs <count>',
      'give the odds, from this many runs under other weather',
      wholeFrom(1, MOST_RUNS),
    )
    .option('--by-month', `give the odds for each month of departure too, from --runs (${RUNS_A_MONTH}) each`)
    .option('--explain', 'show the dice')
    .option('--svg', 'draw the track on the map, as also with --out FILE.svg');

export async function drawTrack(
  flags: SharedFlags,
  { world, units }: Session,
  track: Track,
  view: { time: number; players?: boolean; site?: Site },
): Promise<void> {
  const { chartSvg } = await import('../../report/map/chart.ts');
  await write(flags, chartSvg(world, { ...view, units, tracks: [track] }), 'svg');
}

export function keeperOf(flags: SharedFlags, { world, units }: Session, atSea: boolean): Logkeeper {
  const { calendar, geography } = world;
  return { calendar, atSea, units, hexKm: geography.map?.hexKm, numericDates: formatOf(flags) === 'csv' };
}

const STANDING_STILL = ['heave-to', 'anchor', 'shelter', 'halt'];

/** The traveller that the flags describe: the campaign's own of that name, or else a new one. */
function outsetOf(flags: RunFlags, session: Session, section: Section, wanted: string | undefined): Outset {
  const { campaign, world, site, day, units } = session;

  const atSea = section === 'ships';
  const own =
    wanted === undefined ? undefined : (atSea ? findListed : chooseListed)(campaign, wanted, section);
  const usualHour = own && flags.date === undefined ? nowOf(campaign, world).hour : usualHourOf(world);
  const { hour = usualHour, from = session.at } = flags;
  forFlag('--hour', () => fractionOfDay(hour, world.calendar));
  const name = own?.name ?? (atSea ? (wanted ?? USUAL_SHIP) : 'the party');
  const spec = {
    ...(own?.spec ?? { at: siteText(world, site), ...(atSea && { type: name, id: 'voyage' }) }),
    ...specOf(flags, world),
    ...(from !== undefined && { at: from, reckoning: undefined }),
  };
  if (spec.order && STANDING_STILL.includes(spec.order))
    throw new InputError(
      `an order to ${spec.order} would never get there. Add --order ${atSea ? 'sail' : 'march'}.`,
    );
  return { section, name, spec, when: { day, hour }, beyond: beyondOf(flags, units), isNew: !own };
}

function titleOf({ world, units }: Session, { section, name, spec, when, beyond }: Outset): string {
  const named = (text: string) => nameOf(markOf(world, text));
  const { unit } = measuresIn(units, section === 'ships').distance;
  const way = beyond
    ? `${beyond.distance} ${unit} ${compassWords(beyond.headingDeg)} from ${named(spec.at)}`
    : `${named(spec.at)} to ${named(spec.to ?? spec.at)}`;
  return `${capital(name)}: ${way}, leaving ${world.calendar.written(when.day)}`;
}

async function printOdds(
  flags: RunFlags,
  { world }: Session,
  traveller: Traveller,
  title: string,
): Promise<void> {
  const { runs = RUNS_A_MONTH, byMonth } = flags;
  const total = runs * (byMonth ? 1 + departuresOf(traveller, world).length : 1);
  forFlag('--runs', () => checkRuns(total));
  const { SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({ format: '{bar} {value} of {total} runs', barsize: 20, clearOnComplete: true });
  bar.start(total, 0);
  const run = () => bar.increment();
  try {
    const odds = finish(oddsOf(traveller, world, runs), run);
    const months = byMonth ? finish(oddsByMonth(traveller, world, runs), run) : undefined;
    bar.stop();
    const byMonths = months ? [monthsTable(months, traveller.atSea)] : [];
    const overall = oddsTable(title, odds, traveller.atSea);
    await print(flags, {
      json: {
        ...odds,
        byMonth: months?.map(({ day, ...month }) => ({ date: world.calendar.numeric(day), ...month })),
      },
      tables: months && formatOf(flags) === 'csv' ? byMonths : [overall, ...byMonths],
    });
    if (!months && formatOf(flags) === 'table') tell('For a table by month of departure, add --by-month.');
  } finally {
    bar.stop();
  }
}

export async function runJourney(
  flags: RunFlags,
  section: Section,
  wanted: string | undefined,
): Promise<void> {
  const session = await openSession(flags);
  const { world } = session;
  const { calendar } = world;
  const outset = outsetOf(flags, session, section, wanted);
  const { traveller } = forSpecFlags(() => setOut(session.campaign, world, outset), {
    at: 'from',
    type: 'ship',
    to: outset.beyond ? 'distance' : 'to',
  });
  const { name } = outset;
  const title = titleOf(session, outset);
  if (flags.runs !== undefined || flags.byMonth) {
    if (wantsChart(flags) || flags.explain)
      throw new InputError('the odds have no one track or log. Leave out --runs to see one journey’s.');
    return printOdds(flags, session, traveller, title);
  }
  const { day, hour } = outset.when;
  const journey = journeyOf(traveller, world, flags.explain);
  if (wantsChart(flags))
    return drawTrack(
      flags,
      session,
      trackOf({ name, atSea: traveller.atSea }, journey.track, journey.entries, calendar),
      {
        time: traveller.state.tick / ticksPerDay(calendar),
      },
    );
  await print(flags, {
    json: {
      name,
      date: calendar.numeric(day),
      hour,
      ...journeyJson(journey, calendar),
      end: { ...traveller.toSpec(), id: undefined, reckoning: undefined },
    },
    tables: [journeyTable(title, journey, keeperOf(flags, session, traveller.atSea))],
  });
}
