/** The library's way in to voyages and marches. */
import type { ShipTypes } from '../ship/presets.ts';
import type { When, World } from '../world/world.ts';
import { tickOf } from './clock.ts';
import { journeyOf, type Journey } from './journey.ts';
import { muster, victualled } from './land/party.ts';
import type { PartySpec } from './land/spec.ts';
import { finish, oddsOf, type Odds } from './odds.ts';
import type { VesselSpec } from './sea/spec.ts';
import { embark } from './sea/vessel.ts';
import type { Traveller } from './traveller.ts';

/** When to set out: today, a quarter of the way through the day, unless it says otherwise. */
export interface Departure {
  readonly date?: When;
  readonly hour?: number;
}

/** A journey that is planned. Asking about it changes nothing. */
export interface Trip {
  /** What happens in the world's own weather. */
  log(): Journey;
  /** How it comes out in this many other draws of the weather. */
  odds(runs: number): Odds;
}

export const usualHourOf = ({ calendar }: World): number => Math.floor(calendar.hoursPerDay / 4);

const leavingAt = (world: World, { date, hour = usualHourOf(world) }: Departure): number =>
  tickOf(world.calendar, { day: world.dayNumber(date), hour });

const tripOf = (traveller: Traveller, world: World): Trip => ({
  log: () => journeyOf(traveller.copyAt(traveller.state.tick), world),
  odds: (runs) => finish(oddsOf(traveller, world, runs)),
});

/** `ship` has the keys of one of a campaign's `ships`, and `types` those of its `shipTypes`. */
export function planVoyage(world: World, ship: VesselSpec & Departure, types?: ShipTypes): Trip {
  return tripOf(embark(world, 'voyage', ship, leavingAt(world, ship), types), world);
}

/** `party` has the keys of one of a campaign's `parties`. It takes stores for the way, unless it says what it has. */
export function planMarch(world: World, party: PartySpec & Departure): Trip {
  const setOut = (spec: PartySpec) => muster(world, 'the party', spec, leavingAt(world, party));
  return tripOf(setOut(victualled(party, setOut(party).route(), world)), world);
}
