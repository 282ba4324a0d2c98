/** A region's run of days, rolled from the seed. */
import { KeyedDice, type Dice } from '../../core/dice.ts';
import { within } from '../../core/errors.ts';
import { keyOf, mix } from '../../core/hash.ts';
import type { SystemContext } from '../system.ts';
import { Accumulator, rollAccumulator } from './accumulator.ts';
import { createReplay, restartsOn } from './replay.ts';
import { createSeasons, type Season } from './season.ts';
import { rollSky, Sky, type SpellDays } from './sky.ts';
import { FIRST_NIGHT_WIND } from './wind-duration.ts';
import { isTurn, rollSpeed } from './wind-speed.ts';
import { RolledWind, rollFirstWind } from './winds.ts';

/** All that the daily record needs of the dice. The later winds wait until hours are asked for. */
export class RolledDay {
  readonly sky = new Sky();
  readonly wind = new RolledWind();
  afterRain = false;
}

const THRESHOLD = keyOf('threshold');
/** A power of two. */
const SEASONS_KEPT = 16;

export function createDays({ seed, calendar, region, settings }: SystemContext) {
  const key = mix(mix(seed, region.key), THRESHOLD);
  const { latitudeDeg } = region.climate;
  const sheltered = settings.threshold?.shelteredSea ?? false;
  const seasonAt = within(['threshold'], () => createSeasons(region.climate, settings.threshold));
  const diceOn = (day: number): KeyedDice => new KeyedDice(mix(key, day));

  const seasons = new Array<Season | undefined>(SEASONS_KEPT).fill(undefined);
  const seasonDays = new Int32Array(SEASONS_KEPT);

  /** The look ahead, a day's dice and then its weather all ask for this. */
  function seasonOn(day: number): Season {
    const slot = day & (SEASONS_KEPT - 1);
    const known = seasons[slot];
    if (known && seasonDays[slot] === day) return known;
    seasonDays[slot] = day;
    return (seasons[slot] = seasonAt(calendar.seasonPhase(day + 0.5, latitudeDeg)));
  }

  /** Yesterday's speed by day, where it counts. */
  const shelterOf = ({ wind }: RolledDay): number | undefined =>
    sheltered && wind.kmh > 0 ? wind.kmh : undefined;

  const ahead = new Accumulator();
  const lookAhead: SpellDays = (turn, firstDay) => {
    let day = firstDay;
    for (let last = turn; last.inShort && !restartsOn(++day); last = ahead) {
      rollAccumulator(diceOn(day), last, ahead, seasonOn(day));
    }
    return day - firstDay;
  };

  function roll(
    dice: Dice,
    day: number,
    yesterday: RolledDay,
    today: RolledDay,
    spellDays = lookAhead,
  ): void {
    rollSky(dice, day, yesterday.sky, today.sky, seasonOn(day), spellDays);
    rollFirstWind(dice, today.sky, yesterday.wind.side, shelterOf(yesterday), today.wind);
    today.afterRain = yesterday.sky.rain !== undefined;
  }

  const on = createReplay(
    () => new RolledDay(),
    (day, yesterday, today) => roll(diceOn(day), day, yesterday, today),
  );

  /** The yesterday that a day carries on from. */
  const before = (day: number): RolledDay => (restartsOn(day) ? new RolledDay() : on(day - 1));

  /** Last night's speed, where it counts. Each night leans on the one before, back to the last turn. */
  function lastNightKmh(day: number): number | undefined {
    if (!sheltered || restartsOn(day)) return undefined;
    const beforeKmh = isTurn(on(day - 1).sky.outcome) ? undefined : lastNightKmh(day - 1);
    return rollSpeed(diceOn(day - 1), FIRST_NIGHT_WIND, on(day - 1).sky, beforeKmh);
  }

  return { on, before, roll, diceOn, seasonAt, seasonOn, shelterOf, lastNightKmh };
}
