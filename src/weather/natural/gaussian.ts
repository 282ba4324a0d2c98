/** The normal distribution. Numbered formulas are from Abramowitz and Stegun's Handbook of Mathematical Functions. */
import { TAU } from '../../core/maths.ts';
import { exp, ln } from '../../core/portable.ts';

/** The value that a share of draws exceed (26.2.23, good to 0.0005). */
export function exceededBy(share: number): number {
  if (share > 0.5) return -exceededBy(1 - share);
  if (share <= 0) return Infinity;
  const t = Math.sqrt(-2 * ln(share));
  return (
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  );
}

/** The share of draws that exceed a value (26.2.17). */
export function shareAbove(value: number): number {
  if (value < 0) return 1 - shareAbove(-value);
  const t = 1 / (1 + 0.2316419 * value);
  const series =
    t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  return (series * exp((-value * value) / 2)) / Math.sqrt(TAU);
}

/**
 * The correlation at which one draw is above a threshold and the next is not, for a given share of pairs. That share
 * is twice Owen's T function of √((1 − ρ) / (1 + ρ)), which is integrated until it gets there.
 */
export function correlationFor(threshold: number, crossingShare: number): number {
  const step = 0.1;
  let left = Math.PI * crossingShare;
  for (let from = 0; from < 1; from += step) {
    const spread = 1 + (from + step / 2) * (from + step / 2);
    const height = exp((-threshold * threshold * spread) / 2) / spread;
    if (left < height * step) {
      const reach = from + left / height;
      return (1 - reach * reach) / (1 + reach * reach);
    }
    left -= height * step;
  }
  return 0;
}

/** The mean of an exponential draw raised to a power: Γ(1 + power), by Stirling's series. */
export function meanPower(power: number): number {
  const z = power + 3;
  return (Math.sqrt(TAU / z) * exp(z * (ln(z) - 1) + 1 / (12 * z))) / ((power + 1) * (power + 2));
}
