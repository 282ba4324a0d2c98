/** When and how a wet day's water falls. Every choice varies smoothly with the air, so neighbours agree. */
import { clamp, lerp, round, smoothstep } from '../../core/maths.ts';
import type { Precipitation, RainForm, Weather } from '../weather.ts';
import type { Air } from './air.ts';
import { patchAt } from './patches.ts';

/** Rain from heaped cloud, at 1, against rain from a front's sheet of it, at 0. Heat and broken skies favour it. */
function convection({ highC, haze }: Air): number {
  return clamp(lerp(0.2, 0.75, smoothstep(8, 30, highC)) - 0.22 * haze, 0, 1);
}

/** More water takes longer, and a front takes longer over it than a thundercloud. */
function hoursToFall(air: Air): number {
  return Math.sqrt(air.mm) * lerp(4.2, 0.7, convection(air));
}

/** Two long rains on days running are one rain, which carries on through midnight. */
function joined(before: Air, after: Air): boolean {
  return Math.min(before.mm, after.mm) >= 2.5 && hoursToFall(before) + hoursToFall(after) >= 17;
}

export function setRain(weather: Weather, yesterday: Air, air: Air, tomorrow: Air): void {
  const heaped = convection(air);
  const form = formOf(air, heaped);
  const hours = clamp(round(hoursToFall(air) * (form === 'showers' ? 1.5 : 1)), 1, 22);
  // It comes early if the damp air is leaving and late if it is arriving. The sun brings showers on in the afternoon.
  const frontHour = 12 + 4 * air.dampening + 2 * (tomorrow.damp - yesterday.damp);
  const middleHour =
    lerp(frontHour, 16, 0.7 * smoothstep(0.4, 0.9, heaped)) + 0.65 * patchAt(air.site, air.day);
  const fromMidnight = joined(yesterday, air);
  const toMidnight = joined(air, tomorrow);
  weather.rainForm = form === 'showers' && (fromMidnight || toMidnight) ? 'steady' : form;
  weather.rainHours = fromMidnight && toMidnight ? 24 : hours;
  if (fromMidnight) weather.rainStartHour = 0;
  else if (toMidnight) weather.rainStartHour = 24 - hours;
  else weather.rainStartHour = clamp(round(middleHour - hours / 2), 1, 23 - hours);
  weather.precipitation = kindOf(weather, yesterday, air, tomorrow);
}

function formOf({ mm, highC, warmth }: Air, heaped: number): RainForm {
  if (mm >= 2 && highC >= 16 && heaped + 0.08 * warmth + Math.min(0.12, mm / 150) > 0.68) return 'thunder';
  if (mm >= 30) return 'downpour';
  return heaped > 0.45 ? 'showers' : 'steady';
}

/** The kind that the air aloft sends down. The temperature at the ground has the last word. */
function kindOf(weather: Weather, yesterday: Air, air: Air, tomorrow: Air): Precipitation {
  // Hail needs a violent updraught, and melts on the way down through tropical air.
  if (weather.rainForm === 'thunder')
    return air.haze < -1.9 && air.westerly > 0.5 && air.mm < 25 ? 'hail' : 'rain';
  // A thaw arrives aloft first, and its rain falls into the frost that is left below.
  const thawing = tomorrow.highC - yesterday.highC > 3 && air.haze > 0;
  if (thawing && weather.highC > -3 && weather.highC < 2.5 && weather.lowC < -1) return 'freezing-rain';
  return weather.rainForm === 'steady' && air.mm < 0.45 * weather.rainHours && air.mm < 4
    ? 'drizzle'
    : 'rain';
}
