/** A region's run of days, rolled from the seed. */
import { ByStep, YearSteps } from '../../climate/by-phase.ts';
import { KeyedDice, type Dice } from '../../core/dice.ts';
import { within } from '../../core/errors.ts';
import { keyOf, mix } from '../../core/hash.ts';
import { sharedByDraws, type SystemContext } from '../system.ts';
import { Accumulator, rollAccumulator } from './accumulator.ts';
import { Replay, restartsOn, type Stepping } from './replay.ts';
import { createSeasons, type Season } from './season.ts';
import { rollSky, Sky, type Foresight } from './sky.ts';
import { FIRST_NIGHT_WIND } from './wind-duration.ts';
import { isTurn, rollSpeed } from './wind-speed.ts';
import { RolledWind, rollFirstWind } from './winds.ts';

/** All that the daily record needs of the dice. The later winds wait until hours are asked for. */
export class RolledDay {
  readonly sky = new Sky();
  readonly wind = new RolledWind();
  afterRain = false;
  yearStep = 0;
}

const THRESHOLD = keyOf('threshold');

export const seasonsOf = sharedByDraws(
  ({ region, settings }) =>
    new ByStep(within(['threshold'], () => createSeasons(region.climate, settings.threshold))),
);

export class Days implements Stepping<RolledDay>, Foresight {
  readonly seasons: ByStep<Season>;
  readonly rolled: Replay<RolledDay> = new Replay(this);
  readonly key: number;
  private readonly steps: YearSteps;
  readonly sheltered: boolean;
  private readonly ahead = new Accumulator();

  constructor(context: SystemContext) {
    const { seed, calendar, region, settings } = context;
    this.seasons = seasonsOf(context);
    this.key = mix(mix(seed, region.key), THRESHOLD);
    this.steps = new YearSteps(calendar, region.climate.latitudeDeg);
    this.sheltered = settings.threshold?.shelteredSea ?? false;
  }

  diceOn(day: number): KeyedDice {
    return new KeyedDice(mix(this.key, day));
  }

  seasonOn(day: number): Season {
    return this.seasons.at(this.steps.on(day));
  }

  blank(): RolledDay {
    return new RolledDay();
  }

  step(day: number, yesterday: RolledDay, today: RolledDay): void {
    this.roll(this.diceOn(day), day, yesterday, today, this);
  }

  roll(dice: Dice, day: number, yesterday: RolledDay, today: RolledDay, foresight: Foresight): void {
    today.yearStep = this.steps.on(day);
    rollSky(dice, day, yesterday.sky, today.sky, this.seasons.at(today.yearStep), foresight);
    rollFirstWind(dice, today.sky, yesterday.wind.side, this.shelterOf(yesterday), today.wind);
    today.afterRain = yesterday.sky.rain !== undefined;
  }

  /** Rolls ahead to the end of the spell. */
  spellDays(turn: Accumulator, firstDay: number): number {
    let day = firstDay;
    for (let last = turn; last.inShort && !restartsOn(++day); last = this.ahead)
      rollAccumulator(this.diceOn(day), last, this.ahead, this.seasonOn(day));
    return day - firstDay;
  }

  /** Yesterday's speed by day, where it counts. */
  shelterOf({ wind }: RolledDay): number | undefined {
    return this.sheltered && wind.kmh > 0 ? wind.kmh : undefined;
  }

  /** Last night's speed, where it counts. Each night leans on the one before, back to the last turn. */
  lastNightKmh(day: number): number | undefined {
    if (!this.sheltered || restartsOn(day)) return undefined;
    const beforeKmh = isTurn(this.rolled.on(day - 1).sky.outcome) ? undefined : this.lastNightKmh(day - 1);
    return rollSpeed(this.diceOn(day - 1), FIRST_NIGHT_WIND, this.rolled.on(day - 1).sky, beforeKmh);
  }
}
