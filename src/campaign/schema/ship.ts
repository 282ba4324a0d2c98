import type * as z from 'zod/mini';
import { RIGS, type ShipSpec } from '../../ship/ship.ts';
import { choice, fields, flag, named, number, optional, text, whole } from './values.ts';

export const MOST_POINTS = 100_000;
export const MOST_TONNES = 1_000_000;
export const MOST_STORES_DAYS = 2000;

const shipSchema = fields(() => ({
  like: optional('The preset that supplies whatever is left out. The default is the merchantman.', text),
  class: optional('Her strength against wind and sea. The merchantman is class 23.', whole(1, 200)),
  masts: optional('More masts sail faster and closer, and take more wind damage.', whole(0, 7)),
  rig: optional(
    'A handy rig tacks well. An upwind rig makes 10% straight into the wind.',
    choice('rig', RIGS),
  ),
  safeKnots: optional('Above this speed she may uproot a mast.', number(0.5, 60)),
  turnMode: optional('Each mode doubles the lengths that a turn takes.', whole(1, 10)),
  lengthM: optional('Her length. A sleek hull is pushed more by a cross current.', number(1, 1000)),
  beamM: optional('Her breadth. A broad hull is pushed more by a following current.', number(0.3, 300)),
  light: optional('She moves in force 2.', flag),
  heavy: optional('She needs force 4 to move, and feels a violent wind as one force less.', flag),
  large: optional('She turns one mode worse.', flag),
  hullPoints: optional('She sinks at 0. Use the hit points of your own game.', whole(1, MOST_POINTS)),
  mastPoints: optional('For all her masts. One falls as each equal share is lost.', whole(0, MOST_POINTS)),
  sailPoints: optional('Her speed under sail falls with these.', whole(0, MOST_POINTS)),
  weightTonnes: optional('Her weight when empty.', number(0.01, MOST_TONNES)),
  holdTonnes: optional(
    'The most cargo that she holds. From nine tenths of it she is laden.',
    number(0, MOST_TONNES),
  ),
  rowers: optional('The rowers at her oars.', whole(0, 10_000)),
  rowerKg: optional('Each rower’s carrying capacity. Together they must exceed her weight.', number(0, 1e9)),
  storesDays: optional('The days of food and water that she stows.', whole(1, MOST_STORES_DAYS)),
})) satisfies z.ZodMiniType<ShipSpec>;

export const shipTypesSchema = named(shipSchema);
