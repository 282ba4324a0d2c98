/** The OED weather events: most days are fair, and two dice say when one is not. */
import { stepOf } from '../../climate/by-phase.ts';
import { KeyedDice, RecordedDice, type Dice } from '../../core/dice.ts';
import { keyOf } from '../../core/hash.ts';
import { memoWeakly, times } from '../../core/lists.ts';
import { mean } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';
import type { RainOdds } from '../fill-rain.ts';
import { Fill, fillSeasons, unsaid } from '../fill.ts';
import { usualWindKmh } from '../natural/wind.ts';
import { phaseOn } from '../seasonal.ts';
import type { OwnRoll, SystemContext, WeatherSystem, Worked } from '../system.ts';
import { NO_EVENTS, NO_SPANS, type Weather } from '../weather.ts';
import { isWet, oddsOf, shareOf } from './odds.ts';
import { ENCOUNTER_WORDS, HEAT_WAVE_DAYS, rollEncounter, type Encounter } from './rule.ts';
import { EventSequence } from './sequence.ts';
import { EVENTS, type EventTable, type WeatherEvent } from './tables.ts';
import { createClosedWinter, TWELFTHS } from './year.ts';

const oddsIn = memoWeakly(oddsOf);

const CLOSED_WINTER = ['closed-winter'];

/** What one day hands on to the next. Its memory is the event's code and the hot days running: `fair.0`. */
interface Carried {
  readonly event: WeatherEvent | undefined;
  readonly hotDays: number;
}

const codeOf = (event: WeatherEvent | undefined): string =>
  event ? (keyOf(event.id) >>> 0).toString(36) : 'fair';

function recall(memory: string, table: EventTable): Carried | undefined {
  const match = /^(\w+)\.(\d+)$/.exec(memory);
  if (!match) return undefined;
  const known = [...table.rows.map((row) => row?.event), ...Object.values(EVENTS)];
  return { event: known.find((event) => codeOf(event) === match[1]), hotDays: Number(match[2]) };
}

/** Rolled rain hinders the day's travel, so it starts while the party is on the road (house rule). */
const byDay = (hour: number): number => (hour < 6 ? hour + 6 : hour > 16 ? hour - 6 : hour);

const WORST_FIRST = [EVENTS.thunderstorm, EVENTS['heavy-rain'], EVENTS['light-rain']];

/** A table's extreme result is its thunderstorm or, where it has none, the worst rain that it has. */
const extremeOf = (table: EventTable): WeatherEvent | undefined =>
  WORST_FIRST.find((worst) => table.rows.some((row) => row?.event === worst));

const fillSeasonsOf = fillSeasons((context) => {
  const sequence = new EventSequence(context);
  return (phase) =>
    oddsIn(sequence.tableAt(phase)).flatMap(([{ rain }, share]): RainOdds =>
      rain ? [[rain, share * sequence.shownShare]] : [],
    );
});

