import * as z from 'zod/mini';
import { MOST_PLACED_DAYS } from '../../storm/plan.ts';
import { STORM_RULE_SETS, STORM_SIZES, STORM_SPEEDS, type StormsSpec } from '../../storm/spec.ts';
import {
  bearing,
  choice,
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

const placedSchema = fields(() => ({
  name: optional('What it is called. Left out, it is given a name.', text),
  date: required('When it forms, or when its eye is over the place.', text),
  hour: optional(
    'The hour of that day. Left out, it forms at 0, or is over the place at noon.',
    whole(0, 999),
  ),
  at: optional('The place or hex where it forms.', text),
  over: optional('The place or hex that its eye passes over. Home, if neither is given.', text),
  size: optional('Bands of 60, 120 or 180 nautical miles.', choice('size', STORM_SIZES)),
  speed: optional('60 nautical miles every 16, 8 or 4 hours.', choice('speed', STORM_SPEEDS)),
  headingDeg: optional('Where it is going.', bearing),
  windKmh: optional('Its strongest sustained wind. It has an eye from 122.', number(40, 350)),
  eyeHexes: optional('1 is an eye of one hex, and each more adds a ring.', whole(1, 3)),
  days: optional('How long it lasts after the date and hour.', number(0.25, MOST_PLACED_DAYS)),
  rules: optional("The post's hex rules, or a real cyclone's.", choice('set of rules', STORM_RULE_SETS)),
}));

const settingsSchema = fields(() => ({
  perYear: optional(
    'How many pass within 600 nautical miles of a place. 0 leaves only your own.',
    number(0, 100),
  ),
  from: optional('The first month of the storm season, by name or number.', text),
  to: optional('The last month of the storm season.', text),
  headingDeg: optional('Where storms usually go.', bearing),
  changing: optional("Lets the post's storms change size and speed from day to day.", flag),
  placed: optional('Storms of your own.', list(placedSchema, 2000)),
}));

/** `storms: off` is `perYear: 0`, and `storms: on` changes nothing. */
export const stormsSchema = fromText((word) => {
  const on = z.safeParse(flag, word).data;
  return on === undefined ? undefined : on ? {} : { perYear: 0 };
}, settingsSchema) satisfies z.ZodMiniType<StormsSpec>;
