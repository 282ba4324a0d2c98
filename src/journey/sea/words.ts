/** The wording of a ship's log. It uses no units, so that it reads the same in either system. */
import { forceOf } from '../../core/beaufort.ts';
import { compassPoint } from '../../core/compass.ts';
import { round } from '../../core/maths.ts';
import { capital } from '../../core/text.ts';
import { rollsDice } from '../../map/site.ts';
import { type Condition, mastsStanding, type Ship } from '../../ship/ship.ts';
import type { Hour, Instant } from '../../weather/weather.ts';
import { SKY_LABELS, skyOfHour } from '../../words/sky.ts';
import { bearingTo } from '../point.ts';
import { angleOffAstern } from './pilot.ts';
import type { Doing, Watch } from './state.ts';

/** The Douglas scale: each state of the sea, and the height in metres that it stays under. */
// prettier-ignore
const SEAS = [
  [0.5, 'smooth'], [1.25, 'slight'], [2.5, 'moderate'], [4, 'rough'],
  [6, 'very rough'], [9, 'high'], [14, 'very high'], [Infinity, 'mountainous'],
] as const;

/** A swell is all that the dice roll, and it owes nothing to the day's wind. */
// prettier-ignore
const SWELLS = [
  [0.15, 'no'], [2, 'low'], [4, 'moderate'], [9, 'heavy'], [Infinity, 'very heavy'],
] as const;

// prettier-ignore
const POINTS_OF_SAIL = [
  [35, 'Running'], [100, 'Reaching'], [180, 'Close-hauled'],
] as const;

export const DOING_WORDS: Readonly<Record<Doing, string>> = {
  'in-port': 'In port',
  sailing: 'Under sail',
  beating: 'Beating',
  rowing: 'Under oars',
  'standing-off': 'Standing off for the evening wind',
  fleeing: 'Running from the storm',
  becalmed: 'Becalmed',
  'hove-to': 'Hove to',
  anchored: 'Lying to an anchor',
};

const LONG_CALM_HOURS = 3;

/** `fresh wind from WSW, force 5` */
export function windWords({ windKmh, windFromDeg }: Instant): string {
  const { force, name } = forceOf(windKmh);
  return force === 0 ? 'a flat calm' : `${name} from ${compassPoint(windFromDeg)}, force ${force}`;
}

function skyWords(sky: Instant): string {
  const hour = { ...sky, precipitationMm: sky.precipitationMmPerHour };
  return SKY_LABELS[skyOfHour(hour as Instant & Hour)].toLowerCase();
}

function doingWords({ state, passage, sky, day }: Watch): string {
  const mark = passage.marks[state.passed];
  if (state.doing === 'sailing' && state.haven !== '') return 'Running for shelter';
  if (state.doing !== 'sailing' || !mark) return DOING_WORDS[state.doing];
  const courseDeg = bearingTo(state, passage.chart.courseTo(mark, day).aimFrom(state));
  const angleDeg = angleOffAstern(sky.windFromDeg, courseDeg);
  return `${POINTS_OF_SAIL.find(([toDeg]) => angleDeg <= toDeg)?.[1] ?? DOING_WORDS.sailing} ${compassPoint(courseDeg)}`;
}

function seaWords({ world, site, time, sky }: Watch): string {
  const heightM = world.seas.heightAt(site, time);
  const [scale, noun] = rollsDice(site.region) && !sky.storm ? [SWELLS, 'swell'] : [SEAS, 'sea'];
  return `${scale.find(([underM]) => heightM < underM)?.[1] ?? ''} ${noun}`;
}

export function noonWords(watch: Watch): string {
  const { state, sky, force } = watch;
  const wind = force === 0 ? 'Calm' : `Wind ${compassPoint(sky.windFromDeg)} ${force}`;
  const idle = state.calmHours >= LONG_CALM_HOURS ? `; ${round(state.calmHours)} hours lost` : '';
  return `${wind}, ${skyWords(sky)}, ${seaWords(watch)}. ${doingWords(watch)}${idle}.`;
}

/** `Hull 280 of 300, sails 90 of 138, 2 masts of 3.` */
export function damageWords(ship: Ship, condition: Condition): string {
  const masts = mastsStanding(ship, condition);
  const parts = [
    condition.hullPoints < ship.hullPoints && `hull ${condition.hullPoints} of ${ship.hullPoints}`,
    condition.sailPoints < ship.sailPoints && `sails ${condition.sailPoints} of ${ship.sailPoints}`,
    condition.mastPoints < ship.mastPoints && `masts ${condition.mastPoints} of ${ship.mastPoints}`,
    masts < ship.masts && `${masts || 'none'} standing`,
    condition.juryRig && 'under a jury rig',
  ];
  return `${capital(parts.filter(Boolean).join(', ') || 'sound')}.`;
}
