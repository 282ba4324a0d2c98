import { kmBetween, type Point } from '../core/plane.ts';
import type { StormBand } from '../weather/weather.ts';
import { bandAt, endsAt, formsAt, stormAt, type Storm } from './storm.ts';

/** An unbroken stay in one band, between two times. */
export interface Stay {
  readonly band: StormBand;
  readonly from: number;
  to: number;
}

export interface Visit {
  readonly closestKm: number;
  readonly closestAt: number;
  readonly stays: readonly Stay[];
}

/** How a storm passes a point, to the hour, as the hours of the days there have it. */
export function visitOf(storm: Storm, point: Point): Visit {
  const stays: Stay[] = [];
  let [closestKm, closestAt] = [Infinity, formsAt(storm)];
  for (let hour = Math.round(formsAt(storm) * 24); hour / 24 < endsAt(storm); hour++) {
    const [time, next] = [hour / 24, (hour + 1) / 24];
    const eye = stormAt(storm, time);
    if (eye && kmBetween(eye, point) < closestKm) [closestKm, closestAt] = [kmBetween(eye, point), time];
    const band = bandAt(storm, point, time);
    const last = stays.at(-1);
    if (last && last.band === band && last.to === time) last.to = next;
    else if (band) stays.push({ band, from: time, to: next });
  }
  return { closestKm, closestAt, stays };
}
