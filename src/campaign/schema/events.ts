import type * as z from 'zod/mini';
import { EVENT_RAINS, EVENT_TABLE_IDS, type EventsSettings } from '../../climate/dice/events.ts';
import { whenSchema } from './pips.ts';
import { choice, either, fields, flag, list, named, optional, required, text, whole } from './values.ts';

const eventFrom = optional(
  'The least face of the weather d6 that brings an event; 1 for no weather die.',
  whole(1, 6),
);

const row = either([
  text,
  fields(() => ({
    event: required(
      'heat-wave, light-rain, heavy-rain, thunderstorm, cold-snap, or a name of your own.',
      text,
    ),
    rain: optional('The rain that comes with it.', choice('rain', EVENT_RAINS)),
    oneIn: optional(
      'It happens only if a further die of this many sides shows its highest face.',
      whole(1, 1000),
    ),
  })),
]);

const table = either([
  choice('table', EVENT_TABLE_IDS),
  fields(() => ({
    dice: optional('The event dice: d6 (the default), d20, 2d6.', text),
    eventFrom,
    afterRain: optional(
      'Rain clustering: what changes on the day after rain.',
      fields(() => ({
        eventFrom,
        add: optional('What to add to the event dice, such as -1.', whole(-100, 100)),
      })),
    ),
    rows: required('The event for each roll (6) or range (2-3). A roll left out brings nothing.', named(row)),
  })),
]);

export const eventsSchema = fields(() => ({
  table: optional(
    "climate (the default), the post's d6, d8, 2d6 or clustered, or a table of your own.",
    table,
  ),
  seasons: optional(
    'Tables for parts of the year. The first that fits a day is used.',
    list(
      fields(() => ({ when: whenSchema, table: required('The table for that part of the year.', table) })),
      100,
    ),
  ),
  weekly: optional('One roll marks the whole week.', flag),
  closedWinter: optional('Winter bars long journeys. Left out, it does wherever winter is cold.', flag),
  encounterFrom: optional(
    'The least face of the encounter d6 that brings an encounter: 6 by default.',
    whole(1, 6),
  ),
})) satisfies z.ZodMiniType<EventsSettings>;
