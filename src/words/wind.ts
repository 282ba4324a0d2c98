/** The sentence on the wind. */
import { beaufortOf } from '../core/beaufort.ts';
import { compassWords, turnBetween } from '../core/compass.ts';
import { at } from '../core/lists.ts';
import type { Scene } from '../effects/scene.ts';
import type { Hour } from '../weather/weather.ts';
import { wetHoursOf } from './falling.ts';
import * as WIND from './phrases/wind.ts';
import { clockOf, hoursBetween, timeSlots } from './time.ts';
import { fromHeading, type Phrases, type Voice } from './voice.ts';

/** From this force a wind has a game effect, so it is never left unsaid. */
const NEAR_GALE = 7;

/** A smaller turn goes unremarked. */
const SHIFT_DEG = 50;

const byWind = (hours: readonly Hour[]): Hour[] => hours.toSorted((a, b) => a.windKmh - b.windKmh);

const typicalOf = (hours: readonly Hour[]): Hour => at(byWind(hours), hours.length >> 1);

const strongestOf = (hours: readonly Hour[]): Hour => at(byWind(hours), hours.length - 1);

export const windSlots = ({ beaufort, windFromDeg }: Pick<Hour, 'beaufort' | 'windFromDeg'>) => ({
  wind: at(WIND.WINDS, beaufort),
  quarter: compassWords(windFromDeg),
});

/** A table prints the day's wind beside the words, so a wind that is nearly the same is told as the same. */
function asPrinted({ weather }: Scene, hour: Hour): Pick<Hour, 'beaufort' | 'windFromDeg'> {
  const force = beaufortOf(weather.windKmh);
  const isNear = Math.abs(turnBetween(hour.windFromDeg, weather.windFromDeg)) < SHIFT_DEG;
  return {
    beaufort: Math.abs(force - hour.beaufort) <= 1 && hour.beaufort < NEAR_GALE ? force : hour.beaufort,
    windFromDeg: isNear ? weather.windFromDeg : hour.windFromDeg,
  };
}

/** A wind that gets up or drops by two forces, if it is strong enough to matter. Beside rain, that takes more. */
export function windChangeWords(scene: Scene, voice: Voice): string | undefined {
  const hours = strongestOf(scene.hours).beaufort >= NEAR_GALE ? scene.hours : hoursBetween(scene, 6, 22);
  const { beaufort } = strongestOf(hours);
  if (beaufort < (scene.weather.precipitation === 'none' ? 4 : NEAR_GALE)) return undefined;
  const index = hours.findIndex((hour) => hour.beaufort === beaufort);
  const peak = at(hours, index);
  const isSlack = (hour: Hour) => hour.beaufort <= beaufort - 2;
  const slots = ({ hour }: Hour) => {
    const clock = clockOf(scene, hour);
    return {
      ...windSlots({ ...asPrinted(scene, peak), beaufort }),
      ...timeSlots(scene, { from: clock, to: clock }),
    };
  };
  if (isSlack(at(hours, 0))) return voice.say(WIND.RISES, slots(peak));
  const slackFrom = hours[hours.findLastIndex((hour) => !isSlack(hour)) + 1];
  const drops = slackFrom && clockOf(scene, peak.hour) < 11 && clockOf(scene, slackFrom.hour) < 20;
  return drops ? voice.say(WIND.DROPS, slots(slackFrom)) : undefined;
}

/** The hour that stands for some: a typical one, unless one is a near gale. */
function tellingOf(hours: readonly Hour[]): Hour {
  const strongest = strongestOf(hours);
  return strongest.beaufort >= NEAR_GALE ? strongest : typicalOf(hours);
}

export function steadyWindWords(scene: Scene, voice: Voice): string {
  const day = hoursBetween(scene, 4, 20);
  const telling = asPrinted(scene, tellingOf(hoursBetween(scene, 6, 20)));
  if (telling.beaufort <= 1) return voice.say(WIND.CALM);
  const { windFromDeg } = scene.weather;
  const turnOf = (hour: Hour) => Math.abs(turnBetween(windFromDeg, hour.windFromDeg));
  const turned = day.filter((hour) => turnOf(hour) >= SHIFT_DEG);
  if (turned.length >= day.length / 3) {
    const other = at(turned, turned.length >> 1);
    const printed = day.reduce((best, hour) => (turnOf(hour) < turnOf(best) ? hour : best));
    const [from, to] =
      printed.hour < other.hour ? [windFromDeg, other.windFromDeg] : [other.windFromDeg, windFromDeg];
    return voice.say(WIND.SHIFTS, {
      ...windSlots({ ...telling, windFromDeg: from }),
      later: compassWords(to),
    });
  }
  const doings = WIND.WIND_DOES[scene.site.atSea ? 'sea' : 'land'];
  const does = fromHeading<Phrases>(doings, telling.beaufort);
  return voice.say(voice.turn('wind', 7) % 2 === 0 ? WIND.BLOWS_AND_DOES : WIND.BLOWS, {
    ...windSlots({ ...telling, windFromDeg }),
    does,
  });
}

/** The words on the rain, and then the wind that it comes on. A word of the one, such as "light", is not used for the other. */
export function withWind(falling: string, scene: Scene, voice: Voice): string {
  const hour = asPrinted(scene, tellingOf(wetHoursOf(scene)));
  const { wind, quarter } = windSlots(hour);
  const said = falling.split(' ');
  const unsaid = wind.filter(
    (words) => !words.split(' ').some((word) => word.length > 3 && said.includes(word)),
  );
  return falling + voice.say(fromHeading<Phrases>(WIND.CARRIED, hour.beaufort), { wind: unsaid, quarter });
}
