import type { Instant } from '../../weather/weather.ts';
import type { Condition } from '../../ship/ship.ts';
import type { World } from '../../world/world.ts';
import type { Turn } from '../logbook.ts';
import type { TravellerState } from '../traveller.ts';
import type { Passage } from './passage.ts';

export type Doing =
  | 'in-port'
  | 'sailing'
  | 'beating'
  | 'rowing'
  | 'standing-off'
  | 'fleeing'
  | 'becalmed'
  | 'hove-to'
  | 'anchored';

/** One ship at one moment, as plain JSON. */
export interface ShipState extends TravellerState, Condition {
  /** The id of the port that she lies in, or nothing. */
  port: string;
  /** The id of the port that she is running for, or nothing. */
  haven: string;
  doing: Doing;
  /** The side of the wind that she is on: 1 or −1. */
  tack: number;
  tiredHours: number;
  /** Since noon. */
  calmHours: number;
}

/** Field by field. A spread gives each copy a layout of its own, and the odds would take half as long again. */
export const copyOf = (state: ShipState): ShipState => ({
  doing: state.doing,
  tick: state.tick,
  xKm: state.xKm,
  yKm: state.yKm,
  passed: state.passed,
  runKm: state.runKm,
  goneKm: state.goneKm,
  waitedDays: state.waitedDays,
  told: state.told,
  foodDays: state.foodDays,
  waterDays: state.waterDays,
  hullPoints: state.hullPoints,
  mastPoints: state.mastPoints,
  sailPoints: state.sailPoints,
  anchors: state.anchors,
  juryRig: state.juryRig,
  cargoTonnes: state.cargoTonnes,
  port: state.port,
  haven: state.haven,
  tack: state.tack,
  tiredHours: state.tiredHours,
  calmHours: state.calmHours,
});

/** One half hour aboard. The captain decides from this and the passage, and so never from the future. */
export interface Watch extends Turn {
  readonly state: ShipState;
  readonly passage: Passage;
  readonly world: World;
  readonly day: number;
  readonly time: number;
  readonly sky: Instant;
  readonly force: number;
}
