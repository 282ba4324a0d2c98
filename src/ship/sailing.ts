/** How fast a wind drives a ship: sections 4.8.7.14.2, .5 to .7 and 4.8.7.15.7 of the threshold post. */
import { BEAUFORT, beaufortOf } from '../core/beaufort.ts';
import { KM_PER_NMI } from '../core/units.ts';
import { type Condition, isLaden, mastsStanding, type Rig, type Ship } from './ship.ts';

// prettier-ignore
const ARCS = [
  // An arc ends at `deg` from dead astern, plus `widenings` times what extra masts add.
  { name: 'favourable',      deg: 30, widenings: 1, pct: 70, pctPerMast: 5 },
  { name: 'near-favourable', deg: 60, widenings: 1, pct: 50, pctPerMast: 7.5 },
  { name: 'tolerable',       deg: 90, widenings: 2, pct: 30, pctPerMast: 3 },
] as const;

const UPWIND_PCT = 10;

/** House rules: more tolerable arc, without which a one-masted ship could never gain to windward. */
const HANDY_DEG = 20;
const ONE_MAST_DEG = 10;

/** House rule: what is left of the efficiency under a jury rig. */
const JURY_RIG_SHARE = 0.75;

export interface Arc {
  readonly name: (typeof ARCS)[number]['name'] | 'intolerable';
  /** From dead astern, to either side. */
  readonly toDeg: number;
  /** Her speed, as a percentage of the wind's. */
  readonly efficiencyPct: number;
}

/** The four arcs, from dead astern to dead ahead. `share` scales their efficiency. */
export function arcsOf(masts: number, rig: Rig, share = 1): Arc[] {
  const extraMasts = masts - 1;
  const wideningDeg = extraMasts > 0 ? 10 + 5 * (extraMasts - 1) : 0;
  const tackingDeg = rig === 'handy' ? HANDY_DEG : masts === 1 ? ONE_MAST_DEG : 0;
  const drawing = masts > 0 ? share : 0;
  return [
    ...ARCS.map(({ name, deg, widenings, pct, pctPerMast }) => ({
      name,
      toDeg: Math.min(180, deg + widenings * wideningDeg + (name === 'tolerable' ? tackingDeg : 0)),
      efficiencyPct: (pct + pctPerMast * extraMasts) * drawing,
    })),
    { name: 'intolerable', toDeg: 180, efficiencyPct: rig === 'upwind' ? UPWIND_PCT * drawing : 0 },
  ];
}

/** Her arcs as she now is: torn sails scale them, and a jury rig is one poor mast that will creep upwind. */
export function arcsIn(ship: Ship, condition: Condition): Arc[] {
  const sailShare = ship.sailPoints > 0 ? condition.sailPoints / ship.sailPoints : 0;
  if (condition.juryRig) return arcsOf(1, 'upwind', sailShare * JURY_RIG_SHARE);
  return arcsOf(mastsStanding(ship, condition), ship.rig, sailShare);
}

/** The arc that holds a wind `angleDeg` from dead astern. A boundary takes the better arc. */
export function arcAt(arcs: readonly Arc[], angleDeg: number): Arc {
  for (const arc of arcs) if (angleDeg <= arc.toDeg) return arc;
  throw new RangeError(`no wind is ${angleDeg}° from astern`);
}

/** Below this force she is becalmed. */
export function leastForce(ship: Ship, condition: Condition): number {
  if (ship.heavy || isLaden(ship, condition)) return 4;
  return ship.light ? 2 : 3;
}

export const safeKmh = (ship: Ship): number => ship.safeKnots * KM_PER_NMI;

const SAIL_LIMITS = Float64Array.from(BEAUFORT, ({ sailPct }) => sailPct / 100);

/** The share of her sail that a ship can safely carry in a force. */
export const sailLimit = (force: number): number => SAIL_LIMITS[force] ?? 0;

export interface Sailing {
  readonly arc: Arc;
  readonly becalmed: boolean;
  /** With every sail set. */
  readonly untrimmedKmh: number;
  /** Within the force's sail limit, and trimmed to her safe speed. */
  readonly speedKmh: number;
}

export function sailing(ship: Ship, condition: Condition, windKmh: number, angleDeg: number): Sailing {
  const force = beaufortOf(windKmh);
  const arc = arcAt(arcsIn(ship, condition), angleDeg);
  const becalmed = force < leastForce(ship, condition);
  const untrimmedKmh = becalmed ? 0 : (windKmh * arc.efficiencyPct) / 100;
  return { arc, becalmed, untrimmedKmh, speedKmh: Math.min(safeKmh(ship), untrimmedKmh * sailLimit(force)) };
}

export const turnModeOf = (ship: Ship, condition: Condition): number =>
  ship.turnMode + Number(ship.large) + Number(isLaden(ship, condition));

/** Each mode doubles the lengths that a turn takes. That mode 1 takes one length for 90° is a house rule. */
export const turnLengths = (turnMode: number, angleDeg: number): number =>
  ((1 << (turnMode - 1)) * angleDeg) / 90;
