/** One half hour of a party's life. Nothing carries over but its state, so a march may be cut up anywhere. */
import { compassWords } from '../../core/compass.ts';
import { counted } from '../../core/measures.ts';
import { kmBetween, type Point } from '../../core/plane.ts';
import { KM_PER_MILE } from '../../core/units.ts';
import { travelOf } from '../../effects/effect.ts';
import { SKY_LABELS, skyOfDay } from '../../words/sky.ts';
import type { Site } from '../../map/site.ts';
import type { World } from '../../world/world.ts';
import { TICKS_PER_HOUR, ticksPerDay } from '../clock.ts';
import { aimOnward, aimRound, type Course } from '../course.ts';
import { type Mark, pointText } from '../itinerary.ts';
import { diceFor, type Logbook, nameOf, type Outcome, write } from '../logbook.ts';
import { isClear, pointOn, pointToward, toMetre } from '../point.ts';
import { stormBearing } from '../signs.ts';
import { provision } from '../stores.ts';
import { forget, notice } from '../traveller.ts';
import { checkEncounter, checkLightning, checkLost } from './checks.ts';
import type { March } from './march.ts';
import { type PartyState, type Stage, UNPLANNED } from './state.ts';

/** House rules: the longest trip that the closed winter allows, and the pace of those who press on regardless. */
const SHORT_TRIP_DAYS = 2;
const WINTER_PACE = 0.5;
/** With no map, the hex by which a lost party strays. */
const USUAL_HEX_KM = 6 * KM_PER_MILE;

const sideDeg = ({ geography: { map } }: World, stray: number): number =>
  map?.sideDeg(stray - 1) ?? (stray - 1) * 60;

/** With no map, how near they are tells more than a position would. */
function whereNow(world: World, state: PartyState, march: March): string {
  if (state.lodged !== '') return nameOf(world.site(state.lodged));
  if (world.geography.map) return pointText(world, state);
  const mark = march.marks[state.passed];
  if (!mark) return 'In the wild';
  const days = Math.ceil(march.courseTo(mark).hoursFrom(state) / world.calendar.hoursPerDay);
  return `${counted(days, 'day')} to go`;
}

function rise({ state, world, site, day }: Stage): void {
  const today = world.day(day, site);
  const { pace, closed, lostInSix, lightningPct } = travelOf(today.effects, world.calendar.hoursPerDay);
  const hindrances = today.effects.filter((effect) => (effect.pace ?? 1) !== 1 || effect.lostInSix);
  const note = hindrances.map(({ name }) => name).join('. ') || SKY_LABELS[skyOfDay(today.weather)];
  Object.assign(state, { up: true, pace, closed, lostInSix, lightningPct, note });
}

function moveTo({ state, world, log }: Stage, to: Point): boolean {
  const { map } = world.geography;
  if (map && !isClear(map, state, to, (hex) => map.terrainOf(hex).pace > 0)) return false;
  const km = kmBetween(state, to);
  state.xKm = to.xKm;
  state.yKm = to.yKm;
  state.lodged = '';
  state.runKm = toMetre(state.runKm + km);
  state.goneKm = toMetre(state.goneKm + km);
  log?.track.push(to);
  return true;
}

/** Walks a share of a fair day's march. True on reaching the course's end. */
function walk(stage: Stage, course: Course, days: number): boolean {
  const { state, march, world } = stage;
  let aim: Point | undefined = course.aimFrom(state);
  while (aim && days > 0) {
    const kmPerDay = march.kmPerDay(march.terrainAt(state));
    const aimKm = kmBetween(state, aim);
    const km = Math.min(aimKm, kmPerDay * days);
    if (moveTo(stage, km < aimKm ? pointToward(state, aim, km / aimKm) : aim)) {
      if (km < aimKm || course.isEnd(aim)) return km === aimKm;
      days -= km / kmPerDay;
      aim = aimOnward(course, aim);
    } else aim = aimRound(world.geography.map, state, aim);
  }
  return false;
}

/** By dusk they are one hex from where they started, or a day's march if that is less. */
function wander(stage: Stage, pace: number, shareOfDay: number): void {
  const { state, march, world } = stage;
  const dayKm = Math.min(
    world.geography.map?.hexKm ?? USUAL_HEX_KM,
    march.kmPerDay(march.terrainAt(state)) * pace,
  );
  moveTo(stage, pointOn(state, sideDeg(world, state.stray), dayKm * shareOfDay));
}

function paceNow(stage: Stage, course: Course): number {
  const { state, march, world } = stage;
  if (!state.closed) forget(state, 'winter');
  if (!state.closed || course.hoursFrom(state) <= SHORT_TRIP_DAYS * world.calendar.hoursPerDay)
    return state.pace;
  if (march.order === 'press-on') return state.pace * WINTER_PACE;
  if (notice(state, 'winter')) write(stage, 'event', 'Winter has closed the roads. They wait for it to end.');
  return 0;
}

