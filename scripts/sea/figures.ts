/** A measured figure beside the real one, and whether it is near enough. */
export interface Figure {
  readonly name: string;
  readonly real: string;
  readonly measured: string;
  readonly met: boolean;
}

export function percentiles(values: readonly number[], ...shares: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return shares.map((share) => sorted[Math.floor(share * sorted.length)] ?? NaN);
}

export const listed = (values: readonly number[], decimals = 1): string =>
  values.map((value) => value.toFixed(decimals)).join(' / ');
