/** A natural day's working, in words. It has no dice, so each step says how far the air is from the usual. */
import { compassWords } from '../../core/compass.ts';
import type { Step } from '../../core/dice.ts';
import { round, round1 } from '../../core/maths.ts';
import type { Weather } from '../weather.ts';
import type { Air } from './air.ts';
import { shareAbove } from './gaussian.ts';
import { usualWindKmh } from './wind.ts';

const percent = (share: number): string => `${round(100 * share)}%`;

const signed = (value: number): string => `${round1(value) < 0 ? '' : '+'}${round1(value).toFixed(1)}`;

export function explain(weather: Weather, air: Air, yesterday: Weather, mirrored: boolean): Step[] {
  const { normals } = air.tuning;
  const prevailingDeg = mirrored ? -normals.windFromDeg : normals.windFromDeg;
  const lines = [
    `Usual for the season: ${round1(normals.highC)} °C by day, ${round1(normals.lowC)} °C by night, ` +
      `and ${percent(normals.wetShare)} of days wet.`,
    `Weather here drifts in from the ${air.westerly > 0.5 === mirrored ? 'east' : 'west'}.`,
    `The air is warmer than on ${percent(shareAbove(-air.warmth))} of days at this season: ` +
      `${signed(weather.highC - normals.highC)} °C, for a high of ${round1(weather.highC)} °C.`,
    `It is damper than on ${percent(shareAbove(-air.damp))} of them: ${rainWords(weather)}.`,
    `With ${round(weather.cloudPct)}% cloud and ${round(weather.humidityPct)}% humidity, ` +
      `the night cools to ${round1(weather.lowC)} °C.`,
    `Pressure is ${round(weather.pressureHpa)} hPa, ${signed(weather.pressureHpa - yesterday.pressureHpa)} since yesterday.`,
    `Its slope turns the prevailing ${round(usualWindKmh(air.site, normals))} km/h from the ${compassWords(prevailingDeg)} ` +
      `into ${round(weather.windKmh)} km/h from the ${compassWords(weather.windFromDeg)}.`,
  ];
  if (weather.fogUntilHour > 0) lines.push(`Damp, still air: fog until ${weather.fogUntilHour}:00.`);
  if (weather.events.includes('blizzard')) lines.push('Snow on a strong wind: a blizzard.');
  if (weather.events.includes('dust-storm')) lines.push('A strong wind over dry ground: a dust storm.');
  return lines.map((text) => ({ text }));
}

function rainWords({ precipitationMm, rainStartHour, rainHours }: Weather): string {
  if (precipitationMm === 0) return 'not enough for rain';
  return `enough for ${round1(precipitationMm)} mm, between ${rainStartHour}:00 and ${rainStartHour + rainHours}:00`;
}
