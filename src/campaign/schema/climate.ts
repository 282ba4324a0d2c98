import type * as z from 'zod/mini';
import { MONTH_NAMES } from '../../calendar/built-in.ts';
import { SETTINGS } from '../../climate/climate.ts';
import { CURVE_POINTS } from '../../climate/curve.ts';
import { type ClimateSpec, HEMISPHERES } from '../../climate/spec.ts';
import { curveSchema } from './curve.ts';
import { eventsSchema } from './events.ts';
import { pipsSchema } from './pips.ts';
import { thresholdSchema } from './threshold.ts';
import { bearing, choice, either, fields, number, optional, text } from './values.ts';

const curve = (help: string, least: number, most: number) => optional(help, curveSchema(number(least, most)));

const timeOfYear = choice('month or season', [...MONTH_NAMES, ...CURVE_POINTS]);

const stormSeasonSchema = fields(() => ({
  perYear: optional('How many great storms pass within 600 nautical miles in a year.', number(0, 100)),
  from: optional(
    'When their season opens: a month, such as March, or a point, such as midsummer.',
    timeOfYear,
  ),
  to: optional('When their season closes.', timeOfYear),
  headingDeg: optional('The bearing that they usually travel towards.', bearing),
}));

/** A climate written out in keys, as at the top of a climate file. */
const climateSpecSchema = fields(() => ({
  like: optional('A preset to start from, with any adjustments: "bergen, warmer 3".', text),
  highC: curve('The usual high: one number, midsummer and midwinter, or twelve months.', -250, 1000),
  lowC: curve('The usual low.', -270, 1000),
  precipitationMm: curve('Rain and melted snow in a month.', 0, 30_000),
  highF: curve('The usual high, in place of highC.', -418, 1832),
  lowF: curve('The usual low, in place of lowC.', -454, 1832),
  precipitationInches: curve('Rain and melted snow in a month, in place of precipitationMm.', 0, 1200),
  wetDays: curve('Days in a month with at least 1 mm.', 0, 31),
  humidityPct: curve('The usual relative humidity.', 0, 100),
  cloudPct: curve('The usual cloud cover.', 0, 100),
  windKmh: curve('The mean wind speed.', 0, 400),
  windFromDeg: optional('Where the prevailing wind blows from: 225 or SW.', curveSchema(bearing)),
  highSdC: curve('How far the high strays from the usual: its standard deviation.', 0, 60),
  highLag1: optional(
    'How far one day’s warmth or cold carries into the next: 0.65 is usual.',
    number(0, 0.98),
  ),
  wetAfterWetPct: curve('The chance that a wet day follows a wet day.', 0, 100),
  heavyDaysPerYear: optional('Days in a year with at least 10 mm.', number(0, 365)),
  storms: optional('The rate, season and heading of great storms.', stormSeasonSchema),
  id: optional('A short name that stays the same, for JSON output.', text),
  name: optional('What to call it. Changing it changes no weather.', text),
  latitudeDeg: optional('Negative in the south. It sets daylight, winds and seasons.', number(-90, 90)),
  heightM: optional('The height at which the temperatures hold.', number(-12_000, 30_000)),
  setting: optional('How near the sea it lies.', choice('setting', SETTINGS)),
  warmerC: optional('Degrees to add all year; negative for colder.', number(-200, 300)),
  wetterPct: optional('50 for half as much rain again; -50 for half as much.', number(-100, 2000)),
  windierPct: optional('50 for half as much wind again; negative for calmer.', number(-100, 500)),
  stormierPct: optional('100 for twice as many great storms, and rougher weather.', number(-100, 1000)),
  hemisphere: optional('Moves it across the equator, seasons and all.', choice('hemisphere', HEMISPHERES)),
  threshold: optional('Settings of the threshold system, in this climate.', thresholdSchema),
  pips: optional('Settings of the pips system, in this climate.', pipsSchema),
  events: optional('Settings of the events system, in this climate.', eventsSchema),
})) satisfies z.ZodMiniType<ClimateSpec>;

/** A preset's id with any adjustments, or a climate written out. */
export const climateSchema = either([text, climateSpecSchema]) satisfies z.ZodMiniType<string | ClimateSpec>;
