/** Finds which die a rule wants next, by running it with the faces so far. */
import type { Step } from '../../../core/dice.ts';
import { InputError } from '../../../core/errors.ts';

/** A throw that the GM has not finished. */
export interface Wanted {
  readonly label: string;
  readonly sides: number;
  readonly count: number;
  /** Its faces so far. */
  readonly given: readonly number[];
}

/** The throw that holds the die after `faces`, and the steps before it. */
function throwAfter(steps: readonly Step[], faces: number) {
  let left = faces;
  for (const [index, { text, dice }] of steps.entries()) {
    if (!dice) continue;
    const { sides, faces: all } = dice;
    if (left < all.length) {
      const wanted: Wanted = { label: text, sides, count: all.length, given: all.slice(0, left) };
      return { wanted, before: steps.slice(0, index) };
    }
    left -= all.length;
  }
  return undefined;
}

function stepsIfTaken(run: () => { steps: readonly Step[] }): readonly Step[] {
  try {
    return run().steps;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/**
 * `result` is there once the rule has all its dice, or the rest are to be rolled. A rule may be whole and still take
 * another die, as the pips' three stand unless a fourth follows, so the next is found by offering a 1.
 */
export function rollSoFar<Result extends { steps: readonly Step[] }>(
  run: (faces: readonly number[]) => Result,
  faces: readonly number[],
  rollRest: boolean,
): { steps: readonly Step[]; wanted?: Wanted; result?: Result } {
  const result = run(faces);
  if (rollRest) return { steps: result.steps, result };
  const next = throwAfter(
    stepsIfTaken(() => run([...faces, 1])),
    faces.length,
  );
  return next && throwAfter(result.steps, faces.length)
    ? { steps: next.before, wanted: next.wanted }
    : { steps: result.steps, wanted: next?.wanted, result };
}
