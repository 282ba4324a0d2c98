/** Half an hour's progress toward a mark, under sail or oars. */
import { turnBetween } from '../../core/compass.ts';
import { hypot } from '../../core/maths.ts';
import { kmBetween, type Point } from '../../core/plane.ts';
import { cosWhole } from '../../core/whole-degrees.ts';
import { rowingKmh, MOST_ROWING_HOURS } from '../../ship/oars.ts';
import { leastForce, safeKmh, sailLimit, turnModeOf } from '../../ship/sailing.ts';
import { bestAngle, madeGoodKmh, type Polar, speedAt, tackingLossKm } from '../../ship/tacking.ts';
import { TICK_HOURS } from '../clock.ts';
import { aimOnward, aimRound, type Course } from '../course.ts';
import { bearingTo, pointOn, pointToward, toMetre } from '../point.ts';
import { isAfloatBetween } from './harbours.ts';
import { harbourAhead, isDayWind, standOffPoint } from './stand-off.ts';
import type { Watch } from './state.ts';

/** She holds her tack until the mark is this far past the eye of the wind. */
const HOLD_TACK_DEG = 8;
/** She is beating, and not just close-hauled, when she must steer this far from her mark. */
const BEATING_DEG = 20;
/** Oars are useless in a stronger wind. */
const MOST_ROWING_FORCE = 5;
/** In narrow waters, the longest board that she can make between tacks. */
const SHORT_BOARD_KM = 2;
/** Of a hex's width, from its centre. */
const WELL_INSIDE = 0.49;
const [DAWN, DUSK] = [0.25, 0.75];

/** How she was handled, for the rules that may harm her. */
export interface Way {
  readonly headingDeg: number;
  /** From dead astern. */
  readonly angleDeg: number;
  /** Her speed under sail, or 0 under oars. */
  readonly sailingKmh: number;
  readonly arrived: boolean;
}

function polarOf({ state, passage, sky, force, time, day }: Watch): Polar {
  const { ship, captain, order, chart } = passage;
  const arcs = chart.arcsIn(state);
  if (order === 'row' || force < leastForce(ship, state)) return { arcs, drivingKmh: 0, mostKmh: 0 };
  if (order === 'full-sail') return { arcs, drivingKmh: sky.windKmh, mostKmh: sky.windKmh };
  const blind = time - day < DAWN || time - day >= DUSK || sky.murk !== 'none';
  return {
    arcs,
    drivingKmh: sky.windKmh * sailLimit(captain.reefsLate ? force - 1 : force),
    mostKmh: safeKmh(ship) * (blind ? captain.blindTrim : captain.trim),
  };
}

function oarsKmh({ state, passage: { ship }, sky, force }: Watch, angleDeg: number): number {
  if (ship.rowers === 0 || force > MOST_ROWING_FORCE || state.tiredHours >= MOST_ROWING_HOURS) return 0;
  return rowingKmh(ship, state, -sky.windKmh * cosWhole(angleDeg));
}

/** Whether a point is well inside the hex of water where the half hour began, as most are. It saves a search. */
function staysInHex({ site, world }: Watch, point: Point): boolean {
  const { map } = world.geography;
  if (map === undefined) return true;
  return site.atSea && hypot(point.xKm - site.xKm, point.yKm - site.yKm) < WELL_INSIDE * map.hexKm;
}

/** Moves her, unless there is land in the way. */
export function moveTo(watch: Watch, to: Point): boolean {
  const { state, world, log } = watch;
  const near = staysInHex(watch, state) && staysInHex(watch, to);
  if (!near && !isAfloatBetween(world.geography.map, state, to)) return false;
  state.xKm = to.xKm;
  state.yKm = to.yKm;
  log?.track.push(to);
  return true;
}

function sailTo(watch: Watch, to: Point, km: number): boolean {
  if (!moveTo(watch, to)) return false;
  const { state } = watch;
  state.runKm = toMetre(state.runKm + km);
  state.goneKm = toMetre(state.goneKm + km);
  return true;
}

/** Room to zigzag: a board is short beside a hex, and she ends it in the same hex or in one with no shore. */
function hasSeaRoom(watch: Watch, to: Point, km: number): boolean {
  const { site, world, passage } = watch;
  const { map } = world.geography;
  if (!map) return true;
  if (km >= map.hexKm / 2) return false;
  if (staysInHex(watch, to)) return true;
  const hex = map.hexAt(to.xKm, to.yKm);
  return hex === site.hex || (map.isWater(hex) && passage.chart.shoresOf(hex).length === 0);
}

/**
 * One board of a zigzag, on whichever tack closes faster. `markDeg` is from dead astern, signed by its side, and
 * `steerDeg` is the best angle for it.
 */
