import type * as z from 'zod/mini';
import { LOADS, MODES, PARTY_ORDERS, type PartySpec } from '../../journey/land/spec.ts';
import { SHIP_ORDERS, TEMPERS, type VesselSpec } from '../../journey/sea/spec.ts';
import { MOST_POINTS, MOST_STORES_DAYS, MOST_TONNES } from './ship.ts';
import { choice, fields, flag, list, named, number, optional, required, text, whole } from './values.ts';

const MOST_WAYPOINTS = 100;

const common = {
  id: optional('Keys its dice and its legs. Set it to the old name if you rename it.', text),
  at: required('Where it is: a place or a hex.', text),
  to: optional('Where it is going. With none, it stays where it is.', text),
  via: optional('Places or hexes to pass through first, in order.', list(text, MOST_WAYPOINTS)),
  foodDays: optional('Days of food left.', number(0, MOST_STORES_DAYS)),
  waterDays: optional('Days of water left.', number(0, MOST_STORES_DAYS)),
  reckoning: optional(
    'Kept by Weatherglass: the exact position, and what carries over. Safe to delete.',
    text,
  ),
};

export const vesselSchema = fields(() => ({
  type: optional('A preset, or one of your shipTypes. The default is the merchantman.', text),
  ...common,
  captain: optional('The captain’s temper.', choice('captain', TEMPERS)),
  order: optional(
    '"sail" leaves it to the captain. The rest hold until you change them.',
    choice('order', SHIP_ORDERS),
  ),
  standOff: optional('False if the captain does not stand off for the evening’s dice wind into port.', flag),
  cargoTonnes: optional('Her load.', number(0, MOST_TONNES)),
  hullPoints: optional(
    'What is left of her hull. At 0 she is a wreck. The default is all of it.',
    whole(0, MOST_POINTS),
  ),
  mastPoints: optional('What is left of her masts.', whole(0, MOST_POINTS)),
  sailPoints: optional('What is left of her sails.', whole(0, MOST_POINTS)),
  anchors: optional('The anchors that she has left, of two.', whole(0, 20)),
  juryRig: optional('She is under a jury rig.', flag),
})) satisfies z.ZodMiniType<VesselSpec>;

export const partySchema = fields(() => ({
  ...common,
  mode: optional('How they travel.', choice('mode', MODES)),
  load: optional('What they carry.', choice('load', LOADS)),
  kmPerDay: optional(
    'Their march on open ground in fair weather, in place of the mode’s.',
    number(0.1, 1000),
  ),
  terrain: optional('With no map, the country that they cross.', text),
  size: optional('How many they are, for choosing whom lightning strikes.', whole(1, 1000)),
  damage: optional('Hit points lost to the weather, for you to share out and heal.', whole(0, MOST_POINTS)),
  order: optional('"press-on" marches through the closed winter.', choice('order', PARTY_ORDERS)),
  lostDice: optional('Your own d6s for getting lost, used up as the rule calls for them.', list(whole(1, 6))),
  encounterDice: optional('Your own encounter d6s, one a day.', list(whole(1, 6))),
})) satisfies z.ZodMiniType<PartySpec>;

export const shipsSchema = named(vesselSchema);

export const partiesSchema = named(partySchema);
