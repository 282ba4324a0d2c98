/** The post's table was made from the records of Paris summers. This does the same for any climate and season. */
import type { Normals } from '../../climate/climate.ts';
import type { EventRowSpec, EventTableSpec } from '../../climate/dice/events.ts';
import { at, times } from '../../core/lists.ts';
import { mean, smoothstep, sum } from '../../core/maths.ts';
import { exp } from '../../core/portable.ts';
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

/** One way to lay a table out. */
interface Layout {
  readonly dice: TableDice;
  readonly eventFrom: number;
  /** A low roll, counted from the least, that is light rain too: the middle rolls of 2d6 are too coarse alone. */
  readonly lowRain?: number;
}

const RARITY_DICE = [2, 3, 4, 6, 8, 10, 12, 20];
/** The post's own layout is kept unless another comes nearer by this share of the wet days. */
const POSTS_LAYOUT_WORTH = 0.08;

/** Rain takes the high rolls, the worst highest, and heat or cold the low ones, as in the post. */
function lay(wanted: Wanted, { dice, eventFrom, lowRain }: Layout): { spec: EventTableSpec; miss: number } {
  const count = dice === '2d6' ? 2 : 1;
  // Every total is as likely as its mirror, so these odds serve from either end.
  const odds = totalOdds({ count, sides: dice === 'd8' ? 8 : 6 }).map(
    (chance) => (chance * (7 - eventFrom)) / 6,
  );
  const shareOfFaces = (faces: number): number => sum(odds.slice(0, faces));
  const lowShare = lowRain === undefined ? 0 : at(odds, lowRain);
  const wetFaces = facesFor(wanted.wetShare - lowShare, odds.slice(0, odds.length - 1 - (lowRain ?? -1)));
  const wetShare = shareOfFaces(wetFaces) + lowShare;
  const thunderFaces = facesFor(wetShare * wanted.thunder, odds);
  // A table with as many wet faces as the post's keeps one for heavy rain, however soft the season.
  const leastHardFaces = wetFaces >= 5 ? thunderFaces + 1 : 0;
  const hardFaces = Math.max(facesFor(wetShare * (wanted.thunder + wanted.heavy), odds), leastHardFaces);
  const spellShare = wanted.spell ? SPELL_SHARE : 0;
  const spellFaces = facesFor(spellShare, odds.slice(0, lowRain ?? odds.length - wetFaces));
  // Rain too rare for a whole face gets one with a further die, down to one day in some years.
  const rarity = at(odds, 0) / wanted.wetShare;
  const oneIn = wetShare === 0 && rarity < 40 ? RARITY_DICE.findLast((sides) => sides <= rarity) : undefined;

  function rowAt(fromLeast: number): string | EventRowSpec | undefined {
    const fromTop = odds.length - 1 - fromLeast;
    if (fromTop < wetFaces)
      return fromTop < thunderFaces ? 'thunderstorm' : fromTop < hardFaces ? 'heavy-rain' : 'light-rain';
    if (fromLeast === lowRain) return 'light-rain';
    if (fromTop === 0 && oneIn) return { event: 'light-rain', oneIn };
    return fromLeast < spellFaces ? wanted.spell : undefined;
  }
  const rows = times(odds.length, rowAt).flatMap((row, index) =>
    row ? [[count + index, row] as const] : [],
  );
  const isPosts = lowRain === undefined && (eventFrom === 5 || count === 2);
  const miss =
    Math.abs((oneIn ? at(odds, 0) / oneIn : wetShare) - wanted.wetShare) +
    Math.abs(shareOfFaces(spellFaces) - spellShare) / 2 +
    (isPosts ? 0 : POSTS_LAYOUT_WORTH * Math.min(wanted.wetShare, 1 / 4));
  return { spec: { dice, eventFrom, rows: Object.fromEntries(rows) }, miss };
}

/** The table on these dice that comes nearest to what is wanted. The 2d6 table has no weather die. */
export function deriveTable(wanted: Wanted, dice: TableDice): EventTableSpec {
  const layouts: Layout[] =
    dice === '2d6'
      ? [undefined, 0, 1, 2, 3].map((lowRain) => ({ dice, eventFrom: 1, lowRain }))
      : [5, 6, 4, 3, 2].map((eventFrom) => ({ dice, eventFrom }));
  const tables = layouts.map((layout) => lay(wanted, layout));
  return tables.reduce((best, next) => (next.miss < best.miss - 1e-9 ? next : best)).spec;
}
