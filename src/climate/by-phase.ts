import type { Calendar } from '../calendar/calendar.ts';

/** The year in steps of about an Earth day. Its eighths, twelfths and 48ths all fall exactly on steps. */
export const STEPS = 384;

/** Shared, as most of a map's climates are never asked about. */
const NOTHING_YET = new Array<undefined>(STEPS).fill(undefined);

export const stepOf = (seasonPhase: number): number => ((seasonPhase * STEPS + 0.5) | 0) % STEPS;

export const phaseOf = (step: number): number => step / STEPS;

/** Finds the step of each day's noon, in one hemisphere, with no call on the calendar. */
export class YearSteps {
  private readonly firstPhase: number;
  private readonly yearsADay: number;

  constructor(calendar: Calendar, latitudeDeg: number) {
    this.firstPhase = calendar.seasonPhase(0.5, latitudeDeg);
    this.yearsADay = 1 / calendar.seasonYearDays;
  }

  on(day: number): number {
    const years = this.firstPhase + day * this.yearsADay;
    return stepOf(years - Math.floor(years));
  }
}

/** Remembers a function of the season phase at each step, worked out on first use. */
export class ByStep<T extends object> {
  private readonly compute: (seasonPhase: number) => T;
  private known: (T | undefined)[] = NOTHING_YET;

  constructor(compute: (seasonPhase: number) => T) {
    this.compute = compute;
  }

  at(step: number): T {
    return this.known[step] ?? this.learn(step);
  }

  private learn(step: number): T {
    if (this.known === NOTHING_YET) this.known = NOTHING_YET.slice();
    return (this.known[step] = this.compute(phaseOf(step)));
  }
}

export function byPhase<T extends object>(compute: (seasonPhase: number) => T): (seasonPhase: number) => T {
  const steps = new ByStep(compute);
  return (seasonPhase) => steps.at(stepOf(seasonPhase));
}
