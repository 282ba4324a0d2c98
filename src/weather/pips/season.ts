/** What a day's dice are read against: the GM's figures for the season, and the climate's for the rest. */
import { ByStep, stepOf } from '../../climate/by-phase.ts';
import type { Climate, Normals } from '../../climate/climate.ts';
import type { CancellingId, CancellingSpec, PipsSeason, PipsSettings } from '../../climate/dice/pips.ts';
import { InputError } from '../../core/errors.ts';
import { memo } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import type { RainOdds } from '../fill-rain.ts';
import { bySeason, dayAtPhase } from '../seasonal.ts';
import type { SystemContext } from '../system.ts';
import { mixtureFor, rainOddsOf, rhythmOf } from './odds.ts';
import { CANCELLING, STEP_C, type Cancelling, type Reading } from './reading.ts';
import { rollOf } from './roll.ts';

/** How a season cancels cloud and rain, by day and by night. */
export interface Profile {
  readonly name: string;
  readonly day: Cancelling;
  readonly night: Cancelling;
  /** Dry enough for sandstorms. */
  readonly dusty: boolean;
  /** By roll, each read on first use. */
  readonly readings: (Reading | undefined)[];
}

export interface Season {
  readonly dayC: number;
  readonly nightC: number;
  readonly stepC: number;
  readonly profile: Profile;
}

export interface Seasons {
  /** `luck`, in [0, 1), picks between the two profiles that a climate mixes. */
  readonly on: (day: number, yearStep: number, luck: number) => Season;
  readonly rainOddsAt: (seasonPhase: number) => RainOdds;
}

/** House rules for a climate's own temperatures: the tropics are steady, and no three steps pass Earth's record. */
const TROPICAL_STEP_C = 2;
const TROPIC_DEG = 23.5;
const HOTTEST_C = 55;

const cancellingOf = (spec: CancellingId | CancellingSpec): Cancelling =>
  typeof spec === 'string'
    ? CANCELLING[spec]
    : { ...CANCELLING['nothing-cancels'], ...spec, by: [...new Set(spec.by)] };

export function profileOf(
  day: CancellingId | CancellingSpec,
  night: CancellingId | CancellingSpec = day === 'arid' ? 'very-dry' : day,
): Profile {
  const byDay = cancellingOf(day);
  return {
    name: typeof day === 'string' ? day.replaceAll('-', ' ') : 'your own',
    day: byDay,
    night: cancellingOf(night),
    dusty: byDay.sixes >= CANCELLING.arid.sixes,
    readings: new Array<Reading | undefined>(rollOf(6, 6, 6) + 1),
  };
}

function checkSeason({ dayC, nightC, cancelling, nightCancelling }: PipsSeason): void {
  if (dayC !== undefined && nightC !== undefined && nightC > dayC) {
    throw new InputError(`the night (${nightC} °C) is warmer than the day (${dayC} °C). Swap them.`, [
      'nightC',
    ]);
  }
  if (nightCancelling && !cancelling) {
    throw new InputError('this needs "cancelling" beside it, for the day.', ['nightCancelling']);
  }
}

function temperaturesOf(
  given: PipsSettings,
  climate: Climate,
  { highC, lowC }: Normals,
): Omit<Season, 'profile'> {
  const dayC = given.dayC ?? (given.nightC === undefined ? highC : given.nightC + highC - lowC);
  const tropical = climate.koppen.startsWith('A') || Math.abs(climate.latitudeDeg) < TROPIC_DEG;
  const mostStepC = tropical ? TROPICAL_STEP_C : STEP_C;
  const usualStepC =
    given.dayC === undefined ? clamp((HOTTEST_C - highC) / 3, TROPICAL_STEP_C, mostStepC) : STEP_C;
  return { dayC, nightC: given.nightC ?? dayC - (highC - lowC), stepC: given.stepC ?? usualStepC };
}

/** A time of year has two seasons to choose between, which differ only in their profile. */
interface Choice {
  readonly drier: Season;
  readonly wetter: Season;
  readonly wetterShare: number;
}

export function createSeasons({ calendar, region, settings }: SystemContext): Seasons {
  const { climate } = region;
  const rhythm = rhythmOf(settings.pips);
  const desert = climate.koppen.startsWith('B');
  const derived = memo((id: CancellingId): Profile => {
    const profile = profileOf(id);
    return { ...profile, dusty: profile.dusty && desert };
  });
  const oddsOf = memo(({ day, night }: Profile) => rainOddsOf(rhythm, [day, night]));
  const wetShareOf = memo((id: CancellingId) => sum(oddsOf(derived(id)).map(([, share]) => share)));

  function choicesFrom(given: PipsSettings): ByStep<Choice> {
    checkSeason(given);
    const own = given.cancelling && profileOf(given.cancelling, given.nightCancelling);
    return new ByStep((seasonPhase) => {
      const normals = climate.normalsAt(seasonPhase);
      const { dayC, nightC, stepC } = temperaturesOf(given, climate, normals);
      const under = (profile: Profile): Season => ({ dayC, nightC, stepC, profile });
      if (own) return { drier: under(own), wetter: under(own), wetterShare: 0 };
      const { drier, wetter, wetterShare } = mixtureFor(normals.wetShare, wetShareOf);
      return { drier: under(derived(drier)), wetter: under(derived(wetter)), wetterShare };
    });
  }

  const pips = settings.pips ?? {};
  const allYear = choicesFrom(pips);
  const seasonal = bySeason(pips.seasons ?? [], calendar, climate.latitudeDeg, (season) =>
    choicesFrom({ ...pips, ...season }),
  );
  const choiceOn = (day: number, yearStep: number): Choice => (seasonal(day) ?? allYear).at(yearStep);

  return {
    on(day, yearStep, luck) {
      const { drier, wetter, wetterShare } = choiceOn(day, yearStep);
      return luck < wetterShare ? wetter : drier;
    },
    rainOddsAt(seasonPhase) {
      const { drier, wetter, wetterShare } = choiceOn(
        dayAtPhase(calendar, climate.latitudeDeg, seasonPhase),
        stepOf(seasonPhase),
      );
      const weighted = ({ profile }: Season, weight: number): RainOdds =>
        oddsOf(profile).map(([rain, share]) => [rain, share * weight]);
      return [...weighted(drier, 1 - wetterShare), ...weighted(wetter, wetterShare)];
    },
  };
}
