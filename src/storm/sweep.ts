import { at, times } from '../core/lists.ts';
import { kmFromEye, stormAt, type Point, type Storm, type StormState } from './storm.ts';

/** One storm on one day, with the box that it stays within, so that most sites are passed over in a few steps. */
export class Sweep {
  readonly storm: Storm;
  private readonly day: number;
  private westKm = Infinity;
  private eastKm = -Infinity;
  private southKm = Infinity;
  private northKm = -Infinity;
  private hours: (StormState | undefined)[] | undefined;
  private lastTime = NaN;
  private lastState: StormState | undefined;

  constructor(storm: Storm, day: number) {
    this.storm = storm;
    this.day = day;
    const { fixes } = storm;
    const first = Math.max(0, fixes.findIndex(({ hour }) => hour > day * 24) - 1);
    for (let index = first; index < fixes.length; index++) {
      const { hour, xKm, yKm, eyeKm, bandKm } = at(fixes, index);
      const radiusKm = eyeKm + 3 * bandKm;
      this.westKm = Math.min(this.westKm, xKm - radiusKm);
      this.eastKm = Math.max(this.eastKm, xKm + radiusKm);
      this.southKm = Math.min(this.southKm, yKm - radiusKm);
      this.northKm = Math.max(this.northKm, yKm + radiusKm);
      if (hour >= (day + 1) * 24) break;
    }
  }

  /** A map asks about one time for every hex, so the last answer is kept. */
  stateAt(time: number): StormState | undefined {
    if (time !== this.lastTime) this.lastState = stormAt(this.storm, (this.lastTime = time));
    return this.lastState;
  }

  comesWithin(km: number, { xKm, yKm }: Point): boolean {
    return (
      xKm > this.westKm - km && xKm < this.eastKm + km && yKm > this.southKm - km && yKm < this.northKm + km
    );
  }

  /** Whether a band is over the point at the start of any hour. */
  touches(point: Point): boolean {
    if (!this.comesWithin(0, point)) return false;
    this.hours ??= times(24, (hour) => stormAt(this.storm, this.day + hour / 24));
    return this.hours.some((state) => state && kmFromEye(this.storm.shape, state, point) < state.lightKm);
  }
}
