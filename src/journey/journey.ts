/** A whole journey at once. */
import type { Point } from '../core/plane.ts';
import type { World } from '../world/world.ts';
import { TICK_HOURS } from './clock.ts';
import type { Route } from './itinerary.ts';
import { type Entry, type Logbook, openLogbook, type Outcome } from './logbook.ts';
import { thinned } from './point.ts';
import type { Traveller } from './traveller.ts';

export interface Journey {
  readonly outcome: Outcome;
  readonly hours: number;
  readonly distanceKm: number;
  readonly entries: readonly Entry[];
  readonly track: readonly Point[];
  readonly route: Route;
}

/** It does end: stores run out on the way, and patience runs out in port. The traveller must have somewhere to go. */
export function runToEnd(traveller: Traveller, world: World, log?: Logbook, each?: () => void): Outcome {
  for (;;) {
    const outcome = traveller.step(world, log);
    each?.();
    if (outcome) return outcome;
  }
}

/** @throws InputError if there is no way to go. */
export function journeyOf(traveller: Traveller, world: World, explain = false): Journey {
  const route = traveller.route();
  const { state } = traveller;
  const [firstTick, goneKm] = [state.tick, state.goneKm];
  const log = openLogbook(traveller.trackStart(), explain);
  const outcome = runToEnd(traveller, world, log);
  return {
    outcome,
    hours: (state.tick - firstTick) * TICK_HOURS,
    distanceKm: state.goneKm - goneKm,
    entries: log.entries,
    track: thinned(log.track, world.geography.map),
    route,
  };
}
