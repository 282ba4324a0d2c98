/** The event tables of "OED Wilderness Rules Draft: Weather Events" and its comments, and the reading of any table. */
import type { EventRowSpec, EventTableId, EventTableSpec } from '../../climate/dice/events.ts';
import { defineThrow, type Throw } from '../../core/dice.ts';
import { InputError, quote, within } from '../../core/errors.ts';
import { times } from '../../core/lists.ts';
import { findName, slugOf } from '../../core/names.ts';
import { RAIN, type Rain } from '../fill-rain.ts';

/** The d6 and d8 were pictures, and are reconstructed from the text. */
// prettier-ignore
export const PRINTED: Readonly<Record<Exclude<EventTableId, 'climate'>, EventTableSpec>> = {
  'd6':  { dice: 'd6',  eventFrom: 5, rows: { '1': 'heat-wave',   '2-3': 'light-rain', '4-5': 'heavy-rain', '6': 'thunderstorm' } },
  'd8':  { dice: 'd8',  eventFrom: 5, rows: { '1': 'heat-wave',   '2-4': 'light-rain', '5-6': 'heavy-rain', '7-8': 'thunderstorm' } },
  '2d6': { dice: '2d6', eventFrom: 1, rows: { '2-3': 'heat-wave', '9': 'light-rain',   '10': 'heavy-rain',  '11-12': 'thunderstorm' } },
  'clustered': {
    dice: 'd6', eventFrom: 5, afterRain: { eventFrom: 4, add: -1 },
    rows: { '1-2': 'light-rain', '3-4': 'heavy-rain', '5': 'thunderstorm', '6': 'heat-wave' },
  },
};

export interface WeatherEvent {
  readonly id: string;
  readonly name: string;
  readonly rain: Rain | undefined;
  /** 1 for unusual heat and −1 for unusual cold. */
  readonly spell: number;
  /** The clothing that the day calls for: the post's clo. */
  readonly clo: number;
  readonly barsTravel: boolean;
  /** What it does to the party, in a line. */
  readonly rule: string;
}

/** The last two are house rules, for seasons cooler than the post's summer. */
// prettier-ignore
export const EVENTS = {
  'heat-wave':    event('Heat wave',    undefined,     1, -1, true,  'No travel or work without magic; clo -1.'),
  'light-rain':   event('Light rain',   RAIN.light,    0,  0, false, 'Travellers get lost, 2 in 6.'),
  'heavy-rain':   event('Heavy rain',   RAIN.heavy,    0,  0, true,  'No travel, but for large creatures.'),
  'thunderstorm': event('Thunderstorm', RAIN.thunder,  0,  0, true,  'No travel. Unsheltered: 1% lightning, 6d6.'),
  'warm-spell':   event('Warm spell',   undefined,     1,  0, false, 'Mild for the season.'),
  'cold-snap':    event('Cold snap',    undefined,    -1,  1, false, 'Bitter cold; clo +1.'),
} as const;
export type EventId = keyof typeof EVENTS;

function event(
  name: string,
  rain: Rain | undefined,
  spell: number,
  clo: number,
  barsTravel: boolean,
  rule: string,
): WeatherEvent {
  return { id: slugOf(name), name, rain, spell, clo, barsTravel, rule };
}

export interface Row {
  readonly event: WeatherEvent;
  /** The event happens only if this shows its highest face. */
  readonly rarity: Throw | undefined;
}

export interface EventTable {
  /** The least face of the weather die that brings an event. At 1 there is no weather die. */
  readonly eventFrom: number;
  readonly afterRain: { readonly eventFrom: number; readonly add: number } | undefined;
  readonly dice: Throw;
  /** By the total of the dice, from the least. */
  readonly rows: readonly (Row | undefined)[];
}

const MOST_DICE = 4;
const MOST_SIDES = 100;

function diceOf(text: string): Throw {
  const match = /^(\d*)d(\d+)$/.exec(text.trim().toLowerCase().replace('%', '100'));
  const [count, sides] = [Number(match?.[1] === '' ? 1 : match?.[1]), Number(match?.[2])];
  if (count >= 1 && count <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES) {
    return defineThrow('events.event', count > 1 ? 'event dice' : 'event die', count, sides);
  }
  throw new InputError(
    `${quote(text)} is not dice such as d6, d20 or 2d6 (at most ${MOST_DICE}d${MOST_SIDES}).`,
  );
}

function rowOf(spec: string | EventRowSpec): Row {
  const { event: name, rain, oneIn = 1 }: EventRowSpec = typeof spec === 'string' ? { event: spec } : spec;
  const known = findName(name, Object.keys(EVENTS) as EventId[]);
  const found = known ? EVENTS[known] : event(name, undefined, 0, 0, false, '');
  if (name.trim() === '') throw new InputError('this row has no event. Name one, or leave the row out.');
  return {
    event: rain ? { ...found, rain: RAIN[rain] } : found,
    rarity: oneIn > 1 ? defineThrow('events.rarity', 'rarity die', 1, oneIn) : undefined,
  };
}

/** The totals that `6` or `2-3` stands for. */
function totalsOf(range: string, { count, sides }: Throw): number[] {
  const match = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(range.trim());
  const [from, to] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (from >= count && from <= to && to <= count * sides)
    return times(to - from + 1, (index) => from + index);
  throw new InputError(
    `${quote(range)} is not a roll or range within ${count}-${count * sides}. Mend it, or "dice".`,
  );
}

export function resolveTable(spec: EventTableSpec): EventTable {
  const dice = within(['dice'], () => diceOf(spec.dice ?? 'd6'));
  const rows = times<Row | undefined>(dice.count * (dice.sides - 1) + 1, () => undefined);
  for (const [range, rowSpec] of Object.entries(spec.rows)) {
    within(['rows', range], () => {
      const row = rowOf(rowSpec);
      for (const total of totalsOf(range, dice)) {
        if (rows[total - dice.count]) throw new InputError(`${total} is in two rows. Take it out of one.`);
        rows[total - dice.count] = row;
      }
    });
  }
  const eventFrom = spec.eventFrom ?? (dice.count === 1 ? 5 : 1);
  const afterRain = spec.afterRain && {
    eventFrom: spec.afterRain.eventFrom ?? eventFrom,
    add: spec.afterRain.add ?? 0,
  };
  return { eventFrom, afterRain, dice, rows };
}
