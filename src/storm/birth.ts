import type { Point } from '../core/plane.ts';
import { daysNear, endsAt, formsAt, type Storm } from './storm.ts';
import { Sweep } from './sweep.ts';

/** A storm whose track is drawn only when a day that it might blow on is asked for. It may come to nothing. */
export class Birth {
  /** The days that it might blow on or, once it is drawn, those that it does. */
  firstDay: number;
  lastDay: number;
  private draw: (() => Storm | undefined) | undefined;
  private readonly over: Point | undefined;
  private storm: Storm | undefined = undefined;
  private readonly sweeps: (Sweep | undefined)[] = [];

  /** Given `over`, it has only the days on which it is near that point. */
  constructor(firstDay: number, lastDay: number, draw: () => Storm | undefined, over?: Point) {
    this.firstDay = firstDay;
    this.lastDay = lastDay;
    this.draw = draw;
    this.over = over;
  }

  sweepOn(day: number): Sweep | undefined {
    if (!this.spans(day)) return undefined;
    if (this.draw) this.settle(this.draw());
    if (!this.storm || !this.spans(day)) return undefined;
    return (this.sweeps[day - this.firstDay] ??= new Sweep(this.storm, day));
  }

  private settle(storm: Storm | undefined): void {
    this.storm = storm;
    this.draw = undefined;
    this.lastDay = this.firstDay - 1;
    if (!storm) return;
    const { first, last } = this.over
      ? daysNear(storm, this.over)
      : { first: Math.floor(formsAt(storm)), last: Math.ceil(endsAt(storm)) - 1 };
    if (first > last) return;
    this.firstDay = first;
    this.lastDay = last;
  }

  private spans(day: number): boolean {
    return day >= this.firstDay && day <= this.lastDay;
  }
}
