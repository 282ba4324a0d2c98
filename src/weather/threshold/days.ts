/** A region's run of days, rolled from the seed. */
import { KeyedDice, type Dice } from '../../core/dice.ts';
import { within } from '../../core/errors.ts';
import { keyOf, mix } from '../../core/hash.ts';
import type { SystemContext } from '../system.ts';
import { rollAccumulator } from './accumulator.ts';
import { createReplay, restartsOn } from './replay.ts';
import { createSeasons, type Season } from './season.ts';
import { FIRST_SKY, rollSky, type Carried, type Sky, type SpellDays } from './sky.ts';
import type { Sign } from './variation.ts';
import { FIRST_NIGHT_WIND } from './wind-duration.ts';
import { isTurn, rollSpeed } from './wind-speed.ts';
import { rollFirstWind, type RolledWind } from './winds.ts';

/** All that the daily record needs of the dice. The later winds wait until hours are asked for. */
export interface RolledDay {
  readonly season: Season;
  readonly sky: Sky;
  readonly wind: RolledWind;
  /** Yesterday, as far as today's record depends on it. */
  readonly afterRain: boolean;
}

const THRESHOLD = keyOf('threshold');

export function createDays({ seed, calendar, region, settings }: SystemContext) {
  const key = mix(mix(seed, region.key), THRESHOLD);
  const { latitudeDeg } = region.climate;
  const sheltered = settings.threshold?.shelteredSea ?? false;
  const seasonAt = within(['threshold'], () => createSeasons(region.climate, settings.threshold));
  const seasonOn = (day: number): Season => seasonAt(calendar.seasonPhase(day + 0.5, latitudeDeg));
  const diceOn = (day: number): KeyedDice => new KeyedDice(mix(key, day));

  const lookAhead: SpellDays = (turn, firstDay) => {
    let day = firstDay;
    for (let ahead = turn; ahead.inShort && !restartsOn(++day);) {
      ahead = rollAccumulator(diceOn(day), ahead, seasonOn(day));
    }
    return day - firstDay;
  };

  function roll(
    dice: Dice,
    day: number,
    lastSky: Carried,
    lastSide: Sign,
    lastDayKmh: number | undefined,
    spellDays = lookAhead,
  ): RolledDay {
    const season = seasonOn(day);
    const sky = rollSky(dice, day, lastSky, season, spellDays);
    const wind = rollFirstWind(dice, sky, lastSide, lastDayKmh);
    return { season, sky, wind, afterRain: lastSky.rain !== undefined };
  }

  const on = createReplay<RolledDay>((day, last) =>
    roll(
      diceOn(day),
      day,
      last?.sky ?? FIRST_SKY,
      last?.wind.side ?? 0,
      sheltered ? last?.wind.kmh : undefined,
    ),
  );

  /** Yesterday's speed by day, where it counts. */
  const lastDayKmh = (day: number): number | undefined =>
    sheltered && !restartsOn(day) ? on(day - 1).wind.kmh : undefined;

  /** Last night's speed, where it counts. Each night leans on the one before, back to the last turn. */
  function lastNightKmh(day: number): number | undefined {
    if (!sheltered || restartsOn(day) || isTurn(on(day).sky.outcome)) return undefined;
    return rollSpeed(diceOn(day - 1), FIRST_NIGHT_WIND, on(day - 1).sky, lastNightKmh(day - 1));
  }

  return { on, roll, diceOn, seasonAt, seasonOn, lastDayKmh, lastNightKmh };
}
