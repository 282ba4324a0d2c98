/** One half hour of a ship's life. Nothing carries over but her state, so a passage may be cut up anywhere. */
import { beaufortOf } from '../../core/beaufort.ts';
import { opposite } from '../../core/compass.ts';
import type { Site } from '../../map/site.ts';
import { REST_SHARE } from '../../ship/oars.ts';
import { cutAwayMasts, isMended, mastsRigged } from '../../ship/points.ts';
import { leastForce } from '../../ship/sailing.ts';
import type { World } from '../../world/world.ts';
import { TICK_HOURS, tickOfDayAt, TICKS_PER_HOUR, ticksPerDay } from '../clock.ts';
import type { Course } from '../course.ts';
import type { Mark } from '../itinerary.ts';
import { diceFor, type Logbook, type Outcome, write } from '../logbook.ts';
import { leadsIntoStorm, stormBearing } from '../signs.ts';
import { notice } from '../traveller.ts';
import { lieTo, setByCurrent } from './adrift.ts';
import { NO_SAIL_FORCE, wouldFurl } from './captain.ts';
import { crossReef, meetGreatWave, weatherTheWind } from './harm.ts';
import { makeWay, steer, type Way } from './helm.ts';
import { watchForLand, watchForStorms, watchTheWind } from './lookout.ts';
import { keepNoon } from './noon.ts';
import type { Passage } from './passage.ts';
import { arrive, considerShelter, leavePort } from './shelter.ts';
import type { ShipState, Watch } from './state.ts';

const CUTTING_FORCE = 12;
/** With less of her hull than this in a hurricane, the captain cuts away the masts. */
const CUTTING_SHARE = 0.5;

/** Where she is making for, unless she is to stay where she is. */
function goalOf({ state, passage, world }: Watch): Mark | undefined {
  const { order, marks, ship } = passage;
  if (order === 'heave-to' || order === 'anchor') return undefined;
  if (order === 'repair' && !isMended(ship, state, state.port !== '')) return undefined;
  if (state.haven !== '') return world.site(state.haven);
  return order === 'shelter' ? undefined : marks[state.passed];
}

function mustFurl({ state, passage, force }: Watch): boolean {
  const { captain, ship, order } = passage;
  if (order === 'full-sail') return false;
  // With a haven under her lee she holds on to her sail for as long as any can be carried.
  if (state.haven !== '' || order === 'press-on') return force >= NO_SAIL_FORCE;
  const underSail = state.doing !== 'anchored' && state.doing !== 'hove-to';
  const caughtOut = captain.reefsLate && force === NO_SAIL_FORCE && underSail && notice(state, 'caught');
  return !caughtOut && wouldFurl(captain, ship, mastsRigged(ship, state), force);
}

/** With no haven to run for, a prudent captain will not sail on into a great storm, but away from its eye. */
function fleeStorm(watch: Watch, course: Course): Way | undefined {
  const { state, passage } = watch;
  if (
    !state.told.includes('storm') ||
    passage.order !== 'sail' ||
    passage.captain.stormHours === 0 ||
    state.haven !== ''
  )
    return undefined;
  const eyeDeg = stormBearing(watch);
  if (eyeDeg === undefined || !leadsIntoStorm(state, course.aimFrom(state), eyeDeg)) return undefined;
  const way = steer(watch, opposite(eyeDeg));
  if (way) state.doing = 'fleeing';
  return way;
}

