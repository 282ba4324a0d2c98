/** Words for times of day, by the sun where it rises and sets, and by the clock where it does not. */
import type { Scene } from '../effects/scene.ts';
import type { Hour } from '../weather/weather.ts';
import { TIMES, type TimeOfDay } from './phrases/times.ts';
import type { Phrases } from './voice.ts';

/** An hour's start in 24ths of the day, whatever the calendar's hours. */
export const clockOf = ({ hours }: Scene, hour: number): number => (hour * 24) / hours.length;

/** The hours that overlap a stretch given in 24ths. Never empty. */
export const hoursBetween = (scene: Scene, from: number, to: number): Hour[] =>
  scene.hours.filter(({ hour }) => clockOf(scene, hour + 1) > from && clockOf(scene, hour) < to);

export const daylightOf = (scene: Scene): number => clockOf(scene, scene.daylightHours);

export function timeOfDay(scene: Scene, clock: number): TimeOfDay {
  const daylight = daylightOf(scene);
  const sunrise = 12 - daylight / 2;
  if (daylight > 6 && daylight < 19) {
    if (Math.abs(clock - sunrise) <= 1) return 'dawn';
    if (Math.abs(clock - (24 - sunrise)) <= 1) return 'dusk';
    if (clock >= 4 && clock < sunrise) return 'beforeDawn';
  }
  if (clock < 5) return daylight >= 19 ? 'lightNight' : 'smallHours';
  if (clock < 9) return 'earlyMorning';
  if (clock < 11) return 'midMorning';
  if (clock < 13) return 'noon';
  if (clock < 15) return 'earlyAfternoon';
  if (clock < 18) return 'lateAfternoon';
  return clock < 22 ? 'evening' : 'night';
}

/** A stretch of the day, in 24ths. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** From the first of some hours to the end of the last. */
export const stretchOf = (scene: Scene, hours: readonly Hour[]): Stretch => ({
  from: clockOf(scene, hours[0]?.hour ?? 0),
  to: clockOf(scene, (hours.at(-1)?.hour ?? 0) + 1),
});

/** `at dawn` */
export const atTime = (scene: Scene, clock: number): Phrases => TIMES[timeOfDay(scene, clock)].at;

/** Fills `{when}` (at dawn), `{start}` (dawn) and `{end}` (noon). */
export const timeSlots = (scene: Scene, { from, to }: Stretch) => ({
  when: atTime(scene, from),
  start: TIMES[timeOfDay(scene, from)].point,
  end: TIMES[timeOfDay(scene, to)].point,
});

export type Course = 'allDay' | 'ends' | 'starts' | 'brief' | 'between';

/** How something lies in the day. What touches midnight is not said to start or stop there. */
export function courseOf(scene: Scene, { from, to }: Stretch): Course {
  if (from <= 6 && to >= 20) return 'allDay';
  if (from === 0 && to > 4) return 'ends';
  if (to === 24) return 'starts';
  return to - from <= 3 || timeOfDay(scene, from) === timeOfDay(scene, to) ? 'brief' : 'between';
}
