/** The post's table was made from the records of Paris summers. This does the same for any climate and season. */
import type { Normals } from '../../climate/climate.ts';
import type { EventRowSpec, EventTableSpec } from '../../climate/dice/events.ts';
import { at, times } from '../../core/lists.ts';
import { exp, mean, round, smoothstep, sum } from '../../core/maths.ts';
import { SPELL_SD } from '../fill.ts';
import { totalOdds } from './odds.ts';
import type { EventId } from './tables.ts';

export const TABLE_DICE = ['d6', 'd8', '2d6'] as const;
export type TableDice = (typeof TABLE_DICE)[number];

/** The post's share of hot days. */
const SPELL_SHARE = 1 / 18;
/** An unusual day is a heat wave if its high reaches this, and a cold snap if its low falls to that. */
const HOT_C = 26;
const BITTER_C = -8;

export const canHaveHeatWave = ({ highC, highSdC }: Normals): boolean => highC + SPELL_SD * highSdC >= HOT_C;

const canHaveColdSnap = ({ lowC, highSdC }: Normals): boolean => lowC - SPELL_SD * highSdC <= BITTER_C;

/** What a table should give. The three rains are shares of wet days. */
export interface Wanted {
  readonly spell: EventId | undefined;
  readonly wetShare: number;
  readonly heavy: number;
  readonly thunder: number;
}

/** `season` holds the normals at some times spread across it. */
export function wantedIn(season: readonly Normals[]): Wanted {
  const wetShare = mean(season.map((normals) => normals.wetShare));
  const wetDayMm = mean(season.map((normals) => normals.precipitationMmPerDay)) / Math.max(wetShare, 1e-6);
  // The share of wet days with 10 mm: an exponential tail, scaled to fit the records of ten stations.
  const tenMm = 0.87 * exp(-9 / Math.max(wetDayMm - 1, 0.1));
  // Thunder needs warmth; at most it comes on the post's one wet day in four.
  const thunder = 0.25 * smoothstep(14, 26, mean(season.map(({ highC }) => highC)));
  const middle = at(season, Math.floor(season.length / 2));
  const spell = canHaveHeatWave(middle) ? 'heat-wave' : canHaveColdSnap(middle) ? 'cold-snap' : undefined;
  return { spell, wetShare, heavy: tenMm * (1 - thunder), thunder };
}

/** The count of faces, from the first of `odds`, whose chances come nearest to `share`. */
function facesFor(share: number, odds: readonly number[]): number {
  let faces = 0;
  for (let left = share; faces < odds.length && left > at(odds, faces) / 2; faces++) left -= at(odds, faces);
  return faces;
}

interface Attempt {
  readonly spec: EventTableSpec;
  readonly miss: number;
}

/** Rain takes the high rolls, the worst highest, and heat or cold the low ones, as in the post. */
function attempt(wanted: Wanted, dice: TableDice, eventFrom: number): Attempt {
  const count = dice === '2d6' ? 2 : 1;
  // Every total is as likely as its mirror, so these odds serve from either end.
  const odds = totalOdds({ count, sides: dice === 'd8' ? 8 : 6 }).map(
    (chance) => (chance * (7 - eventFrom)) / 6,
  );
  const wetFaces = facesFor(wanted.wetShare, odds);
  const wetShare = sum(odds.slice(0, wetFaces));
  const thunderFaces = facesFor(wetShare * wanted.thunder, odds);
  const hardFaces = facesFor(wetShare * (wanted.thunder + wanted.heavy), odds);
  const spellShare = wanted.spell ? SPELL_SHARE : 0;
  const spellFaces = facesFor(spellShare, odds.slice(0, odds.length - wetFaces));

  // Rain too rare for a whole face gets one with a further die.
  const oneIn = round(at(odds, 0) / wanted.wetShare);
  const rare = wetFaces === 0 && RARITY_DICE.findLast((sides) => sides <= oneIn && oneIn <= 40);

  const rows: Record<string, string | EventRowSpec> = {};
  times(odds.length, (fromTop) => {
    const total = count + odds.length - 1 - fromTop;
    if (fromTop < thunderFaces) rows[total] = 'thunderstorm';
    else if (fromTop < hardFaces) rows[total] = 'heavy-rain';
    else if (fromTop < wetFaces) rows[total] = 'light-rain';
    else if (fromTop === 0 && rare) rows[total] = { event: 'light-rain', oneIn: rare };
    else if (wanted.spell && total < count + spellFaces) rows[total] = wanted.spell;
  });
  const givenWet = rare ? at(odds, 0) / rare : wetShare;
  const miss =
    Math.abs(givenWet - wanted.wetShare) +
    Math.abs(sum(odds.slice(0, spellFaces)) - spellShare) / 4 +
    (eventFrom === 5 ? 0 : POSTS_DIE_WORTH * wanted.wetShare);
  return { spec: { dice, eventFrom, rows }, miss };
}

const RARITY_DICE = [2, 3, 4, 6, 8, 10, 12, 20];
/** The post's "event on 5-6" is kept unless another comes this much nearer to the wet days. */
const POSTS_DIE_WORTH = 0.08;

/** The table on these dice that comes nearest to what is wanted. The 2d6 table has no weather die. */
export function deriveTable(wanted: Wanted, dice: TableDice): EventTableSpec {
  const attempts = (dice === '2d6' ? [1] : [5, 6, 4, 3, 2]).map((eventFrom) =>
    attempt(wanted, dice, eventFrom),
  );
  return attempts.reduce((best, next) => (next.miss < best.miss - 1e-9 ? next : best)).spec;
}
