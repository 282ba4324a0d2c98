/** A day's words, to read aloud: two or three sentences, true to its hours. */
import { mix } from '../core/hash.ts';
import type { Scene } from '../effects/scene.ts';
import { airWords, feelWords } from './air.ts';
import { fallingWords } from './falling.ts';
import { alarmWords, sightWords } from './sights.ts';
import { dustWords, happeningWords, stormWords } from './storms.ts';
import { sentence, Voice, type Phrases } from './voice.ts';
import { steadyWindWords, windChangeWords, withWind } from './wind.ts';

const MOST_SENTENCES = 3;

/** A sight is added only to a day that stays this short: well within two lines of a terminal. */
const MOST_LETTERS = 125;

/** Rain and wind share a sentence where they can. */
function rainAndWind(scene: Scene, voice: Voice): string[] {
  const falling = fallingWords(scene, voice);
  const change = windChangeWords(scene, voice);
  if (falling === undefined) return [change ?? steadyWindWords(scene, voice)];
  const hasRoom = change === undefined && !falling.includes(',');
  return hasRoom ? [withWind(falling, scene, voice)] : [falling, change ?? steadyWindWords(scene, voice)];
}

/** In a great storm they always do, since the storm needs the other two. */
function stormWeather(scene: Scene, voice: Voice): string {
  const falling = fallingWords(scene, voice);
  return falling ? withWind(falling, scene, voice) : steadyWindWords(scene, voice);
}

function sentencesOf(scene: Scene, voice: Voice, happenings: readonly string[]): (string | undefined)[] {
  const alarm = alarmWords(scene, voice);
  const storm = stormWords(scene, voice);
  if (storm?.brush && alarm === undefined) {
    const rest = [airWords(scene, voice), stormWeather(scene, voice)];
    return storm.brush === 'early' ? [storm.course, ...rest] : [...rest, storm.course];
  }
  if (storm) return [storm.course, stormWeather(scene, voice), storm.eye ?? alarm ?? storm.sight];
  const [first, second] = rainAndWind(scene, voice);
  const dust = dustWords(scene, voice);
  if (dust !== undefined || happenings.length > 0) return [dust, first, alarm, feelWords(scene, voice)];
  const air = airWords(scene, voice);
  const sight = () => {
    const words = sightWords(scene, voice);
    return [air, first, words].join('. ').length < MOST_LETTERS ? words : undefined;
  };
  return [air, first, alarm ?? second ?? sight()];
}

/** `ownWords` holds the GM's sentences for events of their own, by id. */
export function summaryOf(scene: Scene, seed: number, ownWords?: ReadonlyMap<string, Phrases>): string {
  const voice = new Voice(mix(seed, scene.site.key), scene.day);
  const happenings = happeningWords(scene, voice, ownWords);
  const rest = sentencesOf(scene, voice, happenings).filter((words) => words !== undefined);
  return [...happenings, ...rest.slice(0, Math.max(2, MOST_SENTENCES - happenings.length))]
    .map(sentence)
    .join(' ');
}
