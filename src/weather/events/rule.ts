/** The post's rolls, in its order: the day's weather and encounter, then getting lost and lightning. */
import { defineThrow, type Dice, type Throw } from '../../core/dice.ts';
import { clamp } from '../../core/maths.ts';
import type { EventTable, Row, WeatherEvent } from './tables.ts';

const WEATHER = defineThrow('events.weather', 'blue weather die', 1, 6);
const ENCOUNTER = defineThrow('events.encounter', 'red encounter die', 1, 6);
const LOST = defineThrow('events.lost', 'lost die', 1, 6);
const STRAY = defineThrow('events.stray', 'direction', 1, 6);
const STRIKE = defineThrow('events.strike', 'lightning', 1, 100);
const DAMAGE = defineThrow('events.damage', 'lightning damage', 6, 6);

/** The post leaves the encounter die to the old rules, where a 6 serves for open country. */
export const ENCOUNTER_FROM = 6;
export const LOST_IN_SIX = 2;

/** Three hot days running are a heat wave proper. */
export const HEAT_WAVE_DAYS = 3;

export const faceRange = (from: number, to: number): string => (from === to ? `${from}` : `${from}-${to}`);

/** The row for a total. One pushed off the table reads the row at that end, so a 0 in a clustered table is a 1. */
export const rowAt = ({ dice, rows }: EventTable, total: number): Row | undefined =>
  rows[clamp(total - dice.count, 0, rows.length - 1)];

const showsHighest = (dice: Dice, rarity: Throw): boolean => dice.roll(rarity) === rarity.sides;

export function rollEvent(dice: Dice, table: EventTable, afterRain: boolean): WeatherEvent | undefined {
  const clustering = afterRain ? table.afterRain : undefined;
  const { eventFrom } = clustering ?? table;
  if (clustering)
    dice.say?.(`After rain: an event on ${faceRange(eventFrom, 6)}, and ${clustering.add} on its die.`);
  if (eventFrom > 1 && dice.roll(WEATHER) < eventFrom) {
    dice.say?.(`No event: that takes ${faceRange(eventFrom, 6)}.`);
    return undefined;
  }
  const row = rowAt(table, dice.roll(table.dice) + (clustering?.add ?? 0));
  const event = row && (!row.rarity || showsHighest(dice, row.rarity)) ? row.event : undefined;
  dice.say?.(event ? `${event.name}. ${event.rule}`.trim() : 'No event on that roll.');
  return event;
}

/** When travel is barred, only large creatures are abroad. */
export type Encounter = 'none' | 'encounter' | 'large-creatures-only';

export const ENCOUNTER_WORDS: Readonly<Record<Encounter, string>> = {
  none: 'No encounter.',
  encounter: 'An encounter.',
  'large-creatures-only': 'An encounter, but void unless it is with large creatures: nothing else is abroad.',
};

/** Rolled every day. It is the GM's secret, so it is never part of the weather. */
export function rollEncounter(dice: Dice, travelBarred: boolean, encounterFrom = ENCOUNTER_FROM): Encounter {
  const met = dice.roll(ENCOUNTER) >= encounterFrom;
  const encounter = !met ? 'none' : travelBarred ? 'large-creatures-only' : 'encounter';
  dice.say?.(ENCOUNTER_WORDS[encounter]);
  return encounter;
}

/** A lost party walks in circles, and ends one hex from its start: gives that hex's side, 1 to 6, or else undefined. */
export function rollLost(dice: Dice, lostInSix = LOST_IN_SIX): number | undefined {
  const side = dice.roll(LOST) <= lostInSix ? dice.roll(STRAY) : undefined;
  dice.say?.(`Lost on ${faceRange(1, lostInSix)}: ${side ? `lost, towards side ${side}` : 'not lost'}.`);
  return side;
}

export interface Strike {
  /** Counting from 1. */
  readonly victim: number;
  readonly damage: number;
  readonly damageOnSave: number;
}

/** One roll for the whole of an unsheltered party, and one victim. */
export function rollLightning(dice: Dice, partySize: number, chancePct = 1): Strike | undefined {
  const struck = dice.roll(STRIKE) <= chancePct;
  dice.say?.(
    `Lightning strikes on ${chancePct === 1 ? '01' : `${chancePct} or less`}: ${struck ? 'struck' : 'not struck'}.`,
  );
  if (!struck) return undefined;
  const damage = dice.roll(DAMAGE);
  const victim = partySize > 1 ? dice.roll(defineThrow('events.victim', 'victim', 1, partySize)) : 1;
  return { victim, damage, damageOnSave: Math.floor(damage / 2) };
}