function longBoard(
  watch: Watch,
  polar: Polar,
  markDeg: number,
  steerDeg: number,
  hours: number,
): Way | undefined {
  const { state, passage, sky } = watch;
  const aheadDeg = markDeg * state.tack;
  const holds = aheadDeg >= 0 || aheadDeg < HOLD_TACK_DEG - 180;
  const tack = holds ? state.tack : -state.tack;
  const angleDeg = holds && aheadDeg < 0 ? bestAngle(polar, aheadDeg + 360) : steerDeg;
  // No arc draws, as when her sails are all torn.
  if (angleDeg > 180) return undefined;
  const sailingKmh = speedAt(polar, angleDeg);
  const lossKm = holds ? 0 : tackingLossKm(passage.ship.lengthM, turnModeOf(passage.ship, state), angleDeg);
  const km = Math.max(0, sailingKmh * hours - lossKm);
  const headingDeg = sky.windFromDeg + 180 + tack * angleDeg;
  const to = pointOn(state, headingDeg, km);
  if (!hasSeaRoom(watch, to, km) || !sailTo(watch, to, km)) return undefined;
  state.tack = tack;
  return { headingDeg, angleDeg, sailingKmh, arrived: false };
}

/** Along the line to the mark, in short tacks at `steerDeg` if she cannot lay it, less the ground that each loses. */
function alongKmh(
  { state, passage: { ship } }: Watch,
  polar: Polar,
  angleDeg: number,
  steerDeg: number,
): number {
  const straightKmh = speedAt(polar, angleDeg);
  if (steerDeg === angleDeg) return straightKmh;
  const lossKm = tackingLossKm(ship.lengthM, turnModeOf(ship, state), steerDeg);
  return Math.max(straightKmh, (madeGoodKmh(polar, angleDeg) * SHORT_BOARD_KM) / (SHORT_BOARD_KM + lossKm));
}

/** Holds one heading for the half hour, if the wind and the land allow it. */
export function steer(watch: Watch, headingDeg: number): Way | undefined {
  const polar = polarOf(watch);
  const markDeg = turnBetween(watch.sky.windFromDeg + 180, headingDeg);
  if (polar.drivingKmh === 0) return undefined;
  return longBoard(watch, polar, markDeg, bestAngle(polar, Math.abs(markDeg)), TICK_HOURS);
}

/** Undefined if she can make no way. */
export function makeWay(watch: Watch, course: Course): Way | undefined {
  const { state, passage, sky, world } = watch;
  const polar = polarOf(watch);
  const harbour = harbourAhead(watch, course, polar);
  const holdsLine = harbour !== undefined && !passage.standOff;
  const offing = harbour && passage.standOff ? standOffPoint(watch, harbour, polar) : undefined;
  let aim: Point | undefined = offing ?? course.aimFrom(state);
  let way: Way | undefined;
  for (let hours = TICK_HOURS; aim && hours > 0;) {
    const aimKm = kmBetween(state, aim);
    const headingDeg = bearingTo(state, aim);
    const markDeg = turnBetween(sky.windFromDeg + 180, headingDeg);
    const angleDeg = Math.abs(markDeg);
    const steerDeg = bestAngle(polar, angleDeg);
    const rowKmh = oarsKmh(watch, angleDeg);
    const rowing = rowKmh > 0 && rowKmh > alongKmh(watch, polar, angleDeg, steerDeg);
    if (!rowing && polar.drivingKmh === 0) return way;

    const zigzags = !rowing && steerDeg !== angleDeg;
    const board =
      zigzags &&
      !holdsLine &&
      aimKm > polar.mostKmh * hours &&
      longBoard(watch, polar, markDeg, steerDeg, hours);
    const kmh = board ? board.sailingKmh : rowing ? rowKmh : alongKmh(watch, polar, angleDeg, steerDeg);
    if (kmh === 0) return way;
    const beating = steerDeg > 90 && angleDeg - steerDeg > BEATING_DEG;
    const standing = offing !== undefined || (beating && board && harbour !== undefined && isDayWind(watch));
    state.doing = rowing ? 'rowing' : standing ? 'standing-off' : beating ? 'beating' : 'sailing';
    if (board) return board;

    const km = Math.min(aimKm, kmh * hours);
    const sailingKmh = rowing ? 0 : speedAt(polar, steerDeg);
    const to = km < aimKm ? pointToward(state, aim, km / aimKm) : aim;
    if (sailTo(watch, to, rowing ? km : (km * sailingKmh) / kmh)) {
      way = { headingDeg, angleDeg: steerDeg, sailingKmh, arrived: to === aim && course.isEnd(aim) };
      if (to !== aim || way.arrived) return way;
      hours -= km / kmh;
      aim = aimOnward(course, aim);
    } else aim = aimRound(world.geography.map, state, aim);
  }
  return way;
}
