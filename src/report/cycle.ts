/** A cycle's series: to read, to check, and for a spreadsheet. */
import type { Step } from '../core/dice.ts';
import { within } from '../core/errors.ts';
import { times } from '../core/lists.ts';
import { round } from '../core/maths.ts';
import { chooseName, findName } from '../core/names.ts';
import {
  createCycle,
  type Cycle,
  type CycleContext,
  type CycleDay,
  type CycleSpec,
} from '../weather/threshold/cycle.ts';
import { stepPhrase } from './forecast/phrases.ts';
import type { Table } from './table.ts';

const BAR_WIDTH = 20;

export interface SeriesDay extends CycleDay {
  readonly cycle: string;
  readonly unit: string | undefined;
  readonly steps: readonly Step[] | undefined;
}

export interface Series {
  readonly cycle: Cycle;
  readonly days: readonly SeriesDay[];
}

/** The campaign's cycle of that name with `given` laid over it, or all of them, or else a new one from `given` alone. */
export function chooseCycles(
  saved: Readonly<Record<string, CycleSpec>>,
  name: string | undefined,
  given: CycleSpec,
  context: CycleContext,
): Cycle[] {
  const names = Object.keys(saved);
  const described = Object.keys(given).length > 0;
  if (names.length === 0 || (described && findName(name ?? '', names) === undefined)) {
    return [createCycle(name ?? 'cycle', given, context)];
  }
  const wanted = name === undefined ? names : [chooseName('cycle', name, names)];
  return wanted.map((each) =>
    within(['cycles', each], () => createCycle(each, { ...saved[each], ...given }, context)),
  );
}

export function seriesOf(cycle: Cycle, firstDay: number, count: number, explain = false): Series {
  const days = times(count, (index) => ({
    cycle: cycle.name,
    ...cycle.on(firstDay + index),
    unit: cycle.unit,
    steps: explain ? cycle.explain(firstDay + index) : undefined,
  }));
  return { cycle, days };
}

/** Each value with a bar, from one mark for the series' least to a full width for its most. */
export function cycleChart({ cycle, days }: Series): Table {
  const least = days.reduce((lowest, { value }) => Math.min(lowest, value), Infinity);
  const most = days.reduce((highest, { value }) => Math.max(highest, value), -Infinity);
  const barOf = (value: number) =>
    '▇'.repeat(1 + round(((BAR_WIDTH - 1) * (value - least)) / (most - least || 1)));
  // About three figures' worth of the series' range.
  const decimals = most - least >= 100 ? 0 : most - least >= 1 ? 1 : 3;
  return {
    title: cycle.name,
    headings: ['Date', cycle.unit ?? 'Value', 'Phase', 'Low to high'],
    rows: days.map(({ date, value, phase, turned }) => [
      date,
      Number(value.toFixed(decimals)),
      turned ? `${phase} begins` : phase,
      barOf(value),
    ]),
  };
}

export const cycleWorking = ({ cycle, days }: Series): Table => ({
  title: cycle.name,
  headings: ['Date', 'Working'],
  rows: days.flatMap(({ date, steps = [] }) =>
    steps.map((step, index) => [index === 0 ? date : '', stepPhrase(step)]),
  ),
});

const FIGURES = [
  'cycle',
  'date',
  'value',
  'unit',
  'baseline',
  'phase',
  'total',
  'threshold',
  'severity',
] as const;

/** Every figure of several cycles, a row for each day of each. */
export const cyclesTable = (series: readonly Series[]): Table => ({
  headings: [...FIGURES, 'turned'],
  rows: series.flatMap(({ days }) =>
    days.map((day) => [...FIGURES.map((figure) => day[figure]), String(day.turned)]),
  ),
});
