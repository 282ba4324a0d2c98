/** A roll read out in the post's order: temperature, wind, sky. */
import type { Units } from '../../core/units.ts';
import { degreesIn } from '../in-units.ts';
import { temperatureOf } from './day.ts';
import { skyOf, warmthOf, windOf, type Cancelling, type Wind } from './reading.ts';
import { count, type Roll } from './roll.ts';
import type { Season } from './season.ts';

const NUMBERS = ['no', 'one', 'two', 'three'];

const some = (howMany: number, noun: string | number): string =>
  `${NUMBERS[howMany] ?? howMany} ${noun}${howMany === 1 ? '' : 's'}`;

const shown = (roll: Roll, face: number): string => some(count(roll, face), face);

/** The part of the day that a roll is read for. */
export type When = 'day' | 'night' | 'both';

export function temperatureWords(roll: Roll, season: Season, units: Units, when: When = 'both'): string {
  const byDay = `${degreesIn(units, temperatureOf(season, warmthOf(roll), 1))} by day`;
  const byNight = `${degreesIn(units, temperatureOf(season, warmthOf(roll), 0))} by night`;
  return { day: byDay, night: byNight, both: `${byDay} and ${byNight}` }[when];
}

export const windWords = ({ name, leastForce, mostForce }: Wind): string =>
  mostForce === 0 ? name : `${name} (force ${leastForce}-${mostForce})`;

export function skyWords(roll: Roll, { profile }: Season, when: When = 'both'): string {
  if (when !== 'both') return skyOf(roll, profile[when]).name;
  const [byDay, byNight] = [skyOf(roll, profile.day), skyOf(roll, profile.night)];
  return byDay === byNight ? byDay.name : `${byDay.name} by day and ${byNight.name} by night`;
}

function cancellingWords({ sixes, fours, by, foursAreSixes }: Cancelling): string {
  const automatic = [fours > 0 && some(fours, 4), sixes > 0 && some(sixes, 6)].filter(Boolean);
  const rules = [
    foursAreSixes && '4s count as 6s',
    automatic.length > 0 && `${automatic.join(' and ')} cancelled outright`,
    by.length > 0 && `each ${by.join(' or ')} cancels a 6, or else a 4`,
  ].filter(Boolean);
  return rules.join('; ') || 'every 4 and 6 stands';
}

export function seasonWords({ dayC, nightC, profile }: Season, units: Units): string {
  const [byDay, byNight] = [cancellingWords(profile.day), cancellingWords(profile.night)];
  const cancelling = byDay === byNight ? byDay : `${byDay}. By night, ${byNight}`;
  return `Usual: ${degreesIn(units, dayC)} by day, ${degreesIn(units, nightC)} by night. Cancelling (${profile.name}): ${cancelling}.`;
}

export function readingSteps(roll: Roll, season: Season, atSea: boolean, units: Units, when: When): string[] {
  const warmth = warmthOf(roll);
  const change =
    warmth === 0 ? 'as usual' : `${some(Math.abs(warmth), 'step')} ${warmth > 0 ? 'warmer' : 'colder'}`;
  const sea = atSea ? ', and a step stronger at sea' : '';
  return [
    `Temperature: ${shown(roll, 1)} against ${shown(roll, 5)} is ${change}: ${temperatureWords(roll, season, units, when)}.`,
    `Wind: ${shown(roll, 3)} against ${shown(roll, 1)}${sea}: ${windWords(windOf(roll, atSea))}.`,
    `Sky: ${shown(roll, 6)} and ${shown(roll, 4)}, after cancelling: ${skyWords(roll, season, when)}.`,
  ];
}
