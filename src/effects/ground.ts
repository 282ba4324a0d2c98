/** The state of the ground: a lazy fold over the days, from a restart late each summer. */
import type { Calendar } from '../calendar/calendar.ts';
import { at, memo } from '../core/lists.ts';
import { mod, round, smoothstep } from '../core/maths.ts';
import type { Site } from '../map/site.ts';
import type { Weather } from '../weather/weather.ts';
import { lateSummerStores, RESTART_PHASE, storesAfter, storesBetween, type Stores } from './ground-stores.ts';

export const MUDS = ['none', 'light', 'deep'] as const;
export type Mud = (typeof MUDS)[number];

/** The ground at the end of a day. */
export interface Ground {
  readonly snowCm: number;
  /** On ponds and lakes. About 10 cm bears a walker, and 25 a laden horse. */
  readonly iceCm: number;
  /** Ice underfoot, from freezing rain or a hard frost on wet ground. */
  readonly glaze: boolean;
  readonly mud: Mud;
  /** Rivers are over their banks. */
  readonly flood: boolean;
  /** Months have passed with far less rain than is usual here. A desert's ordinary dryness is not a drought. */
  readonly drought: boolean;
}

export const BARE_GROUND: Ground = {
  snowCm: 0,
  iceCm: 0,
  glaze: false,
  mud: 'none',
  flood: false,
  drought: false,
};

/** A new year's fold takes over from the last one's by degrees, so that nobody sees the restart. */
const HANDOVER_DAYS = 90;
/** The usual rain counts only as a mean over months, so it is looked up this many times a year. */
const USUAL_LOOKS = 24;
const OWN_DAYS = 8;

/** A site on land, and its finished days. */
export interface Plot {
  readonly site: Site;
  readonly calendar: Calendar;
  readonly weatherOf: (day: number) => Weather;
}

/** The stores at the end of any day, asked for in any order. */
export type StoresOn = (day: number) => Stores;

/** Gives the stores on a day, by folding the days after `start` onto `first`. It keeps them all. */
function foldFrom(start: number, first: Stores, { site, calendar, weatherOf }: Plot): StoresOn {
  const days = [first];
  return (day) => {
    for (let next = start + days.length; next <= day; next++) {
      const look = round(USUAL_LOOKS * calendar.seasonPhase(next + 0.5, site.latitudeDeg)) % USUAL_LOOKS;
      const normals = site.climate.normalsAt(look / USUAL_LOOKS);
      days.push(storesAfter(at(days, days.length - 1), weatherOf(next), normals.precipitationMmPerDay));
    }
    return at(days, Math.max(0, day - start));
  };
}

export function yearlyStores(plot: Plot): StoresOn {
  const { site, calendar } = plot;
  const { seasonYearDays } = calendar;
  const foldDays = seasonYearDays * Math.ceil(300 / seasonYearDays);
  const firstRestart = (RESTART_PHASE - calendar.seasonPhase(0, site.latitudeDeg)) * seasonYearDays;
  const restartOf = (fold: number): number => Math.ceil(firstRestart + fold * foldDays);
  const foldOf = memo((fold: number) => foldFrom(restartOf(fold), lateSummerStores(site), plot), 8);
  return (day) => {
    const fold = Math.floor((day - firstRestart) / foldDays);
    const share = smoothstep(0, HANDOVER_DAYS, day - restartOf(fold));
    const stores = foldOf(fold)(day);
    return share < 1 ? storesBetween(foldOf(fold - 1)(day), stores, share) : stores;
  };
}

/** Folds only the last week or two, which settle the mud. The season's snow, ice and drought start from `earlier`. */
export function recentStores(plot: Plot, earlier: StoresOn): StoresOn {
  const foldOf = memo((start: number) => foldFrom(start, earlier(start), plot), 8);
  return (day) => foldOf(day - mod(day, OWN_DAYS) - OWN_DAYS)(day);
}

export function groundOf(stores: Stores): Ground {
  const snowCm = round(stores.snowCm);
  const iceCm = round(stores.iceCm);
  const usualMm = stores.usualMmPerDay;
  const surfaceMm = snowCm >= 5 || stores.frostDegreeDays > 2 ? 0 : stores.surfaceMm;
  const runoffMm = stores.runoffMm;
  // Paths and rivers are both made to fit the usual rain, so it takes more to spoil a wet country's.
  const isMire = surfaceMm >= 26 && surfaceMm + runoffMm >= 28 + 4.5 * usualMm;
  return {
    snowCm,
    iceCm,
    glaze: stores.glazeMm >= 0.5,
    mud: isMire ? 'deep' : surfaceMm >= 7 + Math.min(18, 1.5 * usualMm) ? 'light' : 'none',
    flood: runoffMm > 40 + 9 * usualMm,
    drought: usualMm > 0.8 && stores.recentMmPerDay < 0.4 * usualMm && surfaceMm < 7 && snowCm + iceCm === 0,
  };
}
