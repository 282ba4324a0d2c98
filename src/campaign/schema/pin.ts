import type * as z from 'zod/mini';
import { PRECIPITATIONS } from '../../weather/weather.ts';
import type { PinSpec } from '../../world/spec.ts';
import { bearing, choice, fields, flag, list, number, optional, required, text, whole } from './values.ts';

const temperature = number(-273, 1000);

const VALUES = {
  highC: optional("The day's high.", temperature),
  lowC: optional("The day's low.", temperature),
  temperatureC: optional('The temperature in the pinned hours.', temperature),
  humidityPct: optional('Relative humidity.', number(0, 100)),
  cloudPct: optional('Cloud cover.', number(0, 100)),
  precipitation: optional('What falls.', choice('precipitation', PRECIPITATIONS)),
  precipitationMm: optional('How much falls, as water, in the day or the pinned hours.', number(0, 10_000)),
  windKmh: optional('The sustained wind.', number(0, 1000)),
  windFromDeg: optional('Where the wind blows from: degrees, or a point such as SW.', bearing),
  thunder: optional('Whether there is thunder.', flag),
  fog: optional('Whether there is fog.', flag),
  events: optional('Named happenings, such as sandstorm or one of your own.', list(text, 20)),
};

export const pinValuesSchema = fields(() => VALUES);

export const pinSchema = fields(() => ({
  date: required('The day, or the first day of a range.', text),
  to: optional('The last day of a range.', text),
  hours: optional('Some hours of each day, such as 14-18.', text),
  at: optional('A place or hex. Everywhere, if left out.', text),
  radius: optional('How many hexes around it the pin also covers.', whole(0, 1000)),
  draw: optional('A reroll: the number of the other draw to take the weather from.', whole(1, 1_000_000)),
  ...VALUES,
})) satisfies z.ZodMiniType<PinSpec>;
