/** The daily variation tables (4.8.7.7 and 4.8.7.8), and the three dice that read them: sign, column, row. */
import { defineHandful, defineThrow, type Dice, type Handful, type Throw } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';

/** Twenty rows for the d20, each of six columns for the d6. */
export type VariationTable = readonly (readonly number[])[];

// prettier-ignore
export const VARIATION_C: VariationTable = [
  // 1    2    3    4    5    6
  [0.1, 0.2, 0.3, 0.4, 0.5, 0.6], //  1
  [0.2, 0.3, 0.5, 0.6, 0.7, 0.8], //  2
  [0.3, 0.4, 0.6, 0.7, 0.9, 1.0], //  3
  [0.4, 0.5, 0.7, 0.8, 1.0, 1.2], //  4
  [0.5, 0.6, 0.8, 1.0, 1.2, 1.4], //  5
  [0.6, 0.7, 0.9, 1.1, 1.3, 1.5], //  6
  [0.7, 0.8, 1.0, 1.2, 1.4, 1.6], //  7
  [0.8, 0.9, 1.1, 1.3, 1.5, 1.7], //  8
  [0.9, 1.0, 1.2, 1.4, 1.6, 1.8], //  9
  [1.0, 1.1, 1.3, 1.5, 1.7, 1.9], // 10
  [1.1, 1.2, 1.4, 1.6, 1.8, 2.0], // 11
  [1.2, 1.3, 1.5, 1.7, 1.9, 2.1], // 12
  [1.3, 1.4, 1.6, 1.8, 2.0, 2.2], // 13
  [1.4, 1.5, 1.7, 1.9, 2.1, 2.3], // 14
  [1.5, 1.6, 1.8, 2.0, 2.2, 2.4], // 15
  [1.6, 1.7, 1.9, 2.2, 2.3, 2.5], // 16
  [1.7, 1.8, 2.0, 2.4, 2.5, 2.6], // 17
  [1.8, 1.9, 2.2, 2.5, 2.6, 2.7], // 18
  [1.9, 2.0, 2.4, 2.6, 2.7, 2.8], // 19
  [2.0, 2.2, 2.5, 2.7, 2.8, 3.0], // 20
];

const THRESHOLD_FACTOR_BY_COLUMN = [0.25, 0.35, 0.5, 0.75, 0.85, 1.2];

export const THRESHOLD_C: VariationTable = VARIATION_C.map((row) =>
  row.map((size, column) => round(1000 * size * at(THRESHOLD_FACTOR_BY_COLUMN, column)) / 1000),
);

const inFahrenheit = (table: VariationTable): VariationTable =>
  table.map((row) => row.map((size) => round((round(1000 * size) * 18) / 1000) / 10));

/** Also the table of humidity in a humid climate. */
export const VARIATION_F = inFahrenheit(VARIATION_C);

export const THRESHOLD_F = inFahrenheit(THRESHOLD_C);

/** Minus or plus, or 0 where there is no yesterday to go by. */
export type Sign = -1 | 0 | 1;

/** To the tables' three decimals. It is read from the sign bits, as a branch on a die is mispredicted half the time. */
export function signOf(value: number): Sign {
  value *= 1000;
  return ((value >> 31) | (-value >>> 31)) as Sign;
}

export const SIGNS = ['minus', 'plus'] as const;

export const signNamed = (name: (typeof SIGNS)[number] | undefined): Sign =>
  name === undefined ? 0 : name === 'minus' ? -1 : 1;

// prettier-ignore
const SIGN_BY_D6: readonly Sign[] = [
  // 1   2   3   4   5   6
  -1, -1, -1, -1,  1,  1, // after a minus
  -1, -1,  0,  0,  1,  1, // with no last time, a 3 or 4 is rolled again
  -1, -1,  1,  1,  1,  1, // after a plus
];

/** 1-2 minus, 3-4 the same as last time, 5-6 plus. */
export function rollSign(dice: Dice, die: Throw, last: Sign, nth = 0): Sign {
  const sign = SIGN_BY_D6[6 * (last + 1) + dice.roll(die, nth) - 1] ?? 0;
  return sign === 0 ? rollSign(dice, die, last, nth + 1) : sign;
}

/** The three dice that vary one quantity. They give thousandths, as whole numbers pass between functions faster. */
export interface Triple {
  readonly sign: Throw;
  /** The column and the row. */
  readonly cell: Handful;
  /** All three at once, which is quicker: after a minus, and after a plus. */
  readonly together: readonly Handful[];
}

export function defineTriple(id: string, label: string, table: VariationTable): Triple {
  const die = (name: string, sides: number) =>
    defineThrow(`threshold/${id}/${name}`, `${label}: ${name}`, 1, sides);
  const [sign, column, row] = [die('sign', 6), die('column', 6), die('row', 20)];
  const cells = table.flat().map((size) => round(1000 * size));
  const after = (last: Sign) => {
    const results = new Int16Array(6 * cells.length);
    for (let way = 0; way < results.length; way++)
      results[way] = (SIGN_BY_D6[6 * (last + 1) + (way % 6)] ?? 0) * (cells[(way / 6) | 0] ?? 0);
    return defineHandful([sign, column, row], results);
  };
  return { sign, cell: defineHandful([column, row], cells), together: [after(-1), after(1)] };
}

/** A day's variation, in thousandths. `last` is the sign of the same quantity's yesterday. */
export function rollThousandths(dice: Dice, triple: Triple, last: Sign): number {
  const together = triple.together[(last + 1) >> 1];
  if (last !== 0 && together !== undefined) return dice.read(together);
  return rollSign(dice, triple.sign, last) * dice.read(triple.cell);
}
