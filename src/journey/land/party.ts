/** A party in play: from what the campaign says of it, and back. */
import { InputError, quote, within } from '../../core/errors.ts';
import type { Point } from '../../core/plane.ts';
import { terrainNamed } from '../../map/terrain.ts';
import type { Site } from '../../map/site.ts';
import type { World } from '../../world/world.ts';
import { routeThrough } from '../course.ts';
import { itineraryOf, type Mark, ordersLeft, pointText, type Route, siteText } from '../itinerary.ts';
import type { Logbook, Outcome } from '../logbook.ts';
import { pointAt } from '../point.ts';
import type { TravellerSpec } from '../spec.ts';
import { FRESH_START, readReckoning, type Traveller, writeReckoning } from '../traveller.ts';
import { checkFooting, type March, planMarch } from './march.ts';
import type { PartySpec } from './spec.ts';
import { type PartyState, UNPLANNED } from './state.ts';
import { siteOf, step } from './step.ts';

const LONGEST_MARCH_DAYS = 1000;
/** What a party carries unless the GM says otherwise. */
const USUAL_STORES = { foodDays: 30, waterDays: 10 };

/** The parts of its state that go in its reckoning, as they are at first. */
const FRESH = { ...FRESH_START, lodged: '', ...UNPLANNED };

export class Party implements Traveller<PartySpec> {
  readonly atSea = false;
  readonly state: PartyState;
  readonly #march: March;
  readonly #spec: PartySpec;
  readonly #world: World;

  constructor(world: World, spec: PartySpec, march: March, state: PartyState) {
    this.#world = world;
    this.#spec = spec;
    this.#march = march;
    this.state = state;
  }

  step(world: World, log?: Logbook): Outcome | undefined {
    return step(this.state, this.#march, world, log);
  }

  route(): Route {
    const marks = this.#march.marks.slice(this.state.passed);
    if (marks.length === 0)
      throw new InputError('they have nowhere to go. Give a destination (--to) or a distance (--distance).');
    const refuse = ({ name }: Mark) =>
      new InputError(
        `there is no route by land from ${quote(this.#at())} to ${quote(name)}: water lies between them. Go by sea with: weatherglass voyage`,
      );
    return routeThrough(this.state, marks, (mark) => this.#march.courseTo(mark), refuse);
  }

  trackStart(): Point[] {
    return [{ xKm: this.state.xKm, yKm: this.state.yKm }];
  }

  here(): Site {
    return siteOf(this.state, this.#march, this.#world);
  }

  canMove(): boolean {
    return true;
  }

  soundness(): number {
    return -this.state.damage;
  }

  copyAt(tick: number): Party {
    return new Party(this.#world, this.#spec, this.#march, { ...this.state, tick });
  }

  toSpec(): PartySpec {
    const { state } = this;
    const { foodDays, waterDays, damage, lostDice, encounterDice } = state;
    const at = this.#at();
    const { to, via } = ordersLeft(this.#spec, state.passed);
    return {
      ...this.#spec,
      ...{ at, to, via, foodDays, waterDays },
      damage: damage || undefined,
      lostDice: lostDice.length > 0 ? lostDice : undefined,
      encounterDice: encounterDice.length > 0 ? encounterDice : undefined,
      reckoning: writeReckoning(state, FRESH, at, to),
    };
  }

  #at(): string {
    const { state } = this;
    return state.lodged === ''
      ? pointText(this.#world, state)
      : siteText(this.#world, this.#world.site(state.lodged));
  }
}

/** A party that is made for one journey takes stores for twice its usual length, unless the GM says otherwise. */
export function victualled<Spec extends TravellerSpec>(spec: Spec, { hours }: Route, world: World): Spec {
  const usualDays = hours / world.calendar.hoursPerDay;
  if (usualDays > LONGEST_MARCH_DAYS)
    throw new InputError(`that would take over ${LONGEST_MARCH_DAYS} days. Go in stages, or faster.`);
  const days = Math.max(USUAL_STORES.foodDays, Math.ceil(2 * usualDays));
  return { foodDays: days, waterDays: days, ...spec };
}

/** @throws InputError, with the key of the spec that is at fault. */
export function muster(world: World, name: string, spec: PartySpec, tick: number): Party {
  const { home, places } = world.geography;
  const { terrain, damage = 0, lostDice = [], encounterDice = [] } = spec;
  if (terrain !== undefined && within(['terrain'], () => terrainNamed(terrain)).pace === 0)
    throw new InputError(`a party cannot walk on ${terrain}. Choose a terrain on land.`, ['terrain']);
  const { start, marks } = itineraryOf(world, spec, (mark) => checkFooting(world, mark));
  const lodged = [home, ...places].some(({ id }) => id === start.id) ? start.id : '';
  const saved = readReckoning(spec, FRESH);
  const state = {
    tick,
    passed: 0,
    ...FRESH,
    ...(saved.xKm === undefined ? { ...pointAt(start.xKm, start.yKm), lodged } : saved),
    ...{ damage, lostDice, encounterDice },
    foodDays: spec.foodDays ?? USUAL_STORES.foodDays,
    waterDays: spec.waterDays ?? USUAL_STORES.waterDays,
  };
  return new Party(world, spec, planMarch(world, spec.id ?? name, marks, spec), state);
}
