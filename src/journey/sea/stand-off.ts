/** The smart captain of section 4.8.7.14.5, who spends the day's foul wind on reaching the evening's fair one. */
import { turnBetween } from '../../core/compass.ts';
import { type Polar, speedAt } from '../../ship/tacking.ts';
import { DAY_STARTS, NIGHT_STARTS } from '../../weather/threshold/wind-duration.ts';
import type { Course } from '../course.ts';
import { bearingTo, kmBetween, pointOn } from '../point.ts';
import { isAfloatBetween } from './harbours.ts';
import { angleOffAstern, eveningKmh, hasDailyWinds } from './pilot.ts';
import type { Watch } from './state.ts';

const HEADINGS = 24;
/** As far as one night's wind can carry her. */
const NIGHT_HOURS = 12;
/** A plan that differs less than this from the plain course is no plan. */
const PLAIN_DEG = 8;

/** The heading that leaves her best placed to run in when the wind turns, or undefined to steer for port as usual. */
export function standOffDeg(watch: Watch, course: Course, polar: Polar): number | undefined {
  const { state, passage, world, site, sky } = watch;
  const hour = 24 * (watch.time - watch.day);
  if (!passage.captain.standsOff || !hasDailyWinds(site) || hour < DAY_STARTS || hour >= NIGHT_STARTS)
    return undefined;
  const harbour = course.aimFrom(state);
  const hoursLeft = NIGHT_STARTS - hour;
  if (!course.isEnd(harbour) || kmBetween(state, harbour) > polar.mostKmh * (hoursLeft + NIGHT_HOURS))
    return undefined;
  const plainDeg = bearingTo(state, harbour);
  if (speedAt(polar, angleOffAstern(sky.windFromDeg, plainDeg)) >= polar.mostKmh) return undefined;

  const { geography } = world;
  let bestDeg = plainDeg;
  let bestHours = Infinity;
  for (let index = 0; index < HEADINGS; index++) {
    const headingDeg = (index * 360) / HEADINGS;
    const atDusk = pointOn(
      state,
      headingDeg,
      speedAt(polar, angleOffAstern(sky.windFromDeg, headingDeg)) * hoursLeft,
    );
    const there = geography.siteAt(atDusk.xKm, atDusk.yKm);
    const hours =
      kmBetween(atDusk, harbour) / eveningKmh(world, passage.chart.speed, there, bearingTo(atDusk, harbour));
    if (
      hours < bestHours &&
      isAfloatBetween(geography.map, state, atDusk) &&
      isAfloatBetween(geography.map, atDusk, harbour)
    )
      [bestDeg, bestHours] = [headingDeg, hours];
  }
  return Math.abs(turnBetween(plainDeg, bestDeg)) < PLAIN_DEG ? undefined : bestDeg;
}
