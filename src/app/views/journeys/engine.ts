import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { savedAs } from '../../../campaign/saving.ts';
import { playedBy } from '../../../campaign/travellers/legs.ts';
import { ordered } from '../../../campaign/travellers/orders.ts';
import {
  chooseListed,
  findListed,
  nowOf,
  removeTraveller,
  rosterOf,
  setTraveller,
  type Listed,
} from '../../../campaign/travellers/roster.ts';
import { InputError, quote } from '../../../core/errors.ts';
import { round1 } from '../../../core/maths.ts';
import { tickOf, TICKS_PER_HOUR } from '../../../journey/clock.ts';
import { isStop } from '../../../journey/logbook.ts';
import { Vessel } from '../../../journey/sea/vessel.ts';
import { DOING_WORDS } from '../../../journey/sea/words.ts';
import { travellerOf, type AnySpec } from '../../../journey/set-out.ts';
import type { Traveller } from '../../../journey/traveller.ts';
import { trackOf } from '../../../report/journey/log.ts';
import { shapeAt, type KeysShape } from '../../form/shape.ts';
import { campaignShape } from '../../form/shapes.ts';
import { forForm } from '../../engine/refusal.ts';
import { linesOf } from './lines.ts';

export { choices, launch, months, odds, passage, route } from './planning.ts';

const now = ({ campaign, world }: OpenCampaign, listed: Listed) =>
  travellerOf(campaign, world, listed, nowOf(campaign, world));

/** What in the last hour of play calls for orders. */
export function calls({ campaign, world }: OpenCampaign) {
  const until = tickOf(world.calendar, nowOf(campaign, world));
  return rosterOf(campaign).flatMap(({ id, name }) =>
    playedBy(campaign, world, id)
      .entries.filter((entry) => entry.tick >= until - TICKS_PER_HOUR && entry.tick <= until && isStop(entry))
      .map(({ text }) => ({ name, text })),
  );
}

function gaugesOf(traveller: Traveller) {
  const ship = traveller instanceof Vessel ? traveller.passage.ship : undefined;
  const { foodDays, waterDays } = traveller.state;
  const stores = [
    { label: 'Food', left: round1(foodDays), most: ship?.storesDays, days: true },
    { label: 'Water', left: round1(waterDays), most: ship?.storesDays, days: true },
  ];
  if (!(traveller instanceof Vessel)) return stores;
  const parts = [
    ['Hull', 'hullPoints'],
    ['Masts', 'mastPoints'],
    ['Sails', 'sailPoints'],
  ] as const;
  return [
    ...parts.map(([label, key]) => ({ label, left: traveller.state[key], most: ship?.[key], days: false })),
    ...stores,
  ].filter(({ most }) => most !== 0);
}

function standingOf(open: OpenCampaign, listed: Listed) {
  const traveller = now(open, listed);
  const spec = traveller.toSpec() as AnySpec;
  const afloat = traveller instanceof Vessel && DOING_WORDS[traveller.state.doing];
  const marching = spec.to === undefined || spec.order === 'halt' ? 'Halted' : 'On the march';
  const { xKm, yKm } = traveller.state;
  return {
    spec,
    here: { xKm, yKm },
    doing: traveller.canMove() ? afloat || marching : 'Wrecked',
    gauges: gaugesOf(traveller),
    route: spec.to === undefined || !traveller.canMove() ? [] : traveller.route().points,
  };
}

/** A ship or party in play. One that the campaign has stranded still shows, with its `problem`, so that it can be mended. */
export function traveller(open: OpenCampaign, name: string) {
  const { campaign, world } = open;
  const listed = chooseListed(campaign, name);
  const { entries, track } = playedBy(campaign, world, listed.id);
  const { day, hour } = nowOf(campaign, world);
  const atSea = listed.section === 'ships';
  const facts = {
    ...listed,
    shape: shapeAt(campaignShape(open), [listed.section, name]) as KeysShape,
    lines: linesOf(open, entries, atSea),
    time: day + hour / world.calendar.hoursPerDay,
  };
  try {
    const { here, ...standing } = standingOf(open, listed);
    const tracks = [trackOf({ name, atSea }, [...track, here], entries, world.calendar)];
    return { ...facts, ...standing, tracks, problem: undefined };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      ...facts,
      doing: 'Stranded',
      gauges: [],
      route: [],
      tracks: [],
      problem: forForm(error),
    };
  }
}

export type InPlay = ReturnType<typeof traveller>;

export function order(open: OpenCampaign, name: string, word: string): string {
  const listed = chooseListed(open.campaign, name);
  const still = { ...listed, spec: { ...listed.spec, to: undefined, via: undefined } };
  return setTraveller(open, listed, ordered(now(open, word === 'stop' ? still : listed), word));
}

/** A key of `changes` that is undefined is removed. */
export function amend(open: OpenCampaign, name: string, changes: Partial<AnySpec>, newName: string): string {
  const { id, section, spec } = chooseListed(open.campaign, name);
  const taken = findListed(open.campaign, newName);
  if (taken && taken.id !== id) throw new InputError(`${quote(taken.name)} is taken. Choose another name.`);
  const moved = 'at' in changes && { reckoning: undefined };
  return savedAs(open, [section], name, newName, { ...spec, ...changes, ...moved });
}

export const remove = (open: OpenCampaign, name: string) =>
  removeTraveller(open, chooseListed(open.campaign, name));
