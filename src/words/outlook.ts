/** What a weather-wise character expects. It sees only a day's blended values and the season's, never its hours. */
import { beaufortOf } from '../core/beaufort.ts';
import { mix } from '../core/hash.ts';
import type { DayScene } from '../effects/condition.ts';
import { feelOf } from './air.ts';
import * as OUTLOOK from './phrases/outlook.ts';
import { coverOf, SKY_LABELS, skyOfDay } from './sky.ts';
import { fromHeading, sentence, Voice } from './voice.ts';
import { windSlots } from './wind.ts';

/** The wind's quarter can be read only so far ahead, and nothing at all from a week. */
const QUARTER_DAYS = 3;
const BLIND_DAYS = 7;

function windGuess({ weather }: DayScene, daysAhead: number, voice: Voice): string[] {
  const beaufort = beaufortOf(weather.windKmh);
  if (daysAhead > QUARTER_DAYS) return beaufort >= 6 ? [voice.say(OUTLOOK.WIND_GUESS.far)] : [];
  return [
    voice.say(OUTLOOK.WIND_GUESS[beaufort <= 1 ? 'calm' : 'near'], windSlots({ ...weather, beaufort })),
  ];
}

export function outlookWords(scene: DayScene, daysAhead: number, seed: number): string {
  const { weather, normals } = scene;
  const voice = new Voice(mix(seed, scene.site.key), scene.day);
  if (daysAhead >= BLIND_DAYS) {
    const usual = OUTLOOK.PLAIN_FEELS[feelOf(normals, normals.highC)];
    const wetness = [fromHeading<string>(OUTLOOK.WETNESS, normals.wetShare)];
    return sentence(
      voice.say(OUTLOOK.SEASONAL, { usual, wetness, wet: normals.highC <= 0 ? 'snowy' : 'wet' }),
    );
  }
  const guess = voice.say(fromHeading<readonly string[]>(OUTLOOK.HEDGES, daysAhead), {
    guess: weather.precipitation === 'none' ? OUTLOOK.DRY_GUESS : OUTLOOK.WET_GUESS,
    feel: OUTLOOK.PLAIN_FEELS[feelOf(weather, normals.highC)],
    look: OUTLOOK.LOOKS[coverOf(weather.cloudPct)],
    fall: SKY_LABELS[skyOfDay(weather)].toLowerCase(),
  });
  return [guess, ...windGuess(scene, daysAhead, voice)].map(sentence).join(' ');
}
