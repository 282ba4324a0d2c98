/** The sentence on rain or snow. */
import { HEAVY_DAY_MM } from '../climate/climate.ts';
import { sum } from '../core/maths.ts';
import type { Scene } from '../effects/scene.ts';
import type { Hour, Precipitation } from '../weather/weather.ts';
import { FALLING, FALLS, PLURAL_FALLS, TURNING, type Fall } from './phrases/falling.ts';
import { atTime, clockOf, courseOf, stretchOf, timeOfDay, timeSlots } from './time.ts';
import type { Voice } from './voice.ts';

/** A dry gap this long, in 24ths of the day, parts one spell from the next. */
const LONG_BREAK = 5;

export const wetHoursOf = (scene: Scene): Hour[] =>
  scene.hours.filter((hour) => hour.precipitation !== 'none');

/** Drizzle and rain come and go in one spell without anyone remarking on it. */
const familyOf = (kind: Precipitation): Precipitation => (kind === 'drizzle' ? 'rain' : kind);

function fallOf(scene: Scene, wet: readonly Hour[], kind: Precipitation): Fall {
  const mm = sum(wet.map((hour) => hour.precipitationMm));
  const hardestMm = Math.max(...wet.map((hour) => hour.precipitationMm)) / clockOf(scene, 1);
  const showery = scene.weather.rainForm === 'showers' && !wet.some((hour) => hour.storm);
  if (wet.some((hour) => hour.thunder && !hour.storm) && kind !== 'sleet' && kind !== 'freezing-rain')
    return kind === 'hail' ? 'thunderHail' : kind === 'snow' ? 'thunderSnow' : 'thunder';
  if (kind === 'freezing-rain') return 'freezingRain';
  if (kind === 'drizzle' || kind === 'hail' || kind === 'sleet') return kind;
  if (kind === 'snow') {
    if (mm >= 2 && wet.some((hour) => hour.beaufort >= 7)) return 'blizzard';
    if (showery && wet.length > 1) return 'snowShowers';
    return mm >= HEAVY_DAY_MM ? 'heavySnow' : mm >= 3 ? 'snow' : 'lightSnow';
  }
  if (hardestMm >= 10) return 'downpour';
  if (showery) return wet.length === 1 ? 'shower' : hardestMm >= 2 ? 'showers' : 'lightShowers';
  if (mm >= HEAVY_DAY_MM && hardestMm >= 1) return 'heavyRain';
  if (mm >= 6 || mm < 1) return mm >= 6 ? 'rain' : 'spits';
  return wet.some((hour) => hour.beaufort >= 5 || hour.storm) ? 'blownRain' : 'lightRain';
}

function courseOfRain(scene: Scene, wet: readonly Hour[]) {
  const stretch = stretchOf(scene, wet);
  const [again, ...more] = wet
    .filter(({ hour }, index) => clockOf(scene, hour - (wet[index - 1]?.hour ?? hour) - 1) >= LONG_BREAK)
    .map(({ hour }) => clockOf(scene, hour));
  if (again !== undefined && more.length === 0 && timeOfDay(scene, again) !== timeOfDay(scene, stretch.from))
    return { course: 'twice', again } as const;
  const course = courseOf(scene, stretch);
  const broken = clockOf(scene, wet.length) < 0.8 * (stretch.to - stretch.from);
  return { course: course === 'allDay' && broken ? 'onAndOff' : course, again: 0 } as const;
}

const nameOf = (kind: Precipitation): string => kind.replace('-', ' ');

/** Undefined on a dry day. */
export function fallingWords(scene: Scene, voice: Voice): string | undefined {
  const wet = wetHoursOf(scene);
  const kinds = wet.map((hour) => hour.precipitation);
  const [first] = kinds;
  if (first === undefined) return undefined;
  const daily = scene.weather.precipitation;
  const fall = fallOf(scene, wet, familyOf(daily) === familyOf(first) ? daily : first);
  const others = kinds.map(familyOf).filter((kind) => kind !== familyOf(first) && first !== 'hail');
  const other = others.includes(familyOf(daily)) ? daily : others.at(-1);
  const { course, again } = courseOfRain(scene, wet);
  const times = timeSlots(scene, stretchOf(scene, wet));
  // A day of two kinds is told in plain words, since the strength of the whole may belong to neither.
  if (other !== undefined) {
    const thundery = fall.startsWith('thunder') ? 'thundery ' : '';
    const phrases = TURNING[course === 'between' || course === 'ends' ? 'ends' : 'open'];
    return voice.say(phrases, { ...times, fall: thundery + nameOf(first), other: nameOf(other) });
  }
  return voice.say(FALLING[course], {
    ...times,
    ...(PLURAL_FALLS.includes(fall) ? { s: '', es: '', is: 'are' } : { s: 's', es: 'es', is: 'is' }),
    fall: FALLS[fall],
    again: atTime(scene, again),
    land: scene.site.atSea ? 'water' : 'land',
  });
}
