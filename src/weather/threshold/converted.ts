/** The sums stay in the post's units, to be checked against its tables. The GM's go beside the results. */
import type { Step } from '../../core/dice.ts';
import type { Units } from '../../core/units.ts';
import { degreesIn, windIn } from '../in-units.ts';

const HIGH = /^High: .* = (\S+) °C/;
const WIND = /^(?:Wind .*, still )?(\S+) km\/h/;

export function withResultsIn(units: Units, atSea: boolean, steps: readonly Step[]): Step[] {
  const high = (sum: string, celsius: string) =>
    units === 'metric' ? sum : `${sum} (${degreesIn(units, Number(celsius))})`;
  const wind = (sum: string, kmh: string) =>
    units === 'metric' && !atSea ? sum : `${sum} (${windIn(units, Number(kmh), atSea)})`;
  return steps.map((step) => ({ ...step, text: step.text.replace(HIGH, high).replace(WIND, wind) }));
}
