import type * as z from 'zod/mini';
import { UNIT_SYSTEMS } from '../../core/units.ts';
import { SYSTEM_IDS } from '../../map/site.ts';
import type { Campaign } from '../campaign.ts';
import { calendarSchema } from './calendar.ts';
import { climateSchema } from './climate.ts';
import { cycleSchema } from './cycle.ts';
import { effectsSchema } from './effects.ts';
import { eventsSchema } from './events.ts';
import { globeSchema, mapSchema, placeSchema } from './map.ts';
import { pinSchema } from './pin.ts';
import { pipsSchema } from './pips.ts';
import { seaSchema } from './sea.ts';
import { shipTypesSchema } from './ship.ts';
import { stormsSchema } from './storm.ts';
import { thresholdSchema } from './threshold.ts';
import { partiesSchema, shipsSchema } from './traveller.ts';
import { choice, fields, flag, list, named, number, optional, text, whole } from './values.ts';

/** The version of the file's format. A change that an older release could misread needs a new one, and a migration. */
export const FORMAT = 1;

const logSchema = fields(() => ({
  days: optional('Played days, by place: a row a day.', named(text)),
  rolls: optional('The days that you rolled with your own dice.', text),
  storms: optional('The tracks of the storms that were played.', text),
}));

export const campaignSchema = fields(() => ({
  format: optional("The version of this file's format.", whole(1, FORMAT)),
  name: optional("The campaign's name.", text),
  seed: optional('Any text. The same seed gives the same weather, so keep it from the players.', text),
  system: optional('The rules that make the weather.', choice('system', SYSTEM_IDS)),
  climate: optional("A preset's id, or a climate of your own.", climateSchema),
  calendar: optional("A built-in calendar's id, or a calendar of your own.", calendarSchema),
  today: optional("The campaign's date.", text),
  hour: optional('The hour of today at which play stopped for orders.', number(0, 1000)),
  units: optional('How measures are shown.', choice('units', UNIT_SYSTEMS)),
  mirrored: optional('The world turns the other way, which mirrors east and west.', flag),
  home: optional('The place that is meant when none is named.', text),
  places: optional('Named places.', named(placeSchema)),
  map: optional('A hex map.', mapSchema),
  globe: optional('The planet, if it is not Earth.', globeSchema),
  threshold: optional('Settings of the threshold system.', thresholdSchema),
  pips: optional('Settings of the pips system.', pipsSchema),
  events: optional('Settings of the events system.', eventsSchema),
  effects: optional('What the weather does in the game.', effectsSchema),
  cycles: optional('Things that rise and fall, such as prices, by name.', named(cycleSchema)),
  storms: optional('Great storms.', stormsSchema),
  sea: optional('Tides, currents and tsunamis.', seaSchema),
  shipTypes: optional('Kinds of ship of your own.', shipTypesSchema),
  ships: optional('The ships in play, by name.', shipsSchema),
  parties: optional('The parties travelling on land, by name.', partiesSchema),
  pins: optional('Weather that you have chosen.', list(pinSchema, 20_000)),
  legs: optional('Where the ships and parties have been. Weatherglass writes this.', text),
  log: optional('What was played. Weatherglass writes this.', logSchema),
})) satisfies z.ZodMiniType<Campaign>;
