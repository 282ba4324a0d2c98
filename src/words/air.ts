/** The opening sentence: how the day feels, under what sky. */
import { mean } from '../core/maths.ts';
import type { Scene } from '../effects/scene.ts';
import type { Weather } from '../weather/weather.ts';
import * as AIR from './phrases/air.ts';
import { coverOf } from './sky.ts';
import { daylightOf, hoursBetween, stretchOf, timeSlots } from './time.ts';
import type { Slots, Voice } from './voice.ts';

/** The change in cloud from morning to afternoon that anyone would remark on. */
const SKY_CHANGE_PCT = 35;
/** Under less cloud than this, the sun or the stars are often seen. */
const MOSTLY_GREY_PCT = 68;

export function feelOf(
  { highC, humidityPct, cloudPct }: Pick<Weather, 'highC' | 'humidityPct' | 'cloudPct'>,
  usualHighC: number,
): Exclude<AIR.Feel, 'balmy'> {
  if (highC <= -22) return 'deadly';
  if (highC <= -8) return 'bitter';
  if (highC <= 0.5) return 'freezing';
  if (highC <= 8) return humidityPct >= 80 && cloudPct >= 70 ? 'raw' : 'cold';
  if (highC < 12) return 'chilly';
  // The same air is mild in winter and cool in summer.
  if (highC <= 19) return highC + (highC - usualHighC) >= 15 ? 'mild' : 'cool';
  if (highC >= 23 && highC < 30 && humidityPct >= (highC <= 27 ? 78 : 72)) return 'muggy';
  if (highC <= 27) return highC < 22 ? 'mild' : 'warm';
  if (highC <= 40 && humidityPct + 2 * (highC - 28) >= 74) return 'sultry';
  if (highC <= 30) return 'veryWarm';
  return highC <= 34 ? 'hot' : highC <= 40 ? 'baking' : 'searing';
}

function unusualOf({ weather: { highC }, normals }: Scene) {
  const aboveC = highC - normals.highC;
  if (Math.abs(aboveC) < Math.max(4, 1.3 * normals.highSdC)) return undefined;
  if (aboveC > 0 && highC >= 29) return normals.highC >= 26 ? 'hotter' : 'hot';
  if (aboveC > 0) return highC < 3 ? 'lessCold' : highC < 17 ? 'milder' : 'warmer';
  if (highC > 27) return highC > 38 ? undefined : 'lessHot';
  return highC > 11 ? 'cooler' : normals.highC > 5 ? 'colder' : 'harsher';
}

const isPleasant = ({ weather, hours }: Scene): boolean =>
  weather.precipitation === 'none' &&
  weather.cloudPct < MOSTLY_GREY_PCT &&
  hours.every((hour) => hour.beaufort <= 4);

/** Fills `{feel}`, and `{felt}`, which also says if it is unseasonable. */
function feelSlots(scene: Scene) {
  const plain = feelOf(scene.weather, scene.normals.highC);
  const feel = AIR.FEELS[plain === 'warm' && isPleasant(scene) ? 'balmy' : plain];
  const unusual = unusualOf(scene);
  return { feel, felt: unusual ? AIR.UNUSUAL[unusual] : feel };
}

const cloudBetween = (scene: Scene, from: number, to: number): number =>
  mean(hoursBetween(scene, from, to).map((hour) => hour.cloudPct));

export function skyOver(scene: Scene): keyof typeof AIR.SKIES {
  const cloudPct = cloudBetween(scene, 7, 17);
  const cover = coverOf(cloudPct);
  const open = cover === 'clear' || cover === 'fair';
  const broken = !open && cloudPct < MOSTLY_GREY_PCT;
  if (scene.daylightHours === 0) return open ? 'starlit' : broken ? 'dim' : 'black';
  if (broken) return 'broken';
  const wet = hoursBetween(scene, 7, 19).some((hour) => hour.precipitation !== 'none');
  return open && wet ? 'changeable' : cover;
}

function fogWords(scene: Scene, voice: Voice, slots: Slots): string | undefined {
  const foggy = scene.hours.filter((hour) => hour.murk === 'fog');
  const fog = stretchOf(scene, foggy);
  if (foggy.length === 0 || fog.to <= 5) return undefined;
  const lifts = fog.to <= Math.min(8, 13 - daylightOf(scene) / 2) ? AIR.FOG_BY_NIGHT : AIR.FOG_LIFTS;
  const phrases = fog.from > 6 ? AIR.FOG_COMES : fog.to >= 18 ? AIR.FOG_STAYS : lifts;
  return voice.say(phrases, {
    ...slots,
    ...timeSlots(scene, fog),
    land: scene.site.atSea ? 'water' : 'land',
  });
}

export const feelWords = (scene: Scene, voice: Voice): string => voice.say(AIR.FEEL_ALONE, feelSlots(scene));

export function airWords(scene: Scene, voice: Voice): string {
  const slots = { ...feelSlots(scene), ...AIR.SKIES[skyOver(scene)] };
  const fog = fogWords(scene, voice, slots);
  if (fog !== undefined) return fog;
  const [morning, afternoon] = [cloudBetween(scene, 7, 11), cloudBetween(scene, 13, 17)];
  if (daylightOf(scene) > 6 && Math.abs(afternoon - morning) >= SKY_CHANGE_PCT) {
    if (morning <= 45 && afternoon > 60) return voice.say(AIR.CLOUDING, slots);
    if (afternoon <= 45 && morning > 60) return voice.say(AIR.CLEARING, slots);
  }
  return voice.say(unusualOf(scene) ? AIR.UNUSUAL_OPENINGS : AIR.OPENINGS, slots);
}
