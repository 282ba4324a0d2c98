/** The post gives only the merchantman's class and masts. Every other figure here is a house rule. */
import { InputError, within } from '../core/errors.ts';
import { round } from '../core/maths.ts';
import { chooseName, findName } from '../core/names.ts';
import type { Ship, ShipSpec } from './ship.ts';

// prettier-ignore
const TABLE = [
  //                  class masts rig    safe turn length beam  hull weight hold rowers  kg  stores
  ['outrigger',        11,  1, 'handy',   8,   1,   12,   2,    60,    2,    1,    6,  600,  30, 'light'],
  ['longship',         13,  1, 'plain',   9,   2,   24,   4,   130,   14,    8,   40,  600,  40, ''],
  ['sloop',            14,  1, 'handy',   8,   2,   18,   5,   150,   50,   40,    0,    0,  60, 'light'],
  ['cog',              16,  1, 'plain',   5,   4,   23,   8,   220,   60,   90,    0,    0,  90, ''],
  ['pinnace',          16,  2, 'upwind',  7,   1,   14,   4,   110,   12,    6,   16, 1150,  45, 'light'],
  ['galley',           16,  2, 'plain',   7,   3,   40,   5,   180,   60,   30,  144,  650,  30, ''],
  ['dhow',             18,  2, 'handy',   7,   2,   24,   6,   190,   60,   80,    0,    0,  75, ''],
  ['caravel',          19,  2, 'handy',   7,   2,   22,   6,   200,   70,   50,    0,    0, 100, ''],
  ['junk',             23,  3, 'plain',   6,   3,   35,   9,   320,  200,  250,    0,    0, 120, ''],
  ['merchantman',      23,  3, 'plain',   6,   4,   30,   9,   300,  200,  250,    0,    0, 120, ''],
  ['barque',           24,  3, 'upwind',  8,   3,   40,   9,   320,  300,  350,    0,    0, 120, ''],
  ['light-frigate',    26,  3, 'handy',  11,   3,   38,  10,   400,  500,  100,    0,    0, 120, ''],
  ['extreme-clipper',  27,  3, 'handy',  16,   4,   65,  11,   380,  900, 1000,    0,    0, 150, 'large'],
  ['galleon',          28,  4, 'plain',   6,   4,   45,  12,   500,  600,  500,    0,    0, 150, 'large heavy'],
] as const;

/** Rig points grow with the class, as the wind's resistance does. */
const MAST_POINTS_PER_CLASS = 3;
const SAIL_POINTS_PER_CLASS = 2;

const rigPoints = (shipClass: number, masts: number) => ({
  mastPoints: round(MAST_POINTS_PER_CLASS * shipClass) * masts,
  sailPoints: round(SAIL_POINTS_PER_CLASS * shipClass) * masts,
});

// prettier-ignore
export const SHIP_PRESETS: readonly Ship[] = TABLE.map(([
  name, shipClass, masts, rig, safeKnots, turnMode, lengthM, beamM, hullPoints, weightTonnes, holdTonnes,
  rowers, rowerKg, storesDays, marks,
]) => ({
  name, class: shipClass, masts, rig, safeKnots, turnMode, lengthM, beamM,
  light: marks.includes('light'), heavy: marks.includes('heavy'), large: marks.includes('large'),
  hullPoints, ...rigPoints(shipClass, masts), weightTonnes, holdTonnes, rowers, rowerKg, storesDays,
}));

export const USUAL_SHIP = 'merchantman';

export type ShipTypes = Readonly<Record<string, ShipSpec>>;

const SEE = 'weatherglass ship types';

function preset(name: string, alsoKnown: readonly string[] = []): Ship {
  const chosen = chooseName('ship', name, [...SHIP_PRESETS.map((ship) => ship.name), ...alsoKnown], SEE);
  return SHIP_PRESETS.find((ship) => ship.name === chosen) as Ship;
}

function ownShip(name: string, { like = USUAL_SHIP, ...given }: ShipSpec): Ship {
  const model = within(['like'], () => preset(like));
  const weightTonnes = given.weightTonnes ?? model.weightTonnes;
  const ladenKg = 1000 * (weightTonnes + (given.holdTonnes ?? model.holdTonnes));
  const ship = {
    ...model,
    ...rigPoints(given.class ?? model.class, given.masts ?? model.masts),
    // Rowers with no figure of their own are just strong enough to move her laden.
    ...(given.rowers ? { rowerKg: Math.floor(ladenKg / given.rowers) + 1 } : {}),
    ...given,
    name,
  };
  if (ship.light && ship.heavy)
    throw new InputError('a ship cannot be both light and heavy. Set one to false.');
  if (ship.masts > 0 && (ship.mastPoints < ship.masts || ship.sailPoints < 1))
    throw new InputError('a ship with masts needs a mast point for each, and a sail point. Give her more.');
  return ship;
}

/** A preset, or one of the GM's own types, which come first. */
export function resolveShip(name: string, own: ShipTypes = {}): Ship {
  const ownName = findName(name, Object.keys(own));
  if (ownName === undefined) return preset(name, Object.keys(own));
  return within(['shipTypes', ownName], () => ownShip(ownName, own[ownName] ?? {}));
}

export function allShips(own: ShipTypes = {}): Ship[] {
  const names = new Set([...SHIP_PRESETS.map((ship) => ship.name), ...Object.keys(own)]);
  return [...names].map((name) => resolveShip(name, own));
}
