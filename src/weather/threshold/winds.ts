/** The day's schedule of winds (4.8.7.14.4), from 4 AM to 4 AM. */
import type { Dice } from '../../core/dice.ts';
import type { Sign } from './variation.ts';
import {
  baseHeading,
  baseWorking,
  directionWorking,
  fromDegOf,
  rollSide,
  rollSteps,
  type Surroundings,
} from './wind-direction.ts';
import { DAY_STARTS, FIRST_NIGHT_WIND, NIGHT_ENDS, rollEnd } from './wind-duration.ts';
import { rollSpeed, type Conditions } from './wind-speed.ts';

/** One wind as the dice give it, which is the same all over a region. */
export class RolledWind {
  kmh = 0;
  side: Sign = 0;
  steps = 0;
}

/** One wind at a place. Its hours count from the midnight before the first wind, so they run past 24. */
export interface Wind {
  readonly fromHour: number;
  readonly toHour: number;
  readonly windKmh: number;
  readonly windFromDeg: number;
}

/** What the winds after the first depend on. */
export interface WindDay {
  readonly conditions: Conditions;
  readonly place: Surroundings;
  readonly cloudPct: number;
  /** Yesterday's speeds, given only on a sheltered sea. */
  readonly lastDayKmh: number | undefined;
  readonly lastNightKmh: number | undefined;
}

function rollDirection(dice: Dice, nth: number, lastSide: Sign, wind: RolledWind): void {
  wind.side = rollSide(dice, nth, lastSide);
  wind.steps = rollSteps(dice, nth);
}

/** Fills in the wind from 4 AM, which stands for the day. `lastSide` is that of yesterday's first wind. */
export function rollFirstWind(
  dice: Dice,
  conditions: Conditions,
  lastSide: Sign,
  lastDayKmh: number | undefined,
  wind: RolledWind,
): void {
  dice.say?.('Wind 1, by day');
  wind.kmh = rollSpeed(dice, 0, conditions, lastDayKmh);
  rollDirection(dice, 0, lastSide, wind);
}

/** Speed is rolled for each half of the day, and at every shift while the weather is wet. */
function rollLaterWind(dice: Dice, nth: number, last: RolledWind, day: WindDay): RolledWind {
  const { outcome } = day.conditions;
  const night = nth >= FIRST_NIGHT_WIND;
  const fresh = nth === FIRST_NIGHT_WIND || outcome === 'turning' || outcome === 'wet';
  dice.say?.(`Wind ${nth + 1}, by ${night ? 'night' : 'day'}${fresh ? '' : `, still ${last.kmh} km/h`}`);
  const wind = new RolledWind();
  wind.kmh = fresh
    ? rollSpeed(dice, nth, day.conditions, night ? day.lastNightKmh : day.lastDayKmh)
    : last.kmh;
  rollDirection(dice, nth, last.side, wind);
  return wind;
}

/** The whole schedule, given its first wind. */
export function rollWinds(dice: Dice, first: RolledWind, day: WindDay): Wind[] {
  const winds: Wind[] = [];
  for (let nth = 0, fromHour = DAY_STARTS, wind = first; fromHour < NIGHT_ENDS; nth++) {
    if (nth > 0) wind = rollLaterWind(dice, nth, wind, day);
    const night = nth >= FIRST_NIGHT_WIND;
    const base = baseHeading(day.place, night, day.cloudPct);
    if (nth === 0 || nth === FIRST_NIGHT_WIND) dice.say?.(baseWorking(day.place, night, day.cloudPct));
    const offset = wind.side * wind.steps;
    dice.say?.(directionWorking(base, offset));
    const toHour = rollEnd(dice, nth, fromHour);
    winds.push({ fromHour, toHour, windKmh: wind.kmh, windFromDeg: fromDegOf(base, offset) });
    fromHour = toHour;
  }
  return winds;
}

/** The part of a schedule that blows in the 24 hours from `midnight`, in that day's hours. */
function within24Hours(winds: readonly Wind[], midnight: number): Wind[] {
  const parts: Wind[] = [];
  for (const wind of winds) {
    const fromHour = Math.max(wind.fromHour - midnight, 0);
    const toHour = Math.min(wind.toHour - midnight, 24);
    if (fromHour < toHour)
      parts.push({ fromHour, toHour, windKmh: wind.windKmh, windFromDeg: wind.windFromDeg });
  }
  return parts;
}

export const beforeMidnight = (winds: readonly Wind[]): Wind[] => within24Hours(winds, 0);

/** The winds that blow on past midnight, in tomorrow's hours. */
export const afterMidnight = (winds: readonly Wind[]): Wind[] => within24Hours(winds, 24);
