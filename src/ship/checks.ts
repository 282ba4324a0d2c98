import { defineThrow, type Dice, type Throw } from '../core/dice.ts';
import { round, round2 } from '../core/maths.ts';

export const percentile = (id: string, label: string): Throw => defineThrow(`ship.${id}`, label, 1, 100);

/** A check on d%. A chance with a fraction, such as 0.4%, is settled by a second d% when the first is on its edge. */
export function happens(dice: Dice, check: Throw, chancePct: number, nth = 0): boolean {
  if (chancePct <= 0) return false;
  const wholePct = Math.floor(chancePct);
  const hundredths = round((chancePct - wholePct) * 100);
  const first = dice.roll(check, 2 * nth);
  const onEdge = first === wholePct + 1 && hundredths > 0;
  const happened = onEdge ? dice.roll(check, 2 * nth + 1) <= hundredths : first <= wholePct;
  dice.say?.(`a chance of ${round2(chancePct)}%: ${happened ? 'it happens' : 'it does not happen'}`);
  return happened;
}

/** The total of `count` d6. */
export const rollD6s = (dice: Dice, each: Throw, count: number): number =>
  count > 0 ? dice.roll({ ...each, count }) : 0;
