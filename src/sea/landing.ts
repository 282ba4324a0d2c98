/** House rule: what the sea means for a ship's boat on an open beach. */
import { at } from '../core/lists.ts';

// prettier-ignore
const LANDINGS = [
  // breakers below, m
  { belowM: 0.9,      landing: 'easy',       words: 'Boats land anywhere, and sea caves are open.' },
  { belowM: 1.8,      landing: 'wet',        words: 'Boats land with a wetting. Rocks and sea caves need care.' },
  { belowM: 3,        landing: 'risky',      words: 'A boat capsizes in the surf on 1 in 6, or 2 in 6 with a green crew.' },
  { belowM: 5,        landing: 'dangerous',  words: 'A boat capsizes in the surf on 3 in 6, and is wrecked on rocks.' },
  { belowM: Infinity, landing: 'impossible', words: 'No boat lives in the surf. Land in a harbour, or wait.' },
] as const;

export type Landing = (typeof LANDINGS)[number]['landing'];

/** Long swell rears up as it shoals: a 15-second swell breaks about a third higher than a 7-second one. */
const breakersM = (heightM: number, periodS: number): number => heightM * (0.7 + periodS / 25);

export function landingIn(heightM: number, periodS: number): Landing {
  const surfM = breakersM(heightM, periodS);
  return at(
    LANDINGS,
    LANDINGS.findIndex(({ belowM }) => surfM < belowM),
  ).landing;
}

export const LANDING_WORDS = Object.fromEntries(
  LANDINGS.map(({ landing, words }) => [landing, words]),
) as Readonly<Record<Landing, string>>;
