/** What `voyage` and `travel` share: one journey's log or track, or the odds of many. */
import type { Command } from 'commander';
import {
  type AnySpec,
  chooseListed,
  findListed,
  nowOf,
  type Section,
  travellerOf,
} from '../../campaign/travellers-roster.ts';
import { compassWords } from '../../core/compass.ts';
import { InputError } from '../../core/errors.ts';
import { momentOf, ticksPerDay } from '../../journey/clock.ts';
import { markOf, siteText } from '../../journey/itinerary.ts';
import { journeyOf } from '../../journey/journey.ts';
import { victualled } from '../../journey/land/party.ts';
import { nameOf } from '../../journey/logbook.ts';
import { checkRuns, departuresOf, finish, MOST_RUNS, oddsByMonth, oddsOf } from '../../journey/odds.ts';
import type { Traveller } from '../../journey/traveller.ts';
import { journeyJson, journeyTable, type Logkeeper, trackOf } from '../../report/journey/log.ts';
import { monthsTable, oddsTable } from '../../report/journey/odds.ts';
import type { Track } from '../../report/map/picture.ts';
import { measuresIn } from '../../report/measures.ts';
import { USUAL_SHIP } from '../../ship/presets.ts';
import { type SharedFlags, wholeFrom } from '../flags.ts';
import { formatOf, print, tell, write } from '../output.ts';
import { forFlag, openSession, type Session } from '../session.ts';
import { destinationOf, forSpecFlags, type SpecFlags, specOf, USUAL_HEADING_DEG } from './voyage-options.ts';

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

export const wantsChart = ({ svg, out = '' }: RunFlags): boolean => svg === true || /\.svg$/i.test(out);

export async function drawTrack(
  flags: SharedFlags,
  { world, units }: Session,
  track: Track,
  time: number,
): Promise<void> {
  const { chartSvg } = await import('../../report/map/chart.ts');
  await write(flags, chartSvg(world, { time, units, tracks: [track] }));
}

export function keeperOf(flags: SharedFlags, { world, units }: Session, atSea: boolean): Logkeeper {
  const { calendar, geography } = world;
  return { calendar, atSea, units, hexKm: geography.map?.hexKm, numericDates: formatOf(flags) === 'csv' };
}

/** The traveller that the flags describe: the campaign's own of that name, or else a new one. */
function setOut(flags: RunFlags, session: Session, section: Section, wanted: string | undefined) {
  const { campaign, world, site, day, units } = session;
  const { hoursPerDay } = world.calendar;
  const own =
    wanted === undefined
      ? undefined
      : (section === 'ships' ? findListed : chooseListed)(campaign, wanted, section);
  const usualHour =
    own && flags.date === undefined ? nowOf(campaign, world).hour : Math.floor(hoursPerDay / 4);
  const { hour = usualHour, from = flags.at } = flags;
  if (hour >= hoursPerDay)
    throw new InputError(`--hour: this calendar's hours run from 0 to ${hoursPerDay - 1}.`);
  const atSea = section === 'ships';
  const name = own?.name ?? (atSea ? (wanted ?? USUAL_SHIP) : 'the party');
  const base = own?.spec ?? { at: siteText(world, site), ...(atSea && { type: name, id: 'voyage' }) };
  const make = (spec: AnySpec) =>
    forSpecFlags(() => travellerOf(campaign, world, { section, name, spec }, { day, hour }), {
      at: 'from',
      type: 'ship',
    });
  const given = {
    ...base,
    ...specOf(flags),
    ...(from !== undefined && { at: from, reckoning: undefined }),
  };
  const start = make({ ...given, to: undefined, via: undefined }).state;
  const spec = { ...given, ...destinationOf(flags, world, start, atSea, units) };
  if (spec.order && ['heave-to', 'anchor', 'shelter', 'halt'].includes(spec.order))
    throw new InputError(
      `an order to ${spec.order} would never get there. Add --order ${atSea ? 'sail' : 'march'}.`,
    );
  const traveller = make(spec);
  const [origin, end] = [nameOf(markOf(world, spec.at)), nameOf(markOf(world, spec.to ?? spec.at))];
  const { distance, heading } = flags;
  const unit = measuresIn(units, atSea).distance.unit;
  const way =
    distance === undefined
      ? `${origin} to ${end}`
      : `${distance} ${unit} ${compassWords(heading ?? USUAL_HEADING_DEG)} from ${origin}`;
  return {
    name,
    traveller: atSea || own ? traveller : make(victualled(spec, traveller.route(), world)),
    title: `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${way}, leaving ${world.calendar.written(day)}`,
  };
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
  const bar = new SingleBar({ format: '{bar} {value} of {total} runs', clearOnComplete: true });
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
  const { name, traveller, title } = setOut(flags, session, section, wanted);
  if (flags.runs !== undefined || flags.byMonth) {
    if (wantsChart(flags) || flags.explain)
      throw new InputError('the odds have no one track or log. Leave out --runs to see one journey’s.');
    return printOdds(flags, session, traveller, title);
  }
  const { day, hour } = momentOf(calendar, traveller.state.tick);
  const journey = journeyOf(traveller, world, flags.explain);
  if (wantsChart(flags))
    return drawTrack(
      flags,
      session,
      trackOf(name, journey.track, journey.entries, calendar),
      traveller.state.tick / ticksPerDay(calendar),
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
