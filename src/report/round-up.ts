/** The least of 1, 2, 5, 10, 20 and so on that is at least so much: a step for an axis or a scale. */
export function roundUp(least: number): number {
  const tens = 10 ** Math.floor(Math.log10(least));
  return tens * ([1, 2, 5].find((step) => step * tens >= least) ?? 10);
}