/** Half an hour with no way on. True if an anchor keeps her head to the sea. */
function wait(watch: Watch, bound: boolean, furled: boolean): boolean {
  const {
    state,
    passage: { ship, order },
    force,
  } = watch;
  const becalmed = bound && !furled && force < leastForce(ship, state);
  const anchored = !becalmed && order !== 'heave-to' && state.anchors > 0;
  if (furled && state.doing !== 'anchored' && state.doing !== 'hove-to')
    write(watch, 'event', `All sail is furled, and she lies ${anchored ? 'to a sea anchor' : 'a-hull'}.`);
  state.doing = becalmed ? 'becalmed' : anchored ? 'anchored' : 'hove-to';
  if (bound) state.calmHours += TICK_HOURS;
  if (
    order === 'sail' &&
    force >= CUTTING_FORCE &&
    state.hullPoints < CUTTING_SHARE * ship.hullPoints &&
    mastsRigged(ship, state) > 0
  ) {
    cutAwayMasts(ship, state);
    write(watch, 'damage', 'They cut away the masts to save her.');
  }
  return lieTo(watch, anchored);
}

function keepTheSea(watch: Watch, goal: Mark | undefined, onTheHour: boolean): Outcome | undefined {
  const { state, passage, sky, day } = watch;
  const course = goal && passage.chart.courseTo(goal, day);
  const furled = course !== undefined && mustFurl(watch);
  const way = course && !furled ? (fleeStorm(watch, course) ?? makeWay(watch, course)) : undefined;
  const held = !way && wait(watch, course !== undefined, furled);
  const tiring = way && state.doing === 'rowing' ? 1 : -REST_SHARE;
  state.tiredHours = Math.max(0, state.tiredHours + tiring * TICK_HOURS);

  if (state.hullPoints > 0) weatherTheWind(watch, way, !held);
  if (way && state.hullPoints > 0) crossReef(watch);
  if (state.hullPoints === 0) return 'wrecked';
  if (goal && way?.arrived) return arrive(watch, goal) ? 'arrived' : undefined;
  if (onTheHour) setByCurrent(watch, way?.headingDeg ?? sky.windFromDeg);
  watchForLand(watch);
  return undefined;
}

function standWatch(watch: Watch, tickOfDay: number): Outcome | undefined {
  const { state, passage, world, day } = watch;
  const onTheHour = tickOfDay % TICKS_PER_HOUR === 0;
  if (onTheHour) watchForStorms(watch);
  watchTheWind(watch);
  if (onTheHour) meetGreatWave(watch, Math.floor(tickOfDay * TICK_HOURS * (24 / world.calendar.hoursPerDay)));
  if (state.hullPoints === 0) return 'wrecked';
  if (tickOfDay === tickOfDayAt(world.calendar, 12) && keepNoon(watch)) return 'gave-up';
  if (onTheHour && state.port === '') considerShelter(watch);

  const goal = goalOf(watch);
  if (state.port !== '') {
    if (goal?.id === state.port) return arrive(watch, goal) ? 'arrived' : undefined;
    if (!goal || !leavePort(watch, goal, passage.chart.courseTo(goal, day))) return undefined;
  }
  return keepTheSea(watch, goal, onTheHour);
}

export const siteOf = ({ port, xKm, yKm }: ShipState, world: World): Site =>
  port === '' ? world.geography.siteAt(xKm, yKm) : world.site(port);

/** Moves `state` on by half an hour, in place. Gives the outcome in the half hour in which her passage ends. */
export function step(state: ShipState, passage: Passage, world: World, log?: Logbook): Outcome | undefined {
  const { tick } = state;
  let outcome: Outcome | undefined;
  if (state.hullPoints > 0) {
    const perDay = ticksPerDay(world.calendar);
    const day = Math.floor(tick / perDay);
    const tickOfDay = tick - day * perDay;
    const time = day + tickOfDay / perDay;
    const site = siteOf(state, world);
    const sky = world.instantAt(site, time);
    const dice = diceFor(world.seed, passage.key, tick, log);
    const watch = { state, passage, world, log, site, dice, day, time, sky, force: beaufortOf(sky.windKmh) };
    log?.sites.add(site);
    outcome = standWatch(watch, tickOfDay);
    write(watch, 'dice', 'She comes to no new harm.');
  }
  state.tick++;
  return outcome;
}
