/** What takes over the sky: a great storm, a sandstorm, or the GM's own weather. */
import type { Scene } from '../effects/scene.ts';
import type { Hour } from '../weather/weather.ts';
import { BAND_SIGHTS, EYE, HAPPENINGS, TEMPEST_COURSES, TEMPEST_LEAVES, TEMPESTS } from './phrases/storms.ts';
import { courseOf, type Stretch, stretchOf, timeSlots } from './time.ts';
import type { Phrases, Voice } from './voice.ts';

/** The events that the systems make, which already show in the hours. */
const ORDINARY =
  /^((heat-wave|cold-snap|warm-spell|light-rain|heavy-rain|thunderstorm)(-week|-proper)?|closed-winter|blizzard|sandstorm|dust-storm)$/;

const WORST_FIRST = ['heavy', 'moderate', 'light'] as const;

function tempestWords(scene: Scene, voice: Voice, hours: readonly Hour[], tempest: Phrases): string {
  const stretch = stretchOf(scene, hours);
  const slots = { ...timeSlots(scene, stretch), tempest, land: scene.site.atSea ? 'sea' : 'land' };
  const course = courseOf(scene, stretch);
  // What is brief and starts at midnight is the end of yesterday's.
  return voice.say(
    course === 'brief' && stretch.from === 0 ? TEMPEST_LEAVES : TEMPEST_COURSES[course],
    slots,
  );
}

/** A storm's edge that is gone by morning, or comes only with the evening, leaves the day its own weather. */
function brushOf({ from, to }: Stretch): 'early' | 'late' | undefined {
  return to <= 7 ? 'early' : from >= 17 ? 'late' : undefined;
}

/** The worst band and when it holds, the eye if it passes, and the look of it all. */
export function stormWords(scene: Scene, voice: Voice) {
  if (!scene.hours.some((hour) => hour.storm)) return undefined;
  const inBand = (band: string) => scene.hours.filter((hour) => hour.storm?.band === band);
  const eye = inBand('eye');
  const worst = WORST_FIRST.find((band) => inBand(band).length > 0);
  const band = worst ?? 'moderate';
  return {
    course: tempestWords(scene, voice, worst ? inBand(worst) : eye, TEMPESTS[band]),
    brush: worst === 'light' ? brushOf(stretchOf(scene, inBand(worst))) : undefined,
    eye: eye.length > 0 ? voice.say(EYE, timeSlots(scene, stretchOf(scene, eye))) : undefined,
    sight: voice.say(BAND_SIGHTS[scene.site.atSea ? 'sea' : 'land'][band]),
  };
}

export function dustWords(scene: Scene, voice: Voice): string | undefined {
  const dusty = scene.hours.filter((hour) => hour.murk === 'dust');
  const tempest = TEMPESTS[scene.weather.events.includes('sandstorm') ? 'sand' : 'dust'];
  return dusty.length > 0 ? tempestWords(scene, voice, dusty, tempest) : undefined;
}

/** The GM's sentences are read as written. */
export function happeningWords(scene: Scene, voice: Voice, own?: ReadonlyMap<string, Phrases>): string[] {
  return scene.weather.events.flatMap((event) => {
    const written = own?.get(event);
    if (written?.length) return [voice.pick(written).trim()];
    return ORDINARY.test(event) ? [] : [voice.say(HAPPENINGS, { event: event.replaceAll('-', ' ') })];
  });
}
