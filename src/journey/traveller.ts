/** What ships and parties have in common, so that one piece of code runs, saves and lays odds on both. */
import { InputError } from '../core/errors.ts';
import type { Point } from '../core/plane.ts';
import type { Site } from '../map/site.ts';
import type { World } from '../world/world.ts';
import type { Route } from './itinerary.ts';
import type { Logbook, Outcome } from './logbook.ts';
import type { TravellerSpec } from './spec.ts';
import type { Stores } from './stores.ts';

/** Plain JSON. */
export interface TravellerState extends Stores {
  tick: number;
  xKm: number;
  yKm: number;
  /** How many of its marks it has reached. */
  passed: number;
  /** Since the last day's line. */
  runKm: number;
  /** Since it was given its destination. */
  goneKm: number;
  waitedDays: number;
  /** The warnings that the log has given, and need not repeat until they have passed. */
  told: readonly string[];
}

export const FRESH_START = {
  xKm: 0,
  yKm: 0,
  runKm: 0,
  goneKm: 0,
  waitedDays: 0,
  told: [] as readonly string[],
};

export interface Traveller<Spec extends TravellerSpec = TravellerSpec> {
  readonly atSea: boolean;
  readonly state: TravellerState;
  /** Moves on by half an hour. Gives the outcome in the half hour in which its journey ends. */
  step(world: World, log?: Logbook): Outcome | undefined;
  /** The way that it means to take from here. @throws InputError if there is none. */
  route(): Route;
  /** Where its track begins. A ship in port has none until she leaves her berth. */
  trackStart(): Point[];
  /** Whose weather it has now. */
  here(): Site;
  /** False for a wreck. */
  canMove(): boolean;
  /** Falls when it comes to harm. */
  soundness(): number;
  /** Its like, in the same state at another time. The two share their charts. */
  copyAt(tick: number): Traveller<Spec>;
  /** All that is needed to make it again as it now is. */
  toSpec(): Spec;
}

/** True the first time, until the warning is forgotten. */
export function notice(state: TravellerState, warning: string): boolean {
  if (state.told.includes(warning)) return false;
  state.told = [...state.told, warning];
  return true;
}

/** True if the warning was standing. */
export function forget(state: TravellerState, warning: string): boolean {
  if (!state.told.includes(warning)) return false;
  state.told = state.told.filter((each) => each !== warning);
  return true;
}

/**
 * The parts of a state that the GM has no need to edit, as one line of JSON. It notes the `at` and `to` that it goes
 * with, so that an edit to either is seen.
 */
export function writeReckoning<T extends object>(
  state: T,
  fresh: Partial<T>,
  at: string,
  to: string | undefined,
): string {
  const keys = Object.keys(fresh) as (keyof T & string)[];
  const changed = keys.filter((key) => /^[xy]Km$/.test(key) || String(state[key]) !== String(fresh[key]));
  return JSON.stringify({ at, to, ...Object.fromEntries(changed.map((key) => [key, state[key]])) });
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return undefined;
  }
}

/** What a spec's reckoning lays over the `fresh` values. A move by hand voids it all, and a new `to` its totals. */
export function readReckoning<T extends object>({ reckoning, at, to }: TravellerSpec, fresh: T): Partial<T> {
  if (reckoning === undefined) return {};
  const saved = parsed(reckoning);
  const kept = Object.entries(saved ?? {}).filter(([key]) => Object.hasOwn(fresh, key));
  const kindOf = (value: unknown) => Object.prototype.toString.call(value);
  if (!saved || kept.some(([key, value]) => kindOf(value) !== kindOf(fresh[key as keyof T])))
    throw new InputError(
      'this reckoning has been damaged. Delete the line, and it starts afresh from "at".',
      ['reckoning'],
    );
  if (saved.at !== at) return {};
  return {
    ...(Object.fromEntries(kept) as Partial<T>),
    ...(saved.to !== to && { goneKm: 0, waitedDays: 0 }),
  };
}
