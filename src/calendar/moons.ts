import { InputError, quote, within } from '../core/errors.ts';
import { at, memo } from '../core/lists.ts';
import { mod, round } from '../core/maths.ts';
import type { MoonPhase } from './calendar.ts';
import type { Dates } from './dates.ts';
import type { MoonSpec } from './spec.ts';
import { yearCycle } from './year-rule.ts';

/** Each name covers an eighth of the cycle, so Earth's moon is full for three or four nights. */
export const PHASE_NAMES = [
  'new',
  'waxing crescent',
  'first quarter',
  'waxing gibbous',
  'full',
  'waning gibbous',
  'last quarter',
  'waning crescent',
];

/** For any time, the day that the moon is counted from: its own date, or that date in the last year of reset. */
function countedFrom(knownDay: number, { resetEvery }: MoonSpec, dates: Dates): (time: number) => number {
  if (resetEvery === undefined) return () => knownDay;
  const resets = within(['resetEvery'], () => yearCycle(resetEvery));
  const known = dates.dateOf(knownDay);
  const inYear = memo((year: number) => {
    while (!resets.picks(year)) year--;
    return at(dates.years.monthsOf(year), known.month - 1).firstDay + known.day - 1;
  }, 64);
  return (time) => inYear(dates.years.yearOf(time));
}

export function createMoon(
  spec: MoonSpec,
  dates: Dates,
  parse: (text: string) => number,
): (time: number) => MoonPhase {
  const { name, periodDays, newOn, fullOn, shiftDays = 0 } = spec;
  if (!(periodDays > 0))
    throw new InputError(`${quote(name)} needs a period above 0 days, such as 29.5.`, ['periodDays']);
  if (newOn !== undefined && fullOn !== undefined)
    throw new InputError('one date fixes a moon. Give newOn or fullOn, not both.', ['fullOn']);

  const date = newOn ?? fullOn;
  const knownDay = date === undefined ? 0 : within([newOn ? 'newOn' : 'fullOn'], () => parse(date));
  const from = countedFrom(knownDay, spec, dates);
  const laterDays = shiftDays + (date === undefined ? 0 : 0.5) + (fullOn === undefined ? 0 : periodDays / 2);

  return (time) => {
    const phase = mod((time - from(time) - laterDays) / periodDays, 1) % 1;
    return { name, periodDays, phase, phaseName: at(PHASE_NAMES, round(phase * 8) % 8) };
  };
}
