import { round2 } from '../core/maths.ts';
import { clock } from '../core/text.ts';
import type { Mechanics } from './spec.ts';

/** From the start of one of the calendar's hours to the start of another. */
export type HourRange = readonly [from: number, to: number];

/** What the weather does to the party: plain JSON. */
export interface Effect extends Readonly<Mechanics> {
  readonly id: string;
  readonly name: string;
  /** What the GM applies. */
  readonly text: string;
  /** When it holds, if not all day. */
  readonly hours?: readonly HourRange[];
}

/** Parties march in the middle half of the day. */
export const isDaytime = (hour: number, hoursPerDay: number): boolean =>
  Math.abs(hour + 0.5 - hoursPerDay / 2) <= hoursPerDay / 4 || hoursPerDay === 1;

const holdsAt = ({ hours }: Effect, hour: number): boolean =>
  hours?.some(([from, to]) => hour >= from && hour < to) ?? true;

/** A day's effects taken together, for a party on the march. */
export function travelOf(effects: readonly Effect[], hoursPerDay = 24): Required<Mechanics> {
  let [marchHours, paces, lostInSix, lightningPct] = [0, 0, 0, 0];
  for (let hour = 0; hour < hoursPerDay; hour++) {
    if (!isDaytime(hour, hoursPerDay)) continue;
    let pace = 1;
    for (const effect of effects) {
      if (!holdsAt(effect, hour)) continue;
      pace *= effect.pace ?? 1;
      lostInSix = Math.max(lostInSix, effect.lostInSix ?? 0);
      lightningPct = Math.max(lightningPct, effect.lightningPct ?? 0);
    }
    marchHours++;
    paces += pace;
  }
  const closed = effects.some((effect) => effect.closed);
  return { pace: round2(paces / marchHours), lostInSix, lightningPct, closed };
}

/** `Heavy rain, 14:00-18:00` */
export function effectTitle({ name, hours = [] }: Effect): string {
  return [name, hours.map(([from, to]) => `${clock(from)}-${clock(to)}`).join(' and ')]
    .filter(Boolean)
    .join(', ');
}

/** `Heavy rain, 14:00-18:00: No travel…` */
export const effectLine = (effect: Effect): string => `${effectTitle(effect)}: ${effect.text}`;
