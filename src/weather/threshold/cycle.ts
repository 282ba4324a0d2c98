/** The threshold engine for anything else that builds up and breaks (4.8.9): prices, meteors, a volcano. */
import type { Calendar } from '../../calendar/calendar.ts';
import { resolveCurve, type CurveSpec } from '../../climate/curve.ts';
import { KeyedDice, RecordedDice, type Step } from '../../core/dice.ts';
import { InputError, within } from '../../core/errors.ts';
import { keyOf, mix } from '../../core/hash.ts';
import { at } from '../../core/lists.ts';
import { clamp, round2 } from '../../core/maths.ts';
import { fold } from '../../core/names.ts';
import { Accumulator, rollAccumulator, severityOf, workingOf } from './accumulator.ts';
import { plus, round3 } from './figures.ts';
import { Replay } from './replay.ts';
import { defineTriple, VARIATION_C } from './variation.ts';

export interface CycleSpec {
  /** The usual value through the year. */
  readonly baseline?: CurveSpec;
  /** What one point of the variation table is worth. A day varies by up to three steps. */
  readonly step?: number;
  /** The names of the long phase and the short one. */
  readonly phases?: readonly string[];
  /** Added to the value throughout the short phase. */
  readonly surge?: CurveSpec;
  readonly long?: CurveSpec;
  readonly short?: CurveSpec;
  readonly least?: number;
  readonly most?: number;
  readonly unit?: string;
}

/** The thresholds are those of the post's Sydney summer. */
export const USUAL_CYCLE = {
  baseline: 100,
  step: 1,
  phases: ['calm', 'surge'],
  surge: 0,
  long: 5.8,
  short: 1.5,
};

export interface CycleContext {
  /** The key of the world's seed. */
  readonly seed: number;
  readonly calendar: Calendar;
  /** Whose seasons the curves follow. */
  readonly latitudeDeg: number;
}

export interface CycleDay {
  readonly date: string;
  readonly value: number;
  readonly baseline: number;
  readonly phase: string;
  /** This is the phase's first day. */
  readonly turned: boolean;
  readonly total: number;
  readonly threshold: number;
  readonly severity: number;
}

export interface Cycle {
  readonly name: string;
  readonly unit: string | undefined;
  /** The same whatever was asked before. */
  on(day: number): CycleDay;
  /** That day's dice and sums. */
  explain(day: number): readonly Step[];
}

const CHANGE = defineTriple('change', 'Change', VARIATION_C);

function checkCycle(phases: readonly string[], least: number, most: number): void {
  if (phases.length !== 2 || phases.includes('')) {
    throw new InputError('a cycle has two phases. Name the long one, then the short: "plenty, shortage".');
  }
  if (least > most) throw new InputError(`least (${least}) is above most (${most}). Swap them.`);
}

/** The name keys the dice, so each cycle has its own series. */
export function createCycle(
  name: string,
  spec: CycleSpec,
  { seed, calendar, latitudeDeg }: CycleContext,
): Cycle {
  const { step = USUAL_CYCLE.step, phases = USUAL_CYCLE.phases, least = -Infinity, most = Infinity } = spec;
  checkCycle(phases, least, most);
  const curveOf = (key: 'baseline' | 'surge' | 'long' | 'short', lowest = -Infinity) =>
    within([key], () => resolveCurve(spec[key] ?? USUAL_CYCLE[key], { latitudeDeg, least: lowest }));
  const [baselineAt, surgeAt] = [curveOf('baseline'), curveOf('surge')];
  const [longAt, shortAt] = [curveOf('long', 0), curveOf('short', 0)];
  const key = mix(seed, keyOf(`cycle/${fold(name)}`));

  const phaseOn = (day: number): number => calendar.seasonPhase(day + 0.5, latitudeDeg);
  const basesOn = (day: number) => ({ long: longAt(phaseOn(day)), short: shortAt(phaseOn(day)) });
  const rolled = new Replay<Accumulator>({
    blank: () => new Accumulator(),
    step: (day, yesterday, today) =>
      rollAccumulator(new KeyedDice(mix(key, day)), yesterday, today, basesOn(day), CHANGE),
  });

  function figuresOf(day: number, { inShort, change }: Accumulator) {
    const baseline = baselineAt(phaseOn(day));
    const surge = inShort ? surgeAt(phaseOn(day)) : 0;
    const value = clamp(baseline + step * change + surge, least, most);
    return { baseline, surge, value, phase: at(phases, Number(inShort)) };
  }

  function on(day: number): CycleDay {
    const today = rolled.on(day);
    const { value, baseline, phase } = figuresOf(day, today);
    return {
      date: calendar.numeric(day),
      value: round3(value),
      baseline: round3(baseline),
      phase,
      turned: today.turned,
      total: round3(today.total),
      threshold: round3(today.threshold),
      severity: round2(severityOf(today, basesOn(day))),
    };
  }

  function explain(day: number): Step[] {
    const dice = new RecordedDice(mix(key, day));
    const yesterday = rolled.before(day);
    const today = new Accumulator();
    rollAccumulator(dice, yesterday, today, basesOn(day), CHANGE);
    const { value, baseline, surge, phase } = figuresOf(day, today);
    const outcome = today.turned ? `is above it: ${phase} begins` : `is not above it: still ${phase}`;
    const surged = surge === 0 ? '' : ` ${plus(surge)} for ${phase}`;
    const limited = value === least || value === most ? ', its limit' : '';
    workingOf(yesterday, today).forEach(dice.say);
    dice.say(`${round3(Math.abs(today.total))} ${outcome}`);
    dice.say(
      `Value: ${round3(baseline)} ${plus(today.change)} × ${step}${surged} = ${round3(value)}${limited}`,
    );
    return dice.steps;
  }

  return { name, unit: spec.unit, on, explain };
}
