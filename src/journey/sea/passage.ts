/** A ship's orders, checked and resolved once. */
import { InputError, quote } from '../../core/errors.ts';
import { keyOf } from '../../core/hash.ts';
import type { Point } from '../../core/plane.ts';
import { rowingKmh } from '../../ship/oars.ts';
import { type Ship, soundCondition } from '../../ship/ship.ts';
import type { World } from '../../world/world.ts';
import type { Course } from '../course.ts';
import type { Mark } from '../itinerary.ts';
import { type Captain, CAPTAINS } from './captain.ts';
import { type Chart, createChart } from './chart.ts';
import { berthsOf } from './harbours.ts';
import { type ShipOrder, USUAL_VESSEL, type VesselSpec } from './spec.ts';
import type { ShipState } from './state.ts';

export interface Passage {
  /** Keys her dice. */
  readonly key: number;
  readonly ship: Ship;
  /** Her waypoints, then her destination. With none she stays where she is. */
  readonly marks: readonly Mark[];
  readonly captain: Captain;
  readonly order: ShipOrder;
  readonly standOff: boolean;
  readonly chart: Chart;
}

/** @throws InputError if no ship could lie there. */
export function checkBerth({ geography: { map } }: World, mark: Mark): void {
  if (map && berthsOf(map, mark).size === 0)
    throw new InputError(
      `${quote(mark.name)} is landlocked: no water touches its hex. Choose a place on the coast, or go by land with: weatherglass travel`,
    );
}

function checkCanMove(ship: Ship, cargoTonnes: number, order: ShipOrder): void {
  if (rowingKmh(ship, soundCondition(ship, cargoTonnes)) > 0) return;
  const why = ship.rowers > 0 ? 'her rowers cannot carry her weight' : 'she has no rowers';
  if (ship.masts === 0)
    throw new InputError(
      `the ${ship.name} cannot move: she has no masts, and ${why}. Give her masts or more rowers.`,
      ['type'],
    );
  if (order === 'row')
    throw new InputError(`the ${ship.name} cannot be rowed: ${why}. Order her to sail.`, ['order']);
}

export function planPassage(
  world: World,
  id: string,
  ship: Ship,
  marks: readonly Mark[],
  spec: VesselSpec,
): Passage {
  const {
    cargoTonnes = 0,
    captain = USUAL_VESSEL.captain,
    order = USUAL_VESSEL.order,
    standOff = true,
  } = spec;
  if (cargoTonnes > ship.holdTonnes)
    throw new InputError(`the ${ship.name} holds ${ship.holdTonnes} tonnes, not ${cargoTonnes}. Load less.`, [
      'cargoTonnes',
    ]);
  if (marks.length > 0) checkCanMove(ship, cargoTonnes, order);
  const chart = createChart(world, ship, cargoTonnes);
  if (order === 'shelter' && chart.havens.length === 0)
    throw new InputError('there is no port to shelter in. Name one under "places", or order her to anchor.', [
      'order',
    ]);
  return { key: keyOf(`ship:${id}`), ship, marks, captain: CAPTAINS[captain], order, standOff, chart };
}

/** Where she starts a course from. A ship that has not yet been given a berth takes the port's best shore. */
export function offingOf(world: World, state: ShipState, course: Course): Point {
  const { map } = world.geography;
  if (!map || state.port === '' || map.isWater(map.hexAt(state.xKm, state.yKm))) return state;
  const berths = [...berthsOf(map, world.site(state.port)).values()];
  return berths.reduce((best, berth) => (course.hoursFrom(berth) < course.hoursFrom(best) ? berth : best));
}
