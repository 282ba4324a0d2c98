/** What players may know of a day: the truth blended with a decoy, which is all that is left after a week. */
import { turnBetween } from '../core/compass.ts';
import { keyOf, mix, unit } from '../core/hash.ts';
import { clamp, lerp, round, round2 } from '../core/maths.ts';
import type { Scene } from '../effects/scene.ts';
import { finish } from '../weather/finish.ts';
import { NO_EVENTS, type Weather } from '../weather/weather.ts';
import { outlookWords } from '../words/outlook.ts';
import { skyOfDay, type Sky } from '../words/sky.ts';
import { dailyValues, Day, type DailyValues } from './day.ts';
import type { World } from './world.ts';

const HORIZON_DAYS = 7;
const WHOSE_RAIN = keyOf('outlook/rain');
/** However strange the truth, nobody expects more than this many standard deviations from the usual. */
const WIDEST_GUESS_SD = 2.5;
const MOST_GUESSED_MM = 40;
const MOST_GUESSED_KMH = 80;
/** With fewer wet days than this, nobody expects rain, even if the GM has pinned some. */
const RAINLESS_SHARE = 0.01;

/** Plain data that holds no seed, pin or true future. Today and the days before it are as they happened. */
export interface Outlook extends DailyValues {
  /** One word for the day. */
  readonly sky: Sky;
  /** The truth's share in it: 1 today, and 0 from a week ahead. */
  readonly confidence: number;
}

const nearest = (step: number, value: number) => step * round(value / step);

/** Coarse figures, so that two outlooks on one day cannot be solved for the truth. */
function blend(truth: Day, decoy: Day, weight: number, truthsRain: boolean): Weather {
  const { highC, lowC, highSdC } = truth.normals;
  const guess = (key: 'highC' | 'lowC', usualC: number) => {
    const likely = (day: Day) =>
      clamp(day[key], usualC - WIDEST_GUESS_SD * highSdC, usualC + WIDEST_GUESS_SD * highSdC);
    return round(lerp(likely(decoy), likely(truth), weight));
  };
  const rain = (truthsRain ? truth : decoy).weather;
  const mm =
    rain.precipitationMm < 0.5
      ? 0
      : Math.min(lerp(decoy.precipitationMm, truth.precipitationMm, weight), MOST_GUESSED_MM);
  const wind = (day: Day) => Math.min(day.windKmh, MOST_GUESSED_KMH);
  return finish({
    highC: guess('highC', highC),
    lowC: guess('lowC', lowC),
    humidityPct: nearest(10, lerp(decoy.humidityPct, truth.humidityPct, weight)),
    cloudPct: nearest(10, Math.max(mm > 0 ? 70 : 0, lerp(decoy.cloudPct, truth.cloudPct, weight))),
    precipitation: mm < 2 ? 'drizzle' : 'rain',
    precipitationMm: mm < 3 ? Math.ceil(mm) : nearest(5, mm),
    rainForm: 'steady',
    rainStartHour: 0,
    rainHours: 0,
    windKmh: nearest(5, lerp(wind(decoy), wind(truth), weight)),
    windFromDeg: nearest(45, decoy.windFromDeg + weight * turnBetween(decoy.windFromDeg, truth.windFromDeg)),
    pressureHpa: decoy.weather.pressureHpa,
    fogUntilHour: 0,
    events: NO_EVENTS,
  });
}

export function outlookOf(truth: Day, decoys: World, daysAhead: number): Outlook {
  if (daysAhead <= 0) return { ...dailyValues(truth), sky: skyOfDay(truth.weather), confidence: 1 };
  const { site, day } = truth;
  const confidence = Math.max(0, 1 - daysAhead / HORIZON_DAYS);
  const truthsRain =
    truth.normals.wetShare >= RAINLESS_SHARE && unit(mix(decoys.seed ^ WHOSE_RAIN, day)) < confidence;
  const weather = blend(truth, decoys.day(day, site), confidence, truthsRain);
  const summaryOf = (scene: Scene) => outlookWords(scene, daysAhead, decoys.seed);
  const guess = new Day({ ...decoys.source, effectsOf: () => [], summaryOf }, site, day, weather);
  return { ...dailyValues(guess), sky: skyOfDay(weather), confidence: round2(confidence) };
}
