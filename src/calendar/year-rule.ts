import { InputError, quote } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { mod } from '../core/maths.ts';
import { MOST, type YearRule } from './spec.ts';

/** The years that a rule picks. Years here always run through zero. */
export interface YearCycle {
  /** The share of years picked. */
  readonly share: number;
  /** How far `countBefore` runs ahead of that share, on average. */
  readonly meanLead: number;
  picks(year: number): boolean;
  /** How many are picked from year 1 up to `year`, which is not counted. Negative before year 1. */
  countBefore(year: number): number;
}

interface Term {
  readonly interval: number;
  readonly remainder: number;
  readonly picks: boolean;
}

const MOST_TERMS = 50;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

function readTerms(rule: string): Term[] {
  const words = rule
    .replace(/gregorian/i, '4,!100,400')
    .replace(/(not|!)\s*/gi, '!')
    .replace(/ ?\+ ?/g, '+')
    .match(/[^\s,]+/g);
  const terms = (words ?? ['']).map((word) => {
    const [, not, interval, remainder = 0] = /^(!)?([1-9]\d{0,8})(?:\+(\d{1,9}))?$/.exec(word) ?? [];
    if (interval === undefined)
      throw new InputError(`${quote(rule)} is not a rule for years. Write 4, or 4+1, or "4, not 100, 400".`);
    return { interval: Number(interval), remainder: Number(remainder) % Number(interval), picks: !not };
  });
  if (terms.length > MOST_TERMS)
    throw new InputError(`a rule for years has at most ${MOST_TERMS} intervals.`);
  return terms.sort((a, b) => b.interval - a.interval || Number(a.picks) - Number(b.picks));
}

function cycleLength(terms: readonly Term[], rule: string): number {
  return terms.reduce((years, { interval }) => {
    const longer = (years / gcd(years, interval)) * interval;
    if (longer <= MOST.leapCycleYears) return longer;
    throw new InputError(
      `${quote(rule)} takes over ${MOST.leapCycleYears} years to repeat. Use intervals that divide one another.`,
    );
  }, 1);
}

/** Tallies one whole cycle of the rule, so that any year is a division and a look-up away. */
export function yearCycle(rule: YearRule): YearCycle {
  const text = String(rule);
  const terms = readTerms(text);
  const years = cycleLength(terms, text);
  const tally = new Int32Array(years + 1);
  let count = 0;
  let tallied = 0;
  for (let year = 1; year <= years; year++) {
    tallied += count;
    if (terms.find((term) => year % term.interval === term.remainder)?.picks) count++;
    tally[year] = count;
  }
  if (count === 0) throw new InputError(`${quote(text)} picks no year. Add an interval without "not".`);

  const countBefore = (year: number) =>
    Math.floor((year - 1) / years) * count + at(tally, mod(year - 1, years));
  return {
    share: count / years,
    meanLead: (tallied - (count * (years - 1)) / 2) / years,
    picks: (year) => countBefore(year + 1) > countBefore(year),
    countBefore,
  };
}
