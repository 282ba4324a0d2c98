/** Many journeys under other draws of the weather, which tell nothing of the campaign's own. */
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { round1, round2 } from '../core/maths.ts';
import type { World } from '../world/world.ts';
import { momentOf, tickOf, ticksPerDay } from './clock.ts';
import { runToEnd } from './journey.ts';
import type { Outcome } from './logbook.ts';
import type { Traveller } from './traveller.ts';

export const MOST_RUNS = 100_000;

export interface Odds {
  readonly runs: number;
  readonly arrivedPct: number;
  /** Came to any harm, whatever the outcome. */
  readonly damagedPct: number;
  readonly wreckedPct: number;
  readonly gaveUpPct: number;
  /** Of those that arrived; null if none did. */
  readonly days: { readonly p10: number | null; readonly p50: number | null; readonly p90: number | null };
}

export interface MonthOdds extends Odds {
  readonly month: string;
  /** The day of departure. */
  readonly day: number;
}

/** Yields once for each run, so that the caller can show progress or stop. Its return value is the result. */
export type Runs<T> = Generator<void, T, void>;

/** The result of runs that nobody is watching. */
export function finish<T>(runs: Runs<T>, onRun?: () => void): T {
  for (;;) {
    const next = runs.next();
    if (next.done) return next.value;
    onRun?.();
  }
}

export function checkRuns(runs: number): void {
  if (!(Number.isInteger(runs) && runs >= 1 && runs <= MOST_RUNS))
    throw new InputError(
      `that is ${runs} runs in all, and the limit is ${MOST_RUNS}. Ask for 1 to ${MOST_RUNS}.`,
    );
}

/** The odds for a traveller who sets out now. `firstDraw` keeps one set of runs apart from another. */
export function* oddsOf(traveller: Traveller, world: World, runs: number, firstDraw = 0): Runs<Odds> {
  checkRuns(runs);
  traveller.route();
  const { tick } = traveller.state;
  const counts: Record<Outcome | 'damaged', number> = { arrived: 0, wrecked: 0, 'gave-up': 0, damaged: 0 };
  const days: number[] = [];
  for (let run = 0; run < runs; run++) {
    const copy = traveller.copyAt(tick);
    let soundness = copy.soundness();
    let harms = 0;
    const outcome = runToEnd(copy, world.drawForRun(firstDraw + run), undefined, () => {
      const now = copy.soundness();
      if (now < soundness) harms++;
      soundness = now;
    });
    counts[outcome]++;
    if (harms > 0) counts.damaged++;
    if (outcome === 'arrived') days.push((copy.state.tick - tick) / ticksPerDay(world.calendar));
    yield;
  }
  days.sort((a, b) => a - b);
  const pct = (count: number) => round2((100 * count) / runs);
  const percentile = (share: number) =>
    days.length > 0 ? round1(at(days, Math.floor(share * days.length))) : null;
  return {
    runs,
    arrivedPct: pct(counts.arrived),
    damagedPct: pct(counts.damaged),
    wreckedPct: pct(counts.wrecked),
    gaveUpPct: pct(counts['gave-up']),
    days: { p10: percentile(0.1), p50: percentile(0.5), p90: percentile(0.9) },
  };
}

/** The first day of each month of the traveller's year. Festival days are no months. */
export function departuresOf(traveller: Traveller, { calendar }: World): { month: string; day: number }[] {
  const { year } = calendar.dateOf(momentOf(calendar, traveller.state.tick).day);
  return calendar
    .monthsOf(year)
    .flatMap(({ name, days, festival }, index) =>
      days > 0 && !festival ? [{ month: name, day: calendar.dayOf({ year, month: index + 1, day: 1 }) }] : [],
    );
}

/** The odds of leaving on the first of each month, from `runs` runs each. */
export function* oddsByMonth(traveller: Traveller, world: World, runs: number): Runs<MonthOdds[]> {
  const { calendar } = world;
  const { hour } = momentOf(calendar, traveller.state.tick);
  const departures = departuresOf(traveller, world);
  checkRuns(runs * departures.length);
  const months: MonthOdds[] = [];
  for (const { month, day } of departures) {
    const leaving = traveller.copyAt(tickOf(calendar, { day, hour }));
    months.push({ month, day, ...(yield* oddsOf(leaving, world, runs, runs * months.length)) });
  }
  return months;
}
