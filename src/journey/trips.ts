/** The library's way in to voyages and marches. */
import type { ShipTypes } from '../ship/presets.ts';
import type { When, World } from '../world/world.ts';
import { journeyOf, type Journey } from './journey.ts';
import type { PartySpec } from './land/spec.ts';
import { finish, oddsOf, type Odds } from './odds.ts';
import type { VesselSpec } from './sea/spec.ts';
import { type Named, setOut } from './set-out.ts';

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

function tripOf(world: World, named: Named, departure: Departure, shipTypes?: ShipTypes): Trip {
  const when = { day: world.dayNumber(departure.date), hour: departure.hour ?? usualHourOf(world) };
  const { traveller } = setOut({ shipTypes }, world, { ...named, when, isNew: true });
  return {
    log: () => journeyOf(traveller.copyAt(traveller.state.tick), world),
    odds: (runs) => finish(oddsOf(traveller, world, runs)),
  };
}

/** `ship` has the keys of one of a campaign's `ships`, and `types` those of its `shipTypes`. */
export function planVoyage(world: World, ship: VesselSpec & Departure, types?: ShipTypes): Trip {
  return tripOf(world, { section: 'ships', name: 'voyage', spec: ship }, ship, types);
}

/** `party` has the keys of one of a campaign's `parties`. It takes stores for the way, unless it says what it has. */
export function planMarch(world: World, party: PartySpec & Departure): Trip {
  return tripOf(world, { section: 'parties', name: 'the party', spec: party }, party);
}
