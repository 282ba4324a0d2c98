/** The current's push on a hull, and anchors: sections 4.8.8 and 4.8.8.1 of the threshold post. */
import type { Dice } from '../core/dice.ts';
import { clamp, lerp } from '../core/maths.ts';
import { happens, percentile } from './checks.ts';
import type { Ship } from './ship.ts';

// prettier-ignore
const PUSH_PCT = {
  //           broad  sleek
  abeam:      [3,     25],
  foreAndAft: [10,    3],
} as const;

/** House rule: the lengths to the beam of the broadest hull and of the sleekest. */
const BROAD = 2;
const SLEEK = 8;

/** House rules: a ship with no way on drifts at this share of the wind, and a sea anchor leaves this share of that. */
const LEEWAY = 0.05;
const SEA_ANCHOR_SHARE = 0.25;

/** House rule: each half hour's chance, in percent, that an anchor drags or that its cable parts. */
// prettier-ignore
const ANCHOR_PCT: Readonly<Record<number, { drags: number; parts: number }>> = {
  8:  { drags: 1,  parts: 0 },
  9:  { drags: 3,  parts: 0 },
  10: { drags: 8,  parts: 1 },
  11: { drags: 15, parts: 3 },
  12: { drags: 30, parts: 8 },
};

const PARTING = percentile('anchor-parts', 'does the cable part?');
const DRAGGING = percentile('anchor-drags', 'does the anchor drag?');

/** The percentages of a current's speed that her hull takes. */
export function hullPush(ship: Ship): { abeamPct: number; foreAndAftPct: number } {
  const sleekness = clamp((ship.lengthM / ship.beamM - BROAD) / (SLEEK - BROAD), 0, 1);
  return {
    abeamPct: lerp(PUSH_PCT.abeam[0], PUSH_PCT.abeam[1], sleekness),
    foreAndAftPct: lerp(PUSH_PCT.foreAndAft[0], PUSH_PCT.foreAndAft[1], sleekness),
  };
}

export const leewayKmh = (windKmh: number, anchored: boolean): number =>
  windKmh * LEEWAY * (anchored ? SEA_ANCHOR_SHARE : 1);

export type Holding = 'holds' | 'drags' | 'parts';

/** Half an hour at anchor. */
export function rollAnchor(dice: Dice, force: number): Holding {
  const chances = ANCHOR_PCT[force];
  if (!chances) return 'holds';
  if (happens(dice, PARTING, chances.parts)) return 'parts';
  return happens(dice, DRAGGING, chances.drags) ? 'drags' : 'holds';
}
