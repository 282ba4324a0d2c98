import type * as z from 'zod/mini';
import { CURRENT_KINDS, type SeaSpec } from '../../sea/spec.ts';
import { bearing, choice, fields, flag, list, named, number, optional, required, text } from './values.ts';

const currentSchema = fields(() => ({
  through: required('The places or hexes that it runs through, in order.', list(text, 200)),
  towardsDeg: optional('Where it sets, for a current at one place.', bearing),
  knots: optional('The speed of the main current. The other kinds have a share of it.', number(0, 20)),
  kind: optional('Main, if left out.', choice('kind of current', CURRENT_KINDS)),
  widthKm: optional('One hex, if left out.', number(0.1, 5000)),
}));

const watersSchema = fields(() => ({
  tideRangeM: optional('From low to high water at springs.', number(0, 100)),
  tideKnots: optional('The tidal stream at its strongest.', number(0, 30)),
  floodTowardsDeg: optional('Where the rising tide sets.', bearing),
  highWaterHour: optional('The hour of high water at new moon.', number(0, 999)),
  focusing: optional('The land focuses the waves, so rogue waves are ten times as likely.', flag),
}));

const tsunamiSchema = fields(() => ({
  date: required('The day that the sea floor moves.', text),
  hour: optional('The hour of that day.', number(0, 999)),
  from: optional('The place or hex where it starts. Home, if left out.', text),
  heightM: optional('Its height on the nearest coasts.', number(0.1, 500)),
}));

export const seaSchema = fields(() => ({
  currents: optional(
    'Currents of your own, in place of those from wind and coasts.',
    list(currentSchema, 200),
  ),
  waters: optional('Tides and dangers, by place or hex.', named(watersSchema)),
  tsunamis: optional('Tsunamis, which come only when you place them.', list(tsunamiSchema, 1000)),
})) satisfies z.ZodMiniType<SeaSpec>;
