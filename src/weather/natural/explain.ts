/** A natural day's working, in words. It has no dice, so each step says how far the air is from the usual. */
import { compassWords } from '../../core/compass.ts';
import type { Step } from '../../core/dice.ts';
import { round, round1 } from '../../core/maths.ts';
import type { Units } from '../../core/units.ts';
import { degreesApartIn, degreesIn, rainIn, windIn } from '../in-units.ts';
import type { Weather } from '../weather.ts';
import type { Air } from './air.ts';
import { shareAbove } from './gaussian.ts';
import { usualWindKmh } from './wind.ts';

const percent = (share: number): string => `${round(100 * share)}%`;

const signed = (value: number): string => `${round1(value) < 0 ? '' : '+'}${round1(value).toFixed(1)}`;

export function explain(
  weather: Weather,
  air: Air,
  yesterday: Weather,
  mirrored: boolean,
  units: Units,
): Step[] {
  const degrees = (celsius: number) => degreesIn(units, celsius);
  const wind = (kmh: number) => windIn(units, kmh, air.site.atSea);
  const { normals } = air.tuning;
  const prevailingDeg = mirrored ? -normals.windFromDeg : normals.windFromDeg;
  const overC = weather.highC - air.usualHighC;
  const lines = [
    `Usual for the season: ${degrees(air.usualHighC)} by day, ${degrees(air.usualHighC - normals.highC + normals.lowC)} by night, ` +
      `and ${percent(normals.wetShare)} of days wet.`,
    `Weather here drifts in from the ${air.westerly > 0.5 === mirrored ? 'east' : 'west'}.`,
    `The air is warmer than on ${percent(shareAbove(-air.warmth))} of days at this season: ` +
      `${degreesApartIn(units, Math.abs(overC))} ${overC < 0 ? 'below' : 'above'} the usual, for a high of ${degrees(weather.highC)}.`,
    `It is damper than on ${percent(shareAbove(-air.damp))} of them: ${rainWords(weather, units)}.`,
    `With ${round(weather.cloudPct)}% cloud and ${round(weather.humidityPct)}% humidity, ` +
      `the night cools to ${degrees(weather.lowC)}.`,
    `Pressure is ${round(weather.pressureHpa)} hPa, ${signed(weather.pressureHpa - yesterday.pressureHpa)} since yesterday.`,
    `Its slope turns the prevailing ${wind(usualWindKmh(air.site, normals))} from the ${compassWords(prevailingDeg)} ` +
      `into ${wind(weather.windKmh)} from the ${compassWords(weather.windFromDeg)}.`,
  ];
  if (weather.fogUntilHour > 0) lines.push(`Damp, still air: fog until ${weather.fogUntilHour}:00.`);
  if (weather.events.includes('blizzard')) lines.push('Snow on a strong wind: a blizzard.');
  if (weather.events.includes('dust-storm')) lines.push('A strong wind over dry ground: a dust storm.');
  return lines.map((text) => ({ text }));
}

function rainWords({ precipitationMm, rainStartHour, rainHours }: Weather, units: Units): string {
  if (precipitationMm === 0) return 'not enough for rain';
  return `enough for ${rainIn(units, precipitationMm)}, between ${rainStartHour}:00 and ${rainStartHour + rainHours}:00`;
}
