/** What a captain knows without seeing the future: the season's winds and currents, and what she can do in them. */
import { beaufortOf } from '../../core/beaufort.ts';
import { turnBetween } from '../../core/compass.ts';
import { at, memo, times } from '../../core/lists.ts';
import { mean, round } from '../../core/maths.ts';
import { cosWhole } from '../../core/whole-degrees.ts';
import type { Site } from '../../map/site.ts';
import { hullPush } from '../../ship/drift.ts';
import { REST_SHARE, rowingKmh } from '../../ship/oars.ts';
import { arcsIn, leastForce, safeKmh, sailLimit } from '../../ship/sailing.ts';
import type { Condition, Ship } from '../../ship/ship.ts';
import { madeGoodKmh } from '../../ship/tacking.ts';
import { usualWindKmh } from '../../weather/natural/wind.ts';
import { baseWindFromDeg } from '../../weather/threshold/wind-direction.ts';
import type { World } from '../../world/world.ts';

/** The middles of eight equally likely bands of a Rayleigh wind, as shares of its mean. */
const WIND_SHARES = [0.29, 0.51, 0.69, 0.86, 1.03, 1.22, 1.46, 1.88];
/** Seven equally likely departures from the prevailing direction. */
const VEERS_DEG = [-85, -45, -20, 0, 20, 45, 85];
const ANGLE_STEP_DEG = 15;
const WIND_STEP_KMH = 2;
/** The dice winds' mean, whatever the climate. */
const DICE_WIND_KMH = 26;
/** Even a hulk drifts, and a route must have an end. */
const LEAST_KMH = 0.05;

/** The dice winds blow off the nearest large land by day, and onto it from the evening. */
export const hasDailyWinds = (site: Site): boolean => site.region.system === 'threshold';

/** The angle from dead astern at which a wind meets a ship on a bearing. */
export const angleOffAstern = (windFromDeg: number, bearingDeg: number): number =>
  180 - Math.abs(turnBetween(windFromDeg, bearingDeg));

/** The mean speed that she makes good, by the mean wind and its usual angle from dead astern. */
export type UsualSpeed = (windKmh: number, angleDeg: number) => number;

export function usualSpeedOf(ship: Ship, condition: Condition): UsualSpeed {
  const arcs = arcsIn(ship, condition);
  const oarsKmh = (rowingKmh(ship, condition) * REST_SHARE) / (1 + REST_SHARE);
  const inWind = (windKmh: number, angleDeg: number) => {
    const force = beaufortOf(windKmh);
    const drivingKmh = force < leastForce(ship, condition) ? 0 : windKmh * sailLimit(force);
    return Math.max(oarsKmh, madeGoodKmh({ arcs, drivingKmh, mostKmh: safeKmh(ship) }, angleDeg));
  };
  const byAngle = memo((windStep: number) =>
    times(180 / ANGLE_STEP_DEG + 1, (angleStep) => {
      const angles = VEERS_DEG.map((veerDeg) =>
        Math.abs(turnBetween(0, angleStep * ANGLE_STEP_DEG + veerDeg)),
      );
      return mean(
        WIND_SHARES.flatMap((share) => angles.map((deg) => inWind(share * windStep * WIND_STEP_KMH, deg))),
      );
    }),
  );
  return (windKmh, angleDeg) => at(byAngle(round(windKmh / WIND_STEP_KMH)), round(angleDeg / ANGLE_STEP_DEG));
}

/** The hours that a kilometre usually takes at a site on a day of the year, by her bearing. */
export function usualPace(world: World, ship: Ship, speed: UsualSpeed, site: Site, day: number) {
  const { calendar, mirrored } = world;
  const normals = site.climate.normalsAt(calendar.seasonPhase(day, site.latitudeDeg));
  const daily = hasDailyWinds(site);
  const windKmh = daily ? DICE_WIND_KMH : usualWindKmh(site, normals);
  const prevailingDeg = mirrored ? 360 - normals.windFromDeg : normals.windFromDeg;
  const dayDeg = daily ? baseWindFromDeg(site, false, mirrored) : prevailingDeg;
  const nightDeg = daily ? baseWindFromDeg(site, true, mirrored) : prevailingDeg;
  const current = world.seas.surfaceAt(site, day);
  const pushKmh = (current.speedKmh * hullPush(ship).foreAndAftPct) / 100;
  return (bearingDeg: number): number => {
    const byDayKmh = speed(windKmh, angleOffAstern(dayDeg, bearingDeg));
    const byNightKmh = daily ? speed(windKmh, angleOffAstern(nightDeg, bearingDeg)) : byDayKmh;
    const setKmh = pushKmh * cosWhole(bearingDeg - current.towardsDeg);
    return 1 / Math.max(LEAST_KMH, (byDayKmh + byNightKmh) / 2 + setKmh);
  };
}

/** The usual angle from dead astern of the evening's dice wind, for a ship on a bearing. */
export const eveningAngle = (world: World, site: Site, bearingDeg: number): number =>
  angleOffAstern(baseWindFromDeg(site, true, world.mirrored), bearingDeg);

export const eveningKmh = (world: World, speed: UsualSpeed, site: Site, bearingDeg: number): number =>
  Math.max(LEAST_KMH, speed(DICE_WIND_KMH, eveningAngle(world, site, bearingDeg)));
