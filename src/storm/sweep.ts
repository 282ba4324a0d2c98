import { hypot, lerp } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import { kmFromEye, legAt, radiusOf, stormAt } from './storm.ts';
import type { Fix, Storm, StormShape, StormState } from './storm.ts';

/** One storm on one day, with the box that it stays within, so that most sites are passed over in a few steps. */
export class Sweep {
  readonly storm: Storm;
  readonly shape: StormShape;
  /** The fixes of the day, with one on each side of it. */
  readonly fixes: Fix[] = [];
  private readonly firstHour: number;
  private westKm = Infinity;
  private eastKm = -Infinity;
  private southKm = Infinity;
  private northKm = -Infinity;
  private lastMoment = NaN;
  private lastState: StormState | undefined = undefined;

  constructor(storm: Storm, day: number) {
    this.storm = storm;
    this.shape = storm.shape;
    this.firstHour = day * 24;
    for (let index = Math.max(legAt(storm, day), 0), fix; (fix = storm.fixes[index]); index++) {
      this.fixes.push(fix);
      const radiusKm = radiusOf(fix);
      if (fix.xKm - radiusKm < this.westKm) this.westKm = fix.xKm - radiusKm;
      if (fix.xKm + radiusKm > this.eastKm) this.eastKm = fix.xKm + radiusKm;
      if (fix.yKm - radiusKm < this.southKm) this.southKm = fix.yKm - radiusKm;
      if (fix.yKm + radiusKm > this.northKm) this.northKm = fix.yKm + radiusKm;
      if (fix.hour > this.firstHour + 24) break;
    }
  }

  /** The last answer is kept: a map asks about one time for every hex, and the post's storms stand still for a leg. */
  stateAt(time: number): StormState | undefined {
    const moment = this.shape === 'round' ? time : legAt(this, time);
    if (moment !== this.lastMoment) this.lastState = stormAt(this, time);
    this.lastMoment = moment;
    return this.lastState;
  }

  /** The first later hour of the day at which it may have moved. */
  stillUntil(hour: number): number {
    if (this.shape === 'round') return hour + 1;
    for (const fix of this.fixes) if (fix.hour > this.firstHour + hour) return fix.hour - this.firstHour;
    return 24;
  }

  comesWithin(km: number, { xKm, yKm }: Point): boolean {
    return (
      xKm > this.westKm - km && xKm < this.eastKm + km && yKm > this.southKm - km && yKm < this.northKm + km
    );
  }

  /** Whether a band is over the point at the start of any hour. */
  touches(point: Point): boolean {
    if (!this.comesWithin(0, point)) return false;
    let from: Fix | undefined;
    for (const to of this.fixes) {
      if (from && this.touchesOnLeg(from, to, point)) return true;
      from = to;
    }
    return false;
  }

  private touchesOnLeg(from: Fix, to: Fix, point: Point): boolean {
    const { shape, firstHour } = this;
    const endHour = Math.min(to.hour, firstHour + 24);
    for (let hour = Math.max(from.hour, firstHour); hour < endHour; hour++) {
      if (shape !== 'round') return kmFromEye(shape, from, point) < radiusOf(from);
      const share = (hour - from.hour) / (to.hour - from.hour);
      const km = hypot(point.xKm - lerp(from.xKm, to.xKm, share), point.yKm - lerp(from.yKm, to.yKm, share));
      if (km < lerp(radiusOf(from), radiusOf(to), share)) return true;
    }
    return false;
  }
}
