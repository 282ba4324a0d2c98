import * as z from 'zod/mini';
import { CANCELLING_IDS, PIPS_PERIOD_HOURS, type PipsSettings } from '../../climate/dice/pips.ts';
import {
  bearing,
  choice,
  either,
  fields,
  flag,
  fromText,
  list,
  number,
  optional,
  required,
  text,
  whole,
} from './values.ts';

/** Shared with the events system. */
export const whenSchema = required(
  'The months (by name or number) and seasons that this is for.',
  list(text, 100),
);

const cancelling = either([
  choice('cancelling', CANCELLING_IDS),
  fields(() => ({
    sixes: optional('How many 6s (rain) are cancelled outright.', whole(0, 3)),
    fours: optional('How many 4s (cloud) are cancelled outright.', whole(0, 3)),
    by: optional('Each die that shows one of these faces cancels a 6, or else a 4.', list(whole(1, 6), 6)),
    foursAreSixes: optional('4s bring rain too.', flag),
  })),
]);

const season = {
  dayC: optional("The usual temperature by day. Left out, it is the climate's.", number(-200, 500)),
  nightC: optional("The usual temperature by night. Left out, it is the climate's.", number(-200, 500)),
  cancelling: optional(
    "How 4s and 6s are cancelled. Left out, it follows the climate's wet days.",
    cancelling,
  ),
  nightCancelling: optional('How they are cancelled by night, if that differs.', cancelling),
};

export const pipsSchema = fields(() => ({
  periodHours: optional(
    'The hours that one roll covers: 24 (the default), 12 or 6.',
    fromText(
      Number,
      z.literal(PIPS_PERIOD_HOURS, { error: 'a period is 24, 12 or 6 hours. Give one of those.' }),
    ),
  ),
  continuity: optional('Roll the extra dice that carry weather on. On unless you turn it off.', flag),
  stepC: optional('How much each 1 warms and each 5 cools. The post has 5.', number(0, 50)),
  blockedWinds: optional('Sides that the wind never blows from, such as E.', list(bearing, 16)),
  sandstormsFrom: optional('The side from which three 3s bring a sandstorm. The post has S.', bearing),
  ...season,
  seasons: optional(
    'Figures for parts of the year. The first that fits a day is used.',
    list(
      fields(() => ({ when: whenSchema, ...season })),
      100,
    ),
  ),
})) satisfies z.ZodMiniType<PipsSettings>;
