/** Half an hour's progress toward a mark, under sail or oars. */
import { turnBetween } from '../../core/compass.ts';
import { rowingKmh, MOST_ROWING_HOURS } from '../../ship/oars.ts';
import { arcsIn, leastForce, safeKmh, sailLimit, turnModeOf } from '../../ship/sailing.ts';
import { bestAngle, cosWhole, madeGoodKmh, type Polar, speedAt, tackingLossKm } from '../../ship/tacking.ts';
import { TICK_HOURS } from '../clock.ts';
import type { Course } from '../course.ts';
import { bearingTo, centreOf, kmBetween, type Point, pointOn, pointToward, toMetre } from '../point.ts';
import { isAfloatBetween } from './harbours.ts';
import { standOffDeg } from './stand-off.ts';
import type { Watch } from './state.ts';

/** She holds her tack until the mark is this far past the eye of the wind. */
const HOLD_TACK_DEG = 8;
/** Oars are useless in a stronger wind. */
const MOST_ROWING_FORCE = 5;
/** In narrow waters, the longest board that she can make between tacks. */
const SHORT_BOARD_KM = 2;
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
  const { ship, captain, order } = passage;
  const arcs = arcsIn(ship, state);
  if (order === 'row' || force < leastForce(ship, state)) return { arcs, drivingKmh: 0, mostKmh: 0 };
  if (order === 'press-on') return { arcs, drivingKmh: sky.windKmh, mostKmh: Infinity };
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

/** Moves her, unless there is land in the way. */
export function moveTo({ state, world, log }: Watch, to: Point): boolean {
  if (!isAfloatBetween(world.geography.map, state, to)) return false;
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
function hasSeaRoom({ state, world, passage }: Watch, to: Point, km: number): boolean {
  const { map } = world.geography;
  if (!map) return true;
  const hex = map.hexAt(to.xKm, to.yKm);
  const stays = hex === map.hexAt(state.xKm, state.yKm);
  return km < map.hexKm / 2 && (stays || (map.isWater(hex) && passage.chart.shoresOf(hex).length === 0));
}

/** One board of a zigzag, on whichever tack closes faster. `markDeg` is from dead astern, signed by its side. */
function longBoard(watch: Watch, polar: Polar, markDeg: number, hours: number): Way | undefined {
  const { state, passage, sky } = watch;
  const holds = Math.sign(markDeg) === state.tack || Math.abs(markDeg) > 180 - HOLD_TACK_DEG;
  const tack = holds ? state.tack : -state.tack;
  const angleDeg = bestAngle(
    polar,
    Math.sign(markDeg) === tack ? Math.abs(markDeg) : 360 - Math.abs(markDeg),
  );
  const sailingKmh = speedAt(polar, angleDeg);
  const lossKm = holds ? 0 : tackingLossKm(passage.ship.lengthM, turnModeOf(passage.ship, state), angleDeg);
  const km = Math.max(0, sailingKmh * hours - lossKm);
  const headingDeg = sky.windFromDeg + 180 + tack * angleDeg;
  const to = pointOn(state, headingDeg, km);
  if (angleDeg > 180 || !hasSeaRoom(watch, to, km) || !sailTo(watch, to, km)) return undefined;
  state.tack = tack;
  return { headingDeg, angleDeg, sailingKmh, arrived: false };
}

/** Short tacks along the line to the mark, less the ground that each one loses. */
function shortTacksKmh({ state, passage: { ship } }: Watch, polar: Polar, angleDeg: number): number {
  const lossKm = tackingLossKm(ship.lengthM, turnModeOf(ship, state), bestAngle(polar, angleDeg));
  return Math.max(
    speedAt(polar, angleDeg),
    (madeGoodKmh(polar, angleDeg) * SHORT_BOARD_KM) / (SHORT_BOARD_KM + lossKm),
  );
}

/** Holds one heading for the half hour, if the wind and the land allow it. */
export function steer(watch: Watch, headingDeg: number, polar = polarOf(watch)): Way | undefined {
  const markDeg = turnBetween(watch.sky.windFromDeg + 180, headingDeg);
  return polar.drivingKmh > 0 ? longBoard(watch, polar, markDeg, TICK_HOURS) : undefined;
}

/** Undefined if she can make no way. */
export function makeWay(watch: Watch, course: Course): Way | undefined {
  const { state, sky, world } = watch;
  const polar = polarOf(watch);
  const offDeg = standOffDeg(watch, course, polar);
  let way = offDeg === undefined ? undefined : steer(watch, offDeg, polar);
  if (way) {
    state.doing = 'standing-off';
    return way;
  }

  let aim = course.aimFrom(state);
  for (let hours = TICK_HOURS; hours > 0;) {
    const aimKm = kmBetween(state, aim);
    const headingDeg = bearingTo(state, aim);
    const markDeg = turnBetween(sky.windFromDeg + 180, headingDeg);
    const angleDeg = Math.abs(markDeg);
    const beating = bestAngle(polar, angleDeg) !== angleDeg;
    const sailKmh = beating ? shortTacksKmh(watch, polar, angleDeg) : speedAt(polar, angleDeg);
    const kmh = Math.max(sailKmh, oarsKmh(watch, angleDeg));
    if (kmh === 0) return way;

    const rowing = kmh > sailKmh;
    state.doing = rowing ? 'rowing' : beating && angleDeg > 90 ? 'beating' : 'sailing';
    const board =
      beating && !rowing && aimKm > polar.mostKmh * hours && longBoard(watch, polar, markDeg, hours);
    if (board) return board;

    const km = Math.min(aimKm, kmh * hours);
    const sailingKmh = rowing ? 0 : speedAt(polar, bestAngle(polar, angleDeg));
    const throughWaterKm = rowing ? km : (km * sailingKmh) / kmh;
    if (sailTo(watch, km < aimKm ? pointToward(state, aim, km / aimKm) : aim, throughWaterKm)) {
      way = { headingDeg, angleDeg, sailingKmh, arrived: km === aimKm && course.isEnd(aim) };
      if (km < aimKm || way.arrived) return way;
      hours -= km / kmh;
      aim = course.aimFrom(state);
    } else {
      // A headland is in the way of a ship close inshore, so she first gains the middle of her hex.
      const { map } = world.geography;
      const middle = map && centreOf(map, map.hexAt(state.xKm, state.yKm));
      if (!middle || kmBetween(middle, aim) === 0 || kmBetween(middle, state) === 0) return way;
      aim = middle;
    }
  }
  return way;
}
