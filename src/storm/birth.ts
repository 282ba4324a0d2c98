import { endsAt, formsAt, type Storm } from './storm.ts';
import { Sweep } from './sweep.ts';

/** A storm whose track is drawn only when a day that it might blow on is asked for. It may come to nothing. */
export class Birth {
  /** The days that it might blow on or, once it is drawn, those that it does. */
  firstDay: number;
  lastDay: number;
  private draw: (() => Storm | undefined) | undefined;
  private storm: Storm | undefined = undefined;
  private readonly sweeps: (Sweep | undefined)[] = [];

  constructor(firstDay: number, lastDay: number, draw: () => Storm | undefined) {
    this.firstDay = firstDay;
    this.lastDay = lastDay;
    this.draw = draw;
  }

  sweepOn(day: number): Sweep | undefined {
    if (!this.spans(day)) return undefined;
    if (this.draw) {
      const storm = (this.storm = this.draw());
      this.draw = undefined;
      if (storm) this.firstDay = Math.floor(formsAt(storm));
      this.lastDay = storm ? Math.ceil(endsAt(storm)) - 1 : this.firstDay - 1;
    }
    if (!this.storm || !this.spans(day)) return undefined;
    return (this.sweeps[day - this.firstDay] ??= new Sweep(this.storm, day));
  }

  private spans(day: number): boolean {
    return day >= this.firstDay && day <= this.lastDay;
  }
}
