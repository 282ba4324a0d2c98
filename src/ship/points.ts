/** House rules: how hull, mast and sail points are lost and restored. */
import { type Condition, mastsStanding, pointsOfMasts, type Ship } from './ship.ts';

/** The percentage of each kind of points that a day's work restores. */
// prettier-ignore
const REPAIR_PCT_PER_DAY = {
  underWay: { hull: 1, masts: 2,  sails: 10 },
  lyingTo:  { hull: 4, masts: 6,  sails: 25 },
  inPort:   { hull: 8, masts: 15, sails: 50 },
};
export type Yard = keyof typeof REPAIR_PCT_PER_DAY;

/** The share of her hull points to which a hull can be patched at sea. */
const PATCHED_SHARE = 0.75;

/** Wind tears the sails first: half goes to them and half to the masts, and what they cannot take, to the hull. */
export function takeWindDamage(condition: Condition, points: number): void {
  const toSails = Math.min(condition.sailPoints, Math.ceil(points / 2));
  const toMasts = Math.min(condition.mastPoints, points - toSails);
  condition.sailPoints -= toSails;
  condition.mastPoints -= toMasts;
  takeHullDamage(condition, points - toSails - toMasts);
}

export function takeHullDamage(condition: Condition, points: number): void {
  condition.hullPoints = Math.max(0, condition.hullPoints - points);
}

/** The masts that she is sailing with. */
export const mastsRigged = (ship: Ship, condition: Condition): number =>
  condition.juryRig ? 1 : mastsStanding(ship, condition);

/** A mast goes by the board, and takes its share of the sails. */
export function loseMast(ship: Ship, condition: Condition): void {
  const masts = mastsRigged(ship, condition);
  if (masts === 0) return;
  condition.sailPoints -= Math.ceil(condition.sailPoints / Math.max(2, masts));
  condition.mastPoints = Math.min(condition.mastPoints, pointsOfMasts(ship, masts - 1));
  condition.juryRig = false;
}

/** Cuts away every mast, which halves the risk of capsizing and leaves the wind nothing to tear. */
export function cutAwayMasts(ship: Ship, condition: Condition): void {
  while (mastsRigged(ship, condition) > 0) loseMast(ship, condition);
}

/** The post's desperate rig: one mast, or a spare spar if none stands, with every sail sewn into one. */
export function rigJuryMast(ship: Ship, condition: Condition): void {
  condition.mastPoints = Math.min(condition.mastPoints, pointsOfMasts(ship, 1));
  condition.juryRig = true;
}

function mended(points: number, most: number, full: number, pct: number): number {
  return Math.max(points, Math.min(most, points + Math.ceil((full * pct) / 100)));
}

/** Only a port can step a new mast or make a hull sound. */
const mostHull = (ship: Ship, inPort: boolean): number =>
  inPort ? ship.hullPoints : Math.floor(PATCHED_SHARE * ship.hullPoints);

const mostMasts = (ship: Ship, condition: Condition, inPort: boolean): number =>
  inPort ? ship.mastPoints : pointsOfMasts(ship, mastsStanding(ship, condition));

/** A day's work. */
export function repair(ship: Ship, condition: Condition, yard: Yard): void {
  const pct = REPAIR_PCT_PER_DAY[yard];
  const inPort = yard === 'inPort';
  const { hullPoints, mastPoints, sailPoints } = condition;
  condition.hullPoints = mended(hullPoints, mostHull(ship, inPort), ship.hullPoints, pct.hull);
  condition.mastPoints = mended(mastPoints, mostMasts(ship, condition, inPort), ship.mastPoints, pct.masts);
  condition.sailPoints = mended(sailPoints, ship.sailPoints, ship.sailPoints, pct.sails);
  if (inPort) condition.juryRig = false;
}

/** Whether all has been done that can be done here. */
export const isMended = (ship: Ship, condition: Condition, inPort: boolean): boolean =>
  condition.hullPoints >= mostHull(ship, inPort) &&
  condition.mastPoints >= mostMasts(ship, condition, inPort) &&
  condition.sailPoints >= ship.sailPoints;
