/** From a ship's or party's keys to a traveller about to leave. The command, the app and the library all start here. */
import { InputError, quote } from '../core/errors.ts';
import { kmBetween } from '../core/plane.ts';
import { KM_PER_MILE, KM_PER_NMI, type Units } from '../core/units.ts';
import type { ShipTypes } from '../ship/presets.ts';
import type { World } from '../world/world.ts';
import { type Moment, tickOf } from './clock.ts';
import { markOf, textBeyond } from './itinerary.ts';
import { muster, victualled } from './land/party.ts';
import type { PartySpec } from './land/spec.ts';
import { nameOf } from './logbook.ts';
import type { VesselSpec } from './sea/spec.ts';
import { embark } from './sea/vessel.ts';
import type { Traveller } from './traveller.ts';

export const MOST_DISTANCE = 30_000;

export type Section = 'ships' | 'parties';
export type AnySpec = VesselSpec | PartySpec;

export interface Named {
  readonly section: Section;
  readonly name: string;
  readonly spec: AnySpec;
}

/** What a campaign says that bears on every traveller. */
interface Outfitter {
  readonly shipTypes?: ShipTypes;
}

/** In place of a destination. The distance is in the unit that is shown. */
export interface Beyond {
  readonly distance: number;
  readonly headingDeg: number;
  readonly units: Units | undefined;
}

/** @throws InputError, with the key of the spec that is at fault. */
export function travellerOf(
  { shipTypes }: Outfitter,
  world: World,
  { section, name, spec }: Named,
  when: Moment,
): Traveller {
  const tick = tickOf(world.calendar, when);
  return section === 'ships'
    ? embark(world, name, spec as VesselSpec, tick, shipTypes)
    : muster(world, name, spec as PartySpec, tick);
}

/** The `to` that lies a distance from where a traveller is. */
export function destinationBeyond(campaign: Outfitter, world: World, named: Named, beyond: Beyond): string {
  const { distance, headingDeg, units } = beyond;
  if (!(distance > 0 && distance <= MOST_DISTANCE))
    throw new InputError(`give a distance above 0, and up to ${MOST_DISTANCE}.`);
  const spec = { ...named.spec, to: undefined, via: undefined };
  const { state, atSea } = travellerOf(campaign, world, { ...named, spec }, { day: world.today, hour: 0 });
  const kmEach = atSea ? KM_PER_NMI : units === 'imperial' ? KM_PER_MILE : 1;
  return textBeyond(world, state, distance * kmEach, headingDeg);
}

export interface Outset extends Named {
  readonly when: Moment;
  readonly beyond?: Beyond;
  /** A new party takes stores for the way, unless it says what it has. */
  readonly isNew: boolean;
}

/** Positions are kept to the metre. */
const SAME_SPOT_KM = 0.01;

/** A round trip is a journey, and so is the last stretch from the edge of a hex to its middle. */
function refuseGoingNowhere(
  world: World,
  traveller: Traveller,
  { to, via = [] }: AnySpec,
  beyond?: Beyond,
): void {
  if (to === undefined || via.length > 0) return;
  const mark = markOf(world, to);
  if (kmBetween(traveller.state, mark) > SAME_SPOT_KM) return;
  throw new InputError(
    beyond
      ? 'that distance does not leave the hex. Give a longer one.'
      : `${traveller.atSea ? 'she is' : 'they are'} already at ${quote(nameOf(mark))}. Choose somewhere else, or add a waypoint (--via) for a round trip.`,
    ['to'],
  );
}

export function setOut(campaign: Outfitter, world: World, outset: Outset) {
  const { section, when, beyond, isNew } = outset;
  const make = (spec: AnySpec) => travellerOf(campaign, world, { ...outset, spec }, when);
  const bound = beyond
    ? { ...outset.spec, to: destinationBeyond(campaign, world, outset, beyond) }
    : outset.spec;
  const spec = isNew && section === 'parties' ? victualled(bound, make(bound).route(), world) : bound;
  const traveller = make(spec);
  refuseGoingNowhere(world, traveller, spec, beyond);
  return { spec, traveller };
}
