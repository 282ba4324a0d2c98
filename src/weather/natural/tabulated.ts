import { lerp } from '../../core/maths.ts';

const STEPS_A_UNIT = 32;

/** A quick stand-in for a smooth, costly function over a range: straight lines between values kept on first use. */
export class Tabulated {
  private readonly least: number;
  private readonly values: number[];
  private readonly compute: (x: number) => number;

  constructor(least: number, most: number, compute: (x: number) => number) {
    this.least = least;
    this.values = new Array<number>((most - least) * STEPS_A_UNIT + 1).fill(NaN);
    this.compute = compute;
  }

  at(x: number): number {
    const { values } = this;
    const steps = (x - this.least) * STEPS_A_UNIT;
    const step = steps < 0 ? 0 : Math.min(steps, values.length - 2) | 0;
    const value = lerp(values[step] ?? NaN, values[step + 1] ?? NaN, steps - step);
    return Number.isNaN(value) ? this.learn(step, steps - step) : value;
  }

  private learn(step: number, share: number): number {
    const below = (this.values[step] = this.compute(this.least + step / STEPS_A_UNIT));
    const above = (this.values[step + 1] = this.compute(this.least + (step + 1) / STEPS_A_UNIT));
    return lerp(below, above, share);
  }
}
