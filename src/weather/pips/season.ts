/** What a day's dice are read against: the GM's figures for the season, and the climate's for the rest. */
import { byPhase } from '../../climate/by-phase.ts';
import type { CancellingId, CancellingSpec, PipsSeason } from '../../climate/dice/pips.ts';
import { InputError } from '../../core/errors.ts';
import { memo } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import type { RainOdds } from '../fill-rain.ts';
import { bySeason, dayAtPhase } from '../seasonal.ts';
import type { SystemContext } from '../system.ts';
import { mixtureFor, rainOddsOf, type Rhythm } from './odds.ts';
import { CANCELLING, STEP_C, type Cancelling } from './reading.ts';

/** How a season cancels cloud and rain, by day and by night. */
export interface Profile {
  readonly name: string;
  readonly day: Cancelling;
  readonly night: Cancelling;
  /** Dry enough for sandstorms. */
  readonly dusty: boolean;
}

export interface Season {
  readonly dayC: number;
  readonly nightC: number;
  readonly stepC: number;
  readonly profile: Profile;
}

export interface Seasons {
  /** `luck`, in [0, 1), picks between the two profiles that a climate mixes. */
  readonly on: (day: number, seasonPhase: number, luck: number) => Season;
  readonly rainOddsAt: (seasonPhase: number) => RainOdds;
}

/** House rules for a climate's own temperatures: the tropics are steady, and no three steps pass Earth's record. */
const TROPICAL_STEP_C = 2;
const HOTTEST_C = 55;

const cancellingOf = (spec: CancellingId | CancellingSpec): Cancelling =>
  typeof spec === 'string'
    ? CANCELLING[spec]
    : { ...CANCELLING['nothing-cancels'], ...spec, by: [...new Set(spec.by)] };

export function profileOf(
  day: CancellingId | CancellingSpec,
  night: CancellingId | CancellingSpec = day === 'arid' ? 'very-dry' : day,
): Profile {
  return {
    name: typeof day === 'string' ? day.replaceAll('-', ' ') : 'your own',
    day: cancellingOf(day),
    night: cancellingOf(night),
    dusty: cancellingOf(day).sixes >= CANCELLING.arid.sixes,
  };
}

interface Given {
  readonly dayC: number | undefined;
  readonly nightC: number | undefined;
  readonly profile: Profile | undefined;
}

function givenBy({ dayC, nightC, cancelling, nightCancelling }: PipsSeason): Given {
  if (dayC !== undefined && nightC !== undefined && nightC > dayC) {
    throw new InputError(`the night (${nightC} °C) is warmer than the day (${dayC} °C). Swap them.`, [
      'nightC',
    ]);
  }
  if (nightCancelling && !cancelling) {
    throw new InputError('this needs "cancelling" beside it, for the day.', ['nightCancelling']);
  }
  return { dayC, nightC, profile: cancelling && profileOf(cancelling, nightCancelling) };
}

export function createSeasons({ calendar, region, settings }: SystemContext, rhythm: Rhythm): Seasons {
  const { climate } = region;
  const pips = settings.pips ?? {};
  const allYear = givenBy(pips);
  const givenOn = bySeason(pips.seasons ?? [], calendar, climate.latitudeDeg, (season) =>
    givenBy({ ...pips, ...season }),
  );
  const desert = climate.koppen.startsWith('B');
  const derived = memo((id: CancellingId): Profile => {
    const profile = profileOf(id);
    return { ...profile, dusty: profile.dusty && desert };
  });
  const oddsOf = memo(({ day, night }: Profile) => rainOddsOf(rhythm, [day, night]));
  const wetShareOf = memo((id: CancellingId) => sum(oddsOf(derived(id)).map(([, share]) => share)));

  const usualAt = byPhase((seasonPhase) => {
    const { highC, lowC, wetShare } = climate.normalsAt(seasonPhase);
    const { drier, wetter, wetterShare } = mixtureFor(wetShare, wetShareOf);
    const mostStepC = climate.koppen.startsWith('A') ? TROPICAL_STEP_C : STEP_C;
    const stepC = clamp((HOTTEST_C - highC) / 3, TROPICAL_STEP_C, mostStepC);
    return {
      highC,
      rangeC: highC - lowC,
      stepC,
      drier: derived(drier),
      wetter: derived(wetter),
      wetterShare,
    };
  });

  return {
    on(day, seasonPhase, luck) {
      const usual = usualAt(seasonPhase);
      const given = givenOn(day) ?? allYear;
      const dayC = given.dayC ?? (given.nightC === undefined ? usual.highC : given.nightC + usual.rangeC);
      return {
        dayC,
        nightC: given.nightC ?? dayC - usual.rangeC,
        stepC: pips.stepC ?? (given.dayC === undefined ? usual.stepC : STEP_C),
        profile: given.profile ?? (luck < usual.wetterShare ? usual.wetter : usual.drier),
      };
    },
    rainOddsAt(seasonPhase) {
      const { profile } = givenOn(dayAtPhase(calendar, climate.latitudeDeg, seasonPhase)) ?? allYear;
      if (profile) return oddsOf(profile);
      const { drier, wetter, wetterShare } = usualAt(seasonPhase);
      const weighted = (each: Profile, weight: number): RainOdds =>
        oddsOf(each).map(([rain, share]) => [rain, share * weight]);
      return [...weighted(drier, 1 - wetterShare), ...weighted(wetter, wetterShare)];
    },
  };
}
