const STEPS_A_UNIT = 32;

/** A quick stand-in for a smooth, costly function over a range: straight lines between values kept on first use. */
export function tabulate(least: number, most: number, compute: (x: number) => number): (x: number) => number {
  const last = (most - least) * STEPS_A_UNIT;
  const values = new Float64Array(last + 1).fill(NaN);
  const valueAt = (step: number): number => {
    const known = values[step] ?? NaN;
    return Number.isNaN(known) ? (values[step] = compute(least + step / STEPS_A_UNIT)) : known;
  };
  return (x) => {
    const steps = (x - least) * STEPS_A_UNIT;
    const step = Math.max(0, Math.min(Math.floor(steps), last - 1));
    const below = valueAt(step);
    return below + (valueAt(step + 1) - below) * (steps - step);
  };
}
