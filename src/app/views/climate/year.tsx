import { round } from '../../../core/maths.ts';
import type { Measures } from '../../../core/measures.ts';
import type { Study } from './engine.ts';

/** The chart is 100 high. Temperatures keep between these, and the rain rises from the foot. */
const [TOP, BOTTOM, RAIN_HEIGHT] = [10, 56, 26];
/** A narrower range, or a drier month, than this does not fill its part of the chart. */
const [LEAST_RANGE_C, LEAST_RAIN_MM] = [20, 150];

/** Each month's usual high and low as a bar, over its rain. */
export function YearChart({ year: { months }, measures }: { year: Study['year']; measures: Measures }) {
  const { temperature, rain } = measures;
  const mostC = Math.max(...months.map(({ highC }) => highC));
  const leastC = Math.min(...months.map(({ lowC }) => lowC));
  const mostMm = Math.max(LEAST_RAIN_MM, ...months.map(({ precipitationMm }) => precipitationMm));
  const yOf = (c: number) =>
    (TOP + BOTTOM) / 2 +
    (((mostC + leastC) / 2 - c) / Math.max(LEAST_RANGE_C, mostC - leastC)) * (BOTTOM - TOP);
  const rainText = (mm: number) => (rain.unit === 'mm' ? round(mm) : rain.value(mm, -1));
  return (
    <div
      class="climate-year"
      role="img"
      aria-label="Each month's high, low and rain. The figures are under Month by month."
      style={{ '--months': months.length }}
    >
      {months.map(({ name, highC, lowC, precipitationMm }, index) => (
        <div key={index} title={name}>
          <i class="climate-range" style={{ top: `${yOf(highC)}%`, bottom: `${100 - yOf(lowC)}%` }}>
            <b>{temperature.value(highC)}°</b>
            <span>{temperature.value(lowC)}°</span>
          </i>
          <i class="climate-rain" style={{ height: `${(precipitationMm / mostMm) * RAIN_HEIGHT}%` }}>
            <span>{rainText(precipitationMm)}</span>
          </i>
          <small>{name.slice(0, 3)}</small>
        </div>
      ))}
    </div>
  );
}