export function createEvents(context: SystemContext): WeatherSystem {
  const { calendar, region, settings } = context;
  const sequence = new EventSequence(context);
  const { weekly, shownShare } = sequence;
  const isClosedWinter = createClosedWinter(context);
  const tableOn = (day: number): EventTable => sequence.tableOn(day, phaseOn(context, day));
  const fill = new Fill(context, fillSeasonsOf(context));

  function weatherOf(
    site: Site,
    day: number,
    phase: number,
    event: WeatherEvent | undefined,
    hotBefore?: number,
  ): Weather {
    const shown = sequence.shownOn(day, event);
    let events = isClosedWinter(day) ? CLOSED_WINTER : NO_EVENTS;
    if (weekly && event && Object.hasOwn(EVENTS, event.id)) events = [`${event.id}-week`, ...events];
    else if (shown) events = [shown.id, ...events];
    if (shown === EVENTS['heat-wave'] && (hotBefore ?? sequence.hotDaysBefore(day)) + 1 >= HEAT_WAVE_DAYS) {
      events = [...events, 'heat-wave-proper'];
    }
    const weather = unsaid();
    weather.events = events;
    fill.complete(weather, day, stepOf(phase), shown?.rain, shown?.spell ?? 0);
    if (shown?.rain) weather.rainStartHour = Math.min(byDay(weather.rainStartHour), 24 - weather.rainHours);
    // The dice say nothing of wind, and it blows harder over water than the land's records show.
    if (site.atSea) {
      const normals = region.climate.normalsAt(phase);
      weather.windKmh *= usualWindKmh(site, normals) / (normals.windKmh || 1);
    }
    return weather;
  }

  const encounterIn = (dice: Dice, event: WeatherEvent | undefined): Encounter =>
    rollEncounter(dice, !weekly && event?.barsTravel === true, settings.events?.encounterFrom);

  /** In the middle of a week, shows the dice of its first day, unless the GM is rolling. */
  function workEvent(
    dice: RecordedDice,
    day: number,
    own: boolean,
    carried?: Carried,
  ): WeatherEvent | undefined {
    const rolled = sequence.rolledOn(day);
    if (rolled < day && carried) {
      dice.say(`The week's roll stands: ${carried.event?.name ?? 'no event'}.`);
      return carried.event;
    }
    if (weekly) dice.say(`One roll marks the week from ${calendar.written(rolled)}.`);
    const weekDice = rolled < day && !own ? new RecordedDice(sequence.keyOn(rolled)) : dice;
    const afterRain = carried ? isWet(carried.event) : sequence.followsRain(rolled);
    const event = sequence.roll(weekDice, rolled, phaseOn(context, rolled), afterRain);
    if (weekDice !== dice) dice.steps.push(...weekDice.steps);
    return event;
  }

  function work(site: Site, day: number, own?: OwnRoll): Worked {
    const carried = recall(own?.memory ?? '', tableOn(sequence.rolledOn(day - 1)));
    const dice = new RecordedDice(sequence.keyOn(day), own?.faces);
    const event = workEvent(dice, day, own !== undefined, carried);
    const shown = sequence.shownOn(day, event);
    if (weekly && event)
      dice.say(`It ${shown ? 'comes' : 'holds off'} today. Short trips are possible all week.`);
    const hotBefore = carried?.hotDays ?? sequence.hotDaysBefore(day);
    const hotDays = shown === EVENTS['heat-wave'] ? hotBefore + 1 : 0;
    if (hotDays >= HEAT_WAVE_DAYS) dice.say('Three hot days running: a heat wave proper.');
    if (isClosedWinter(day)) dice.say('Winter: no long journeys, by land or sea.');
    encounterIn(dice, event);
    dice.checkAllUsed();
    const weather = weatherOf(site, day, phaseOn(context, day), event, hotBefore);
    return { weather, spans: NO_SPANS, steps: dice.steps, memory: `${codeOf(event)}.${hotDays}` };
  }

  let extremeShare: number | undefined;
  const extreme = {
    get share(): number {
      return (extremeShare ??= mean(times(TWELFTHS, (twelfth) => extreme.shareAt(twelfth / TWELFTHS))));
    },
    shareAt(seasonPhase: number): number {
      const table = sequence.tableAt(seasonPhase);
      const worst = extremeOf(table);
      return shownShare * shareOf(oddsIn(table), (event) => event === worst);
    },
    on(day: number): boolean {
      const event = sequence.shownOn(day, sequence.eventOn(day));
      return isWet(event) && event === extremeOf(tableOn(day));
    },
  };

  return {
    weatherAt(site, day) {
      const phase = phaseOn(context, day);
      return weatherOf(site, day, phase, sequence.eventOn(day, phase));
    },
    spansAt: () => NO_SPANS,
    work,
    encounterOn(day) {
      const encounter = encounterIn(new KeyedDice(sequence.keyOn(day)), sequence.eventOn(day));
      return encounter === 'none' ? undefined : ENCOUNTER_WORDS[encounter];
    },
    extreme,
  };
}
