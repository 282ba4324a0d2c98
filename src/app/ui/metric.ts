import type { Measure } from '../../core/measures.ts';

const [FAR, DECIMALS] = [1000, 6];

/** The metric amount that a measure shows as `shown`. Every measure is a straight line, so two points fix it. */
export function metricOf(measure: Measure, shown: number): number {
  const zero = measure.value(0, DECIMALS);
  return ((shown - zero) * FAR) / (measure.value(FAR, DECIMALS) - zero);
}