function arrive(stage: Stage, mark: Mark): Outcome | undefined {
  const { state, march, world } = stage;
  const last = ++state.passed === march.marks.length;
  state.lodged = world.geography.places.some(({ id }) => id === mark.id) ? mark.id : '';
  write(
    stage,
    last ? 'end' : 'event',
    `They ${last ? 'reach' : 'pass through'} ${nameOf(mark)}.`,
    last ? state.runKm : undefined,
  );
  if (last) state.runKm = 0;
  return last ? 'arrived' : undefined;
}

function goOn(stage: Stage, shareOfDay: number): Outcome | undefined {
  const { state, march } = stage;
  const mark = march.marks[state.passed];
  if (!mark || march.order === 'halt') return undefined;
  const course = march.courseTo(mark);
  const pace = paceNow(stage, course);
  if (pace === 0) return undefined;
  checkLost(stage);
  if (state.stray > 0) wander(stage, pace, shareOfDay);
  else if (walk(stage, course, pace * shareOfDay)) return arrive(stage, mark);
  return undefined;
}

function dayWords({ state, march, world }: Stage): string {
  const weather = state.note;
  const terrain = march.terrainAt(state).name;
  if (state.stray > 0)
    return `${weather}. Lost: they walk in circles, and camp to the ${compassWords(sideDeg(world, state.stray))} of where they began.`;
  if (state.runKm === 0) return `${weather}. They stay in camp.`;
  return `${weather}. Through ${terrain}${state.pace === 1 ? '' : `, at ${Math.round(state.pace * 100)}% of their pace`}.`;
}

function camp(stage: Stage): Outcome | undefined {
  const { state, march, world, site, day, log } = stage;
  const bound = state.passed < march.marks.length;
  const resting = state.lodged !== '' && (!bound || state.told.includes('winter') || march.order === 'halt');
  if (log && !resting) write(stage, 'day', dayWords(stage), state.runKm);
  Object.assign(state, UNPLANNED, { runKm: 0 });
  const waterAtHand = march.terrainAt(state).kind !== 'desert';
  return provision(
    stage,
    march.marks.length,
    state.lodged !== '' ? undefined : world.weatherAt(site, day),
    waterAtHand,
  );
}

function watchForStorms(stage: Stage): void {
  const eyeDeg = stormBearing(stage);
  if (eyeDeg === undefined) forget(stage.state, 'storm');
  else if (notice(stage.state, 'storm'))
    write(
      stage,
      'storm',
      `High streaked cloud spreads from the ${compassWords(eyeDeg)}, and the air is heavy: a great storm is near.`,
    );
}

function spendHalfHour(stage: Stage, tickOfDay: number): Outcome | undefined {
  const { state, march, log } = stage;
  const { dawn, noon, dusk } = march.ticks;
  if (tickOfDay === dusk) return camp(stage);
  if (state.lodged !== '' && state.passed === march.marks.length) return undefined;
  if (log && tickOfDay % TICKS_PER_HOUR === 0) watchForStorms(stage);
  if (tickOfDay < dawn || tickOfDay > dusk) return undefined;
  if (!state.up) rise(stage);
  if (tickOfDay === noon && state.lodged === '') {
    checkEncounter(stage);
    checkLightning(stage);
  }
  return goOn(stage, 1 / (dusk - dawn));
}

export const siteOf = (state: PartyState, march: March, world: World): Site =>
  state.lodged === '' ? march.siteAt(state) : world.site(state.lodged);

/** Moves `state` on by half an hour, in place. Gives the outcome in the half hour in which the journey ends. */
export function step(state: PartyState, march: March, world: World, log?: Logbook): Outcome | undefined {
  const { tick } = state;
  const perDay = ticksPerDay(world.calendar);
  const day = Math.floor(tick / perDay);
  const tickOfDay = tick - day * perDay;
  // Nothing happens by night but what a log would tell of.
  if (!log && (tickOfDay < march.ticks.dawn || tickOfDay > march.ticks.dusk)) {
    state.tick++;
    return undefined;
  }
  const site = siteOf(state, march, world);
  const dice = diceFor(world.seed, march.key, tick, log);
  const where = () => whereNow(world, state, march);
  const stage = { state, march, world, log, site, where, dice, day, time: day + tickOfDay / perDay };
  log?.sites.add(site);
  const outcome = spendHalfHour(stage, tickOfDay);
  write(stage, 'dice', 'Nothing comes of it.');
  state.tick++;
  return outcome;
}
