import { at } from '../core/lists.ts';
import { lerp } from '../core/maths.ts';
import { kmFromEye, radiusOf, stormAt, type Fix, type Point, type Storm, type StormState } from './storm.ts';

/** One storm on one day, with the box that it stays within, so that most sites are passed over in a few steps. */
export class Sweep {
  readonly storm: Storm;
  private readonly firstHour: number;
  /** The fixes of the day, with one on each side of it. */
  private readonly fixes: Fix[] = [];
  private westKm = Infinity;
  private eastKm = -Infinity;
  private southKm = Infinity;
  private northKm = -Infinity;
  private lastTime = NaN;
  private lastState: StormState | undefined;

  constructor(storm: Storm, day: number) {
    this.storm = storm;
    this.firstHour = day * 24;
    for (let index = 0; index < storm.fixes.length; index++) {
      if ((storm.fixes[index + 1]?.hour ?? Infinity) <= this.firstHour) continue;
      const fix = at(storm.fixes, index);
      const radiusKm = radiusOf(fix);
      this.fixes.push(fix);
      this.westKm = Math.min(this.westKm, fix.xKm - radiusKm);
      this.eastKm = Math.max(this.eastKm, fix.xKm + radiusKm);
      this.southKm = Math.min(this.southKm, fix.yKm - radiusKm);
      this.northKm = Math.max(this.northKm, fix.yKm + radiusKm);
      if (fix.hour >= this.firstHour + 24) break;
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
    const { fixes, firstHour } = this;
    const { shape } = this.storm;
    for (let leg = 1; leg < fixes.length; leg++) {
      const from = at(fixes, leg - 1);
      const to = at(fixes, leg);
      if (shape !== 'round') {
        if (kmFromEye(shape, from, point) < radiusOf(from)) return true;
        continue;
      }
      for (let hour = Math.max(from.hour, firstHour); hour < Math.min(to.hour, firstHour + 24); hour++) {
        const share = (hour - from.hour) / (to.hour - from.hour);
        const eye = { xKm: lerp(from.xKm, to.xKm, share), yKm: lerp(from.yKm, to.yKm, share) };
        if (kmFromEye(shape, eye, point) < lerp(radiusOf(from), radiusOf(to), share)) return true;
      }
    }
    return false;
  }
}
