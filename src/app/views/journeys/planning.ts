/** A journey that has not begun: its route, its odds, and how it would go. */
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import {
  addTraveller,
  chooseListed,
  nowOf,
  rosterOf,
  setTraveller,
} from '../../../campaign/travellers/roster.ts';
import { within } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { round1, sum } from '../../../core/maths.ts';
import { kmBetween } from '../../../core/plane.ts';
import { siteText } from '../../../journey/itinerary.ts';
import { journeyOf } from '../../../journey/journey.ts';
import { departuresOf, finish, oddsByMonth, oddsOf } from '../../../journey/odds.ts';
import { setOut, type AnySpec, type Section } from '../../../journey/set-out.ts';
import { TERRAIN_KINDS, TERRAINS } from '../../../map/terrain.ts';
import { journeyTable, trackOf } from '../../../report/journey/log.ts';
import { bestMonth } from '../../../report/journey/odds.ts';
import { counted, measuresIn } from '../../../core/measures.ts';
import { allShips } from '../../../ship/presets.ts';
import type { Report } from '../../engine/job.ts';
import { keeperOf, linesOf } from './lines.ts';

const RUNS = 300;
const RUNS_A_MONTH = 100;

export interface Plan {
  readonly section: Section;
  /** One of the campaign's own, which `spec` is laid over. */
  readonly own?: string;
  /** For a new one. */
  readonly name: string;
  readonly spec: Partial<AnySpec>;
  /** In place of a destination, in the units that are shown. */
  readonly beyond?: { readonly distance: number; readonly headingDeg: number };
  /** Now, if left out. */
  readonly date?: string;
}

/** What a plan can be made of. The places nearest home come first. */
export function choices({ campaign, world }: OpenCampaign) {
  const { home, places, map } = world.geography;
  const sites = [...new Set([home, ...places])]
    .filter((site) => !map || site.hex !== undefined)
    .sort((a, b) => kmBetween(home, a) - kmBetween(home, b));
  return {
    places: sites.map((site) => ({
      id: siteText(world, site),
      name: site.id === 'home' ? 'Home' : site.name,
      port: site.port,
      charted: site.charted,
    })),
    types: allShips(campaign.shipTypes).map(({ name }) => name),
    terrains: TERRAIN_KINDS.filter((kind) => TERRAINS[kind].pace > 0),
    roster: rosterOf(campaign),
    today: world.calendar.written(world.today),
  };
}

export type Choices = ReturnType<typeof choices>;

function outsetOf({ campaign, world }: OpenCampaign, plan: Plan) {
  const { section, own, beyond } = plan;
  const name = own ?? plan.name;
  const day = within(['leaving'], () => world.dayNumber(plan.date));
  const when = day === world.today ? nowOf(campaign, world) : { day, hour: 0 };
  const kept = own && chooseListed(campaign, own, section).spec;
  const { spec, traveller } = setOut(campaign, world, {
    section,
    name,
    // Whoever gives a destination means them to go there.
    spec: { ...kept, ...plan.spec, order: undefined } as AnySpec,
    when,
    beyond: beyond && { ...beyond, units: campaign.units },
    isNew: !own,
  });
  return { name, spec, traveller, route: traveller.route(), when };
}

export function route(open: OpenCampaign, plan: Plan) {
  const { traveller, route: way, when } = outsetOf(open, plan);
  const { points, hours } = way;
  const { distance } = measuresIn(open.campaign.units, traveller.atSea);
  const km = sum(points.slice(1).map((point, index) => kmBetween(at(points, index), point)));
  return {
    points,
    distance: distance.text(km),
    time: counted(round1(hours / open.world.calendar.hoursPerDay), 'day'),
    leavesNow: when.day === open.world.today,
  };
}

function counter(total: number, report: Report): () => void {
  let done = 0;
  return () => {
    if (++done % 10 === 0) report(done / total);
  };
}

export const odds = (open: OpenCampaign, plan: Plan, report: Report) =>
  finish(oddsOf(outsetOf(open, plan).traveller, open.world, RUNS), counter(RUNS, report));

export function months(open: OpenCampaign, plan: Plan, report: Report) {
  const { world } = open;
  const { traveller } = outsetOf(open, plan);
  const total = RUNS_A_MONTH * departuresOf(traveller, world).length;
  const all = finish(oddsByMonth(traveller, world, RUNS_A_MONTH), counter(total, report));
  const best = bestMonth(all);
  return all.map((each) => ({ ...each, best: each === best }));
}

/** The journey under the campaign's own weather. Nothing is saved. */
export function passage(open: OpenCampaign, plan: Plan) {
  const { name, traveller } = outsetOf(open, plan);
  const { atSea } = traveller;
  const journey = journeyOf(traveller, open.world);
  return {
    ending: journeyTable(name, journey, keeperOf(open, atSea)).notes?.[0],
    lines: linesOf(open, journey.entries, atSea),
    track: trackOf({ name, atSea }, journey.track, journey.entries, open.world.calendar),
  };
}

export function launch(open: OpenCampaign, plan: Plan): string {
  const { name, spec } = outsetOf(open, { ...plan, date: undefined });
  return plan.own
    ? setTraveller(open, chooseListed(open.campaign, name, plan.section), spec)
    : addTraveller(open, plan.section, name, spec);
}
