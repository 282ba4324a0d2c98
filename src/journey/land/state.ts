import type { World } from '../../world/world.ts';
import type { Turn } from '../logbook.ts';
import type { TravellerState } from '../traveller.ts';
import type { March } from './march.ts';

/** One party at one moment, as plain JSON. */
export interface PartyState extends TravellerState {
  damage: number;
  /** The id of the named place that they are lodged in, or nothing. */
  lodged: string;
  /** Whether they have seen what today's weather means for them. The next four hold it. */
  up: boolean;
  pace: number;
  closed: boolean;
  /** 0 once it has been rolled. */
  lostInSix: number;
  lightningPct: number;
  /** The day's weather and its effects, for the day's line. */
  note: string;
  /** The side, 1 to 6, toward which they are straying, or 0. */
  stray: number;
  /** The GM's own dice that are not yet used. */
  lostDice: readonly number[];
  encounterDice: readonly number[];
}

/** A day that has yet to begin. */
export const UNPLANNED = {
  up: false,
  pace: 0,
  closed: false,
  lostInSix: 0,
  lightningPct: 0,
  note: '',
  stray: 0,
};

/** One half hour on the road. */
export interface Stage extends Turn {
  readonly state: PartyState;
  readonly march: March;
  readonly world: World;
  readonly day: number;
  readonly time: number;
}
