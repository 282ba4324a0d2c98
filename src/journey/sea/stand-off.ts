/**
 * The two captains of section 4.8.7.14.5, nearing harbour under the dice winds. The plain one tacks along the straight
 * line. The smart one leaves it, and spends the day's wind on being well placed for the evening's.
 */
import { kmBetween, type Point } from '../../core/plane.ts';
import { madeGoodKmh, type Polar, speedAt } from '../../ship/tacking.ts';
import { DAY_STARTS, NIGHT_STARTS } from '../../weather/threshold/wind-duration.ts';
import type { Course } from '../course.ts';
import { bearingTo, pointOn, pointToward } from '../point.ts';
import { isAfloatBetween } from './harbours.ts';
import { angleOffAstern, eveningAngle, eveningKmh, hasDailyWinds } from './pilot.ts';
import type { Watch } from './state.ts';

/** The departures from the straight line that the captain weighs. */
const OFF_DEG = [-60, -45, -30, -15, 15, 30, 45, 60];
/** The evening's wind depends on the nearest land, so it is read at this many points of the run in. */
const SOUNDINGS = 4;
/** The day's wind may shift, so a plan must promise to save this share of the run in. */
const LEAST_SAVING = 0.03;

export const isDayWind = ({ time, day }: Watch): boolean =>
  time - day >= DAY_STARTS / 24 && time - day < NIGHT_STARTS / 24;

/** The end of her course, if she is under the dice winds and within a day's clear sail of it. */
export function harbourAhead({ state, world, site }: Watch, course: Course, polar: Polar): Point | undefined {
  if (!hasDailyWinds(site)) return undefined;
  const harbour = course.endFrom(state);
  const near = kmBetween(state, harbour) < polar.mostKmh * world.calendar.hoursPerDay;
  return near && isAfloatBetween(world.geography.map, state, harbour) ? harbour : undefined;
}

function hoursToRunIn({ world, passage }: Watch, from: Point, harbour: Point): number {
  const bearingDeg = bearingTo(from, harbour);
  const stretchKm = kmBetween(from, harbour) / SOUNDINGS;
  let hours = 0;
  for (let sounding = 0; sounding < SOUNDINGS; sounding++) {
    const { xKm, yKm } = pointToward(from, harbour, (sounding + 0.5) / SOUNDINGS);
    hours += stretchKm / eveningKmh(world, passage.chart.speed, world.geography.siteAt(xKm, yKm), bearingDeg);
  }
  return hours;
}

/** Where the evening's wind will blow toward some other land than the harbour's: a better place to be when it turns. */
export function standOffPoint(watch: Watch, harbour: Point, polar: Polar): Point | undefined {
  const { state, world, site, sky } = watch;
  const straightDeg = bearingTo(state, harbour);
  if (!isDayWind(watch) || eveningAngle(world, site, straightDeg) <= 90) return undefined;
  const hoursLeft = (watch.day + NIGHT_STARTS / 24 - watch.time) * world.calendar.hoursPerDay;
  const harbourKm = kmBetween(state, harbour);
  const straightKm = hoursLeft * madeGoodKmh(polar, angleOffAstern(sky.windFromDeg, straightDeg));
  if (straightKm >= harbourKm) return undefined;

  const { map } = world.geography;
  let best: Point | undefined;
  let bestHours = (1 - LEAST_SAVING) * hoursToRunIn(watch, pointOn(state, straightDeg, straightKm), harbour);
  for (const headingDeg of OFF_DEG.map((offDeg) => straightDeg + offDeg)) {
    const km = hoursLeft * speedAt(polar, angleOffAstern(sky.windFromDeg, headingDeg));
    const atDusk = pointOn(state, headingDeg, Math.min(harbourKm, km));
    const hours = km > 0 ? hoursToRunIn(watch, atDusk, harbour) : Infinity;
    if (hours >= bestHours || !isAfloatBetween(map, state, atDusk) || !isAfloatBetween(map, atDusk, harbour))
      continue;
    best = atDusk;
    bestHours = hours;
  }
  return best;
}
