/** Which event the seed gives any day, with the two variants that look back: rain clustering, and a roll a week. */
import { KeyedDice, type Dice } from '../../core/dice.ts';
import { keyOf, mix, unit } from '../../core/hash.ts';
import { mod } from '../../core/maths.ts';
import { dayAtPhase, phaseOn } from '../seasonal.ts';
import { sharedByDraws, type SystemContext } from '../system.ts';
import { canHaveHeatWave } from './derive.ts';
import { isWet } from './odds.ts';
import { HEAT_WAVE_DAYS, rollEvent } from './rule.ts';
import { EVENTS, type EventTable, type WeatherEvent } from './tables.ts';
import { createTables, type TableOn } from './year.ts';

const EVENTS_KEY = keyOf('events');
const WEEKLY_LUCK = keyOf('events.weekly');

/** A week's event comes on its first day, and on this share of the others (house rule). */
const MARKED_SHARE = 0.6;
const USUAL_WEEK_DAYS = 7;
/** Rain never clusters across a multiple of this many days, which bounds the look back in any table. */
const RESTART_DAYS = 1024;

const tablesOf = sharedByDraws(createTables);

export class EventSequence {
  readonly weekly: boolean;
  readonly tableOn: TableOn;
  readonly #context: SystemContext;
  readonly #key: number;
  readonly #weekDays: number;

  constructor(context: SystemContext) {
    this.weekly = context.settings.events?.weekly ?? false;
    this.tableOn = tablesOf(context);
    this.#context = context;
    this.#key = mix(mix(context.seed, context.region.key), EVENTS_KEY);
    this.#weekDays = context.calendar.weekdays.length || USUAL_WEEK_DAYS;
  }

  /** The share of its days on which an event shows itself. */
  get shownShare(): number {
    return this.weekly ? (1 + MARKED_SHARE * (this.#weekDays - 1)) / this.#weekDays : 1;
  }

  /** The table at a time of year. */
  tableAt(phase: number): EventTable {
    const { calendar, region } = this.#context;
    return this.tableOn(dayAtPhase(calendar, region.climate.latitudeDeg, phase), phase);
  }

  keyOn(day: number): number {
    return mix(this.#key, day);
  }

  /** The day whose dice settle this one's event. A festival outside the week has its own. */
  rolledOn(day: number): number {
    if (!this.weekly) return day;
    const { calendar } = this.#context;
    return day - (calendar.weekdays.length > 0 ? (calendar.weekdayOf(day) ?? 0) : mod(day, this.#weekDays));
  }

  /** A heat wave rolled in a cool season is only a warm spell (house rule). */
  roll(dice: Dice, day: number, phase: number, afterRain: boolean): WeatherEvent | undefined {
    const event = rollEvent(dice, this.tableOn(day, phase), afterRain);
    if (event !== EVENTS['heat-wave'] || canHaveHeatWave(this.#context.region.climate.normalsAt(phase)))
      return event;
    dice.say?.('The season is too cool for that, so it is only a warm spell.');
    return EVENTS['warm-spell'];
  }

  /** Looks back at yesterday only if today's dice depend on it, which few days in a row do. */
  eventOn(day: number, phase = phaseOn(this.#context, day)): WeatherEvent | undefined {
    const rolled = this.rolledOn(day);
    const rolledPhase = rolled === day ? phase : phaseOn(this.#context, rolled);
    const dice = new KeyedDice(this.keyOn(rolled));
    const afterDry = this.roll(dice, rolled, rolledPhase, false);
    if (!this.tableOn(rolled, rolledPhase).afterRain) return afterDry;
    const afterRain = this.roll(dice, rolled, rolledPhase, true);
    return afterRain !== afterDry && this.followsRain(rolled) ? afterRain : afterDry;
  }

  followsRain(day: number): boolean {
    const restarts = Math.floor(this.rolledOn(day - 1) / RESTART_DAYS) < Math.floor(day / RESTART_DAYS);
    return !restarts && isWet(this.eventOn(day - 1));
  }

  /** The event, if it shows itself on this day of its week. */
  shownOn(day: number, event: WeatherEvent | undefined): WeatherEvent | undefined {
    return this.rolledOn(day) === day || unit(mix(this.keyOn(day), WEEKLY_LUCK)) < MARKED_SHARE
      ? event
      : undefined;
  }

  /** Counts back only as far as it takes to tell a heat wave proper. */
  hotDaysBefore(day: number): number {
    const isHot = (each: number): boolean => this.shownOn(each, this.eventOn(each)) === EVENTS['heat-wave'];
    let days = 0;
    while (days < HEAT_WAVE_DAYS - 1 && isHot(day - days - 1)) days++;
    return days;
  }
}
