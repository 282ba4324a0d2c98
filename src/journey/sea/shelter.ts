/** Ports: running for one, entering it, and leaving when the captain thinks fit. */
import { at } from '../../core/lists.ts';
import { kmBetween } from '../../core/plane.ts';
import type { Site } from '../../map/site.ts';
import { safeKmh } from '../../ship/sailing.ts';
import type { Course } from '../course.ts';
import type { Mark } from '../itinerary.ts';
import { nameOf, write } from '../logbook.ts';
import { isHarbour } from './harbours.ts';
import { offingOf } from './passage.ts';
import { leadsIntoStorm, stormBearing } from '../signs.ts';
import { forget, notice } from '../traveller.ts';
import type { Watch } from './state.ts';
import { windWords } from './words.ts';

/** With less of her hull than this she makes for a port within reach, and stays until she has the second share. */
const CRIPPLED_SHARE = 0.5;
const SEAWORTHY_SHARE = 0.75;
const CRIPPLED_TIMES = 4;
/** A port that lies toward a storm is worth only this share of the run. */
const RASH_SHARE = 0.3;
/** Only the nearest ports are worth a course. */
const HAVENS_TRIED = 5;

const isCrippled = ({ state, passage }: Watch, share: number): boolean =>
  state.juryRig || state.hullPoints < share * passage.ship.hullPoints;

/** How many hours the captain would now sail for shelter. */
function hoursForShelter(watch: Watch): number {
  const {
    state,
    passage: { captain, order },
  } = watch;
  if (order === 'shelter') return Infinity;
  if (order !== 'sail') return 0;
  if (isCrippled(watch, CRIPPLED_SHARE)) return CRIPPLED_TIMES * captain.stormHours;
  if (state.told.includes('storm')) return captain.stormHours;
  return state.told.includes('gale') ? captain.galeHours : 0;
}

function nearestHaven(watch: Watch, hours: number): Site | undefined {
  const { state, passage, world, day } = watch;
  const { chart, ship } = passage;
  const reachKm = hours * safeKmh(ship);
  // A port is placed at the middle of its hex, and its harbour on the shore.
  const kmTo = (site: Site) => kmBetween(state, site) - (world.geography.map?.hexKm ?? 0) / 2;
  const eyeDeg = passage.order === 'shelter' ? undefined : stormBearing(watch);
  const isRash = (site: Site) =>
    eyeDeg !== undefined && kmTo(site) > RASH_SHARE * reachKm && leadsIntoStorm(state, site, eyeDeg);
  return chart.havens
    .filter((site) => kmTo(site) < reachKm && !isRash(site))
    .sort((a, b) => kmTo(a) - kmTo(b))
    .slice(0, HAVENS_TRIED)
    .find((site) => chart.courseTo(site, day).hoursFrom(state) < hours);
}

export function considerShelter(watch: Watch): void {
  const { state } = watch;
  const hours = hoursForShelter(watch);
  if (hours === 0) {
    if (state.haven !== '') write(watch, 'event', 'The danger past, she takes up her course again.');
    state.haven = '';
  } else if (state.haven === '') {
    const haven = nearestHaven(watch, hours);
    if (haven) write(watch, 'event', `She bears away for shelter at ${haven.name}.`);
    state.haven = haven?.id ?? '';
  }
}

/** She has reached the end of her course: a haven, a waypoint or her destination. True if it is the last. */
export function arrive(watch: Watch, site: Mark): boolean {
  const {
    state,
    passage: { marks, ship },
    world,
  } = watch;
  const isMark = marks[state.passed] === site;
  const harbour = isHarbour(world.geography.map, site);
  if (isMark) state.passed++;
  const last = isMark && state.passed === marks.length;
  state.haven = '';
  if (harbour) {
    state.port = site.id;
    state.doing = 'in-port';
    notice(state, 'land');
  }
  const there = harbour ? { ...watch, site: world.site(site.id) } : watch;
  if (last) {
    write(
      there,
      'end',
      harbour ? `She comes to anchor at ${nameOf(site)}.` : `She reaches ${nameOf(site)}.`,
      state.runKm,
    );
    state.runKm = 0;
  } else if (!isMark) write(there, 'landfall', `She gains the shelter of ${nameOf(site)}.`);
  else if (!harbour)
    write(
      there,
      'event',
      `She passes ${nameOf(site)}, and shapes a course for ${nameOf(at(marks, state.passed))}.`,
    );
  else {
    state.foodDays = Math.max(state.foodDays, ship.storesDays);
    state.waterDays = Math.max(state.waterDays, ship.storesDays);
    write(there, 'landfall', `She calls at ${nameOf(site)}, and fills her casks and lockers.`);
  }
  return last;
}

const isClosedSeason = ({ world, site, day }: Watch): boolean =>
  world.shapeAt(site, day).weather.events.includes('closed-winter');

function reasonToStay(watch: Watch): string | undefined {
  const {
    state,
    passage: { captain, order },
    force,
  } = watch;
  if (order !== 'sail') return undefined;
  if (force >= captain.staysInForce) return 'Weather-bound in port.';
  if (captain.stormHours > 0 && state.told.includes('storm'))
    return 'She stays in port until the storm has passed.';
  if (captain.stormHours > 0 && isCrippled(watch, SEAWORTHY_SHARE)) return 'She stays in port for repairs.';
  return captain.keepsSeason && isClosedSeason(watch)
    ? 'The sea is closed for the winter. She is laid up until it opens.'
    : undefined;
}

/** True if she has left. */
export function leavePort(watch: Watch, goal: Mark, course: Course): boolean {
  const { state, world, site, sky, log } = watch;
  const reason = reasonToStay(watch);
  if (reason !== undefined) {
    if (notice(state, 'waiting')) write(watch, 'event', reason);
    return false;
  }
  forget(state, 'waiting');
  const { xKm, yKm } = offingOf(world, state, course);
  state.xKm = xKm;
  state.yKm = yKm;
  state.port = '';
  if (log) {
    log.track.push({ xKm, yKm });
    const season = isClosedSeason(watch) ? ' It is the closed season, and no other ship stirs.' : '';
    write(watch, 'event', `She weighs from ${nameOf(site)} for ${nameOf(goal)}: ${windWords(sky)}.${season}`);
  }
  return true;
}
