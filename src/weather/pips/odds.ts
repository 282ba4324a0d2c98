/** How often each way of cancelling gives a wet day, and so which two suit a climate. */
import type { CancellingId, PeriodHours, PipsSettings } from '../../climate/dice/pips.ts';
import { at } from '../../core/lists.ts';
import { clamp, lerp } from '../../core/maths.ts';
import { pow } from '../../core/portable.ts';
import { RAIN, type RainOdds } from '../fill-rain.ts';
import { skyOf, type Cancelling } from './reading.ts';
import { ALL_ROLLS, facesOf, type Roll } from './roll.ts';

/** What rolling in periods, with or without continuity dice, does to the odds. */
export interface Rhythm {
  /** The shares of periods that end with a triple, a pair and three different faces. */
  readonly shapes: readonly [number, number, number];
  /** How many independent rolls a day is worth, for a rare result and for a common one. */
  readonly rollsADay: readonly [number, number];
}

/** Measured over 150,000 days. Continuity dice repeat faces, so they make pairs and triples commoner. */
// prettier-ignore
const WITH_CONTINUITY: Readonly<Record<PeriodHours, Rhythm>> = {
  24: { shapes: [0.041, 0.450, 0.509], rollsADay: [1, 1] },
  12: { shapes: [0.059, 0.490, 0.451], rollsADay: [2.9, 2.25] },
  6:  { shapes: [0.081, 0.526, 0.393], rollsADay: [3.7, 2.55] },
};
const COMMON_SHARE = 0.38;

const ROLLS_OF_SHAPE = [6, 90, 120] as const;

export const periodsOf = ({ periodHours = 24, continuity = true }: PipsSettings = {}) => ({
  periodHours,
  continuity,
});

export function rhythmOf(settings?: PipsSettings): Rhythm {
  const { periodHours, continuity } = periodsOf(settings);
  if (continuity) return WITH_CONTINUITY[periodHours];
  // A day of 12-hour periods meets three: last night, the day and tonight.
  const rolls = periodHours === 12 ? 3 : 24 / periodHours;
  return { shapes: [6 / 216, 90 / 216, 120 / 216], rollsADay: [rolls, rolls] };
}

/** The share of days on which some period's roll passes `test`. */
export function shareOfDays({ shapes, rollsADay }: Rhythm, test: (roll: Roll) => boolean): number {
  let share = 0;
  for (const roll of ALL_ROLLS.filter(test)) {
    const shape = new Set(facesOf(roll)).size - 1;
    share += at(shapes, shape) / at(ROLLS_OF_SHAPE, shape);
  }
  return 1 - pow(1 - share, lerp(...rollsADay, Math.min(share / COMMON_SHARE, 1)));
}

/** The shares of days whose worst rain is light, moderate and heavy. */
export function rainOddsOf(rhythm: Rhythm, cancellings: readonly Cancelling[]): RainOdds {
  const atLeast = (sixes: number): number =>
    shareOfDays(rhythm, (roll) => cancellings.some((cancelling) => skyOf(roll, cancelling).sixes >= sixes));
  const [one, two, three] = [atLeast(1), atLeast(2), atLeast(3)];
  return [
    [RAIN.light, one - two],
    [RAIN.moderate, two - three],
    [RAIN.heavy, three],
  ];
}

/** Arid is left out: with its very dry nights, it has the same wet days as very dry. */
const LADDER: readonly CancellingId[] = [
  'rainless',
  'very-dry',
  'wet-season',
  'nothing-cancels',
  'fours-are-sixes',
];

export interface Mixture {
  readonly drier: CancellingId;
  readonly wetter: CancellingId;
  /** The share of days that use the wetter. */
  readonly wetterShare: number;
}

/** The two profiles nearest to a climate's share of wet days, mixed so as to give it. */
export function mixtureFor(wetShare: number, wetShareOf: (id: CancellingId) => number): Mixture {
  let rung = 1;
  while (rung < LADDER.length - 1 && wetShareOf(at(LADDER, rung)) < wetShare) rung++;
  const [drier, wetter] = [at(LADDER, rung - 1), at(LADDER, rung)];
  const wetterShare = (wetShare - wetShareOf(drier)) / (wetShareOf(wetter) - wetShareOf(drier));
  return { drier, wetter, wetterShare: clamp(wetterShare, 0, 1) };
}
