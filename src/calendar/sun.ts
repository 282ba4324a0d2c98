import { clamp, TAU } from '../core/maths.ts';
import { acos, cos, cosDeg, sinDeg } from '../core/portable.ts';
import type { Calendar } from './calendar.ts';

/** The share of a year by which the cold lags the sun: on Earth, the 25 days from 21 December to 15 January. */
export const SEASON_LAG = 25 / 365.25;

/** The sine of Earth's tilt, 23.44°. */
const SIN_TILT = 0.3978;

/** The sine of −0.833°: refraction and the sun's own width show it while its centre is that far below the horizon. */
const SIN_HORIZON = -0.01454;

/** The share of the day that the sun is up, by the sunrise equation for a round orbit: 0 in polar night. */
export function daylightShare(seasonPhase: number, latitudeDeg: number): number {
  const fromEquatorDeg = Math.min(Math.abs(latitudeDeg), 89.99);
  const sinDeclination = -SIN_TILT * cos(TAU * (seasonPhase + SEASON_LAG));
  const cosDeclination = Math.sqrt(1 - sinDeclination * sinDeclination);
  const cosHourAngle =
    (SIN_HORIZON - sinDeg(fromEquatorDeg) * sinDeclination) / (cosDeg(fromEquatorDeg) * cosDeclination);
  return acos(clamp(cosHourAngle, -1, 1)) / Math.PI;
}

/** In the calendar's hours, by the sundial. There is no sunrise or sunset in polar night or under the midnight sun. */
export interface Sun {
  readonly daylightHours: number;
  readonly sunriseHour: number | undefined;
  readonly sunsetHour: number | undefined;
}

export function sunOn(calendar: Calendar, day: number, latitudeDeg: number): Sun {
  const share = daylightShare(calendar.seasonPhase(day + 0.5, latitudeDeg), latitudeDeg);
  const daylightHours = share * calendar.hoursPerDay;
  const crosses = share > 0 && share < 1;
  return {
    daylightHours,
    sunriseHour: crosses ? (calendar.hoursPerDay - daylightHours) / 2 : undefined,
    sunsetHour: crosses ? (calendar.hoursPerDay + daylightHours) / 2 : undefined,
  };
}
