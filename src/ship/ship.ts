/** A kind of ship, as the rules see her. */

/** `handy` ships tack well. `upwind` rigs, the pinnace's and the barque's, also creep straight into the wind. */
export const RIGS = ['plain', 'handy', 'upwind'] as const;
export type Rig = (typeof RIGS)[number];

export interface Ship {
  readonly name: string;
  /** The post's class number: the bigger, the stronger. */
  readonly class: number;
  readonly masts: number;
  readonly rig: Rig;
  readonly safeKnots: number;
  readonly turnMode: number;
  readonly lengthM: number;
  readonly beamM: number;
  /** Moves in force 2, as pinnaces and sloops do. */
  readonly light: boolean;
  /** Needs force 4 to move, and feels a violent wind as one force less. */
  readonly heavy: boolean;
  /** Turns one mode worse. */
  readonly large: boolean;
  readonly hullPoints: number;
  /** For all her masts together. */
  readonly mastPoints: number;
  readonly sailPoints: number;
  /** Her weight when empty. */
  readonly weightTonnes: number;
  /** The most cargo that she holds. */
  readonly holdTonnes: number;
  readonly rowers: number;
  /** One rower's carrying capacity, in the oar rule. */
  readonly rowerKg: number;
  /** The days of food and water that she stows. */
  readonly storesDays: number;
}

/** A GM's own kind of ship: a preset, and whatever differs from it. */
export interface ShipSpec extends Partial<Omit<Ship, 'name'>> {
  readonly like?: string;
}

/** What has become of one ship. */
export interface Condition {
  hullPoints: number;
  mastPoints: number;
  sailPoints: number;
  anchors: number;
  juryRig: boolean;
  cargoTonnes: number;
}

export const ANCHORS_CARRIED = 2;

/** House rule: the share of her hold from which a ship is "fully laden". */
const LADEN_SHARE = 0.9;

export function soundCondition({ hullPoints, mastPoints, sailPoints }: Ship, cargoTonnes = 0): Condition {
  return { hullPoints, mastPoints, sailPoints, anchors: ANCHORS_CARRIED, juryRig: false, cargoTonnes };
}

export const isLaden = (ship: Ship, { cargoTonnes }: Condition): boolean =>
  cargoTonnes > 0 && cargoTonnes >= LADEN_SHARE * ship.holdTonnes;

/** The masts share the mast points equally, and one falls as each share is lost. */
export const mastsStanding = (ship: Ship, { mastPoints }: Condition): number =>
  mastPoints > 0 ? Math.ceil((mastPoints * ship.masts) / ship.mastPoints) : 0;

/** The most mast points that this many standing masts can have. */
export const pointsOfMasts = (ship: Ship, masts: number): number =>
  masts > 0 ? Math.floor((ship.mastPoints * masts) / ship.masts) : 0;
