/** A ship in play: from what the campaign says of her, and back. */
import { InputError, quote, within } from '../../core/errors.ts';
import type { Point } from '../../core/plane.ts';
import type { Site } from '../../map/site.ts';
import { resolveShip, type ShipTypes, USUAL_SHIP } from '../../ship/presets.ts';
import { ANCHORS_CARRIED, type Condition, type Ship } from '../../ship/ship.ts';
import type { World } from '../../world/world.ts';
import { momentOf } from '../clock.ts';
import { routeThrough } from '../course.ts';
import { itineraryOf, type Mark, ordersLeft, pointText, type Route, siteText } from '../itinerary.ts';
import type { Logbook, Outcome } from '../logbook.ts';
import { pointAt } from '../point.ts';
import { FRESH_START, readReckoning, type Traveller, writeReckoning } from '../traveller.ts';
import { isHarbour } from './harbours.ts';
import { checkBerth, offingOf, type Passage, planPassage } from './passage.ts';
import type { VesselSpec } from './spec.ts';
import { copyOf, type Doing, type ShipState } from './state.ts';
import { siteOf, step } from './step.ts';

/** The parts of her state that go in her reckoning, as they are at first. */
const FRESH = {
  ...FRESH_START,
  port: '',
  haven: '',
  doing: 'hove-to' as Doing,
  tack: 1,
  tiredHours: 0,
  calmHours: 0,
};

export class Vessel implements Traveller<VesselSpec> {
  readonly atSea = true;
  readonly state: ShipState;
  readonly passage: Passage;
  readonly #spec: VesselSpec;
  readonly #world: World;

  constructor(world: World, spec: VesselSpec, passage: Passage, state: ShipState) {
    this.#world = world;
    this.#spec = spec;
    this.passage = passage;
    this.state = copyOf(state);
  }

  step(world: World, log?: Logbook): Outcome | undefined {
    return step(this.state, this.passage, world, log);
  }

  route(): Route {
    const { state, passage } = this;
    const { day } = momentOf(this.#world.calendar, state.tick);
    const marks = passage.marks.slice(state.passed);
    const courseTo = (mark: Mark) => passage.chart.courseTo(mark, day);
    if (!this.canMove())
      throw new InputError('she is a wreck, and cannot move. Give her some hull points first.');
    if (!marks[0])
      throw new InputError(
        'she has nowhere to go. Give a destination (--to), or a distance and heading (--distance, --heading).',
      );
    const refuse = ({ name }: Mark) =>
      new InputError(
        `there is no route by water from ${quote(this.#at())} to ${quote(name)}: land or the edge of the map lies between them.`,
      );
    return routeThrough(offingOf(this.#world, state, courseTo(marks[0])), marks, courseTo, refuse);
  }

  trackStart(): Point[] {
    const { port, xKm, yKm } = this.state;
    return port === '' ? [{ xKm, yKm }] : [];
  }

  here(): Site {
    return siteOf(this.state, this.#world);
  }

  canMove(): boolean {
    return this.state.hullPoints > 0;
  }

  soundness(): number {
    const { hullPoints, mastPoints, sailPoints } = this.state;
    return hullPoints + mastPoints + sailPoints;
  }

  copyAt(tick: number): Vessel {
    return new Vessel(this.#world, this.#spec, this.passage, { ...this.state, tick });
  }

  toSpec(): VesselSpec {
    const { state } = this;
    const { hullPoints, mastPoints, sailPoints, anchors, juryRig, foodDays, waterDays } = state;
    const at = this.#at();
    const { to, via } = ordersLeft(this.#spec, hullPoints === 0 ? Infinity : state.passed);
    return {
      ...this.#spec,
      ...{ at, to, via, foodDays, waterDays, hullPoints, mastPoints, sailPoints },
      anchors: anchors === ANCHORS_CARRIED ? undefined : anchors,
      juryRig: juryRig || undefined,
      reckoning: writeReckoning(state, FRESH, at, to),
    };
  }

  #at(): string {
    const { state } = this;
    return state.port === ''
      ? pointText(this.#world, state)
      : siteText(this.#world, this.#world.site(state.port));
  }
}

function conditionOf(ship: Ship, spec: VesselSpec): Condition {
  const points = (key: 'hullPoints' | 'mastPoints' | 'sailPoints') => {
    const left = spec[key] ?? ship[key];
    if (left > ship[key])
      throw new InputError(`a sound ${ship.name} has ${ship[key]} of these points. Give no more.`, [key]);
    return left;
  };
  const { anchors = ANCHORS_CARRIED, juryRig = false, cargoTonnes = 0 } = spec;
  return {
    hullPoints: points('hullPoints'),
    mastPoints: points('mastPoints'),
    sailPoints: points('sailPoints'),
    anchors,
    juryRig,
    cargoTonnes,
  };
}

/** @throws InputError, with the key of the spec that is at fault. */
export function embark(
  world: World,
  name: string,
  spec: VesselSpec,
  tick: number,
  types?: ShipTypes,
): Vessel {
  const { map } = world.geography;
  const ship = within(['type'], () => resolveShip(spec.type ?? USUAL_SHIP, types));
  const { start, marks } = itineraryOf(world, spec, (mark) => checkBerth(world, mark));
  const passage = planPassage(world, spec.id ?? name, ship, marks, spec);
  const moored = isHarbour(map, start) && { port: start.id, doing: 'in-port' as const, told: ['land'] };
  const saved = readReckoning(spec, FRESH);
  const { xKm, yKm = 0, port } = saved;
  for (const id of [port, saved.haven]) if (id) within(['reckoning'], () => world.site(id));
  // The map may have been redrawn under her.
  const afloat = xKm !== undefined && (!map || port !== undefined || map.isWater(map.hexAt(xKm, yKm)));
  const state = {
    tick,
    passed: 0,
    ...FRESH,
    ...(afloat ? saved : { ...pointAt(start.xKm, start.yKm), ...moored }),
    ...conditionOf(ship, spec),
    foodDays: spec.foodDays ?? ship.storesDays,
    waterDays: spec.waterDays ?? ship.storesDays,
  };
  return new Vessel(world, spec, passage, state);
}
