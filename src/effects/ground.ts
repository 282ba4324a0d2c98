/** The state of the ground: a lazy fold over the days, from a restart late each summer. */
import type { Calendar } from '../calendar/calendar.ts';
import { at, memo } from '../core/lists.ts';
import { lerp, round, smoothstep } from '../core/maths.ts';
import type { Site } from '../map/site.ts';
import type { Weather } from '../weather/weather.ts';
import { lateSummerStores, RESTART_PHASE, storesAfter, type Stores } from './ground-stores.ts';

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

/** `weatherOf` gives the finished days at the site. Any day may be asked for, in any order. */
export function createGround(
  site: Site,
  calendar: Calendar,
  weatherOf: (day: number) => Weather,
): (day: number) => Ground {
  if (site.atSea) return () => BARE_GROUND;
  const { seasonYearDays } = calendar;
  const foldDays = seasonYearDays * Math.ceil(300 / seasonYearDays);
  const firstRestart = (RESTART_PHASE - calendar.seasonPhase(0, site.latitudeDeg)) * seasonYearDays;
  const restartOf = (fold: number): number => Math.ceil(firstRestart + fold * foldDays);
  const foldOf = memo<number, Stores[]>(() => [lateSummerStores(site)], 8);

  function storesOn(day: number, fold: number): Stores {
    const days = foldOf(fold);
    const restart = restartOf(fold);
    for (let next = restart + days.length; next <= day; next++) {
      const look = round(USUAL_LOOKS * calendar.seasonPhase(next + 0.5, site.latitudeDeg)) % USUAL_LOOKS;
      const normals = site.climate.normalsAt(look / USUAL_LOOKS);
      days.push(storesAfter(at(days, days.length - 1), weatherOf(next), normals.precipitationMmPerDay));
    }
    return at(days, Math.max(0, day - restart));
  }

  return (day) => {
    const fold = Math.floor((day - firstRestart) / foldDays);
    const share = smoothstep(0, HANDOVER_DAYS, day - restartOf(fold));
    const stores = storesOn(day, fold);
    return groundOf(share < 1 ? storesOn(day, fold - 1) : stores, stores, share);
  };
}

function groundOf(older: Stores, newer: Stores, share: number): Ground {
  const blend = (store: keyof Stores): number => lerp(older[store], newer[store], share);
  const snowCm = round(blend('snowCm'));
  const iceCm = round(blend('iceCm'));
  const usualMm = blend('usualMmPerDay');
  const surfaceMm = snowCm >= 5 || blend('frostDegreeDays') > 2 ? 0 : blend('surfaceMm');
  const runoffMm = blend('runoffMm');
  // Paths and rivers are both made to fit the usual rain, so it takes more to spoil a wet country's.
  const isMire = surfaceMm >= 26 && surfaceMm + runoffMm >= 28 + 4.5 * usualMm;
  return {
    snowCm,
    iceCm,
    glaze: blend('glazeMm') >= 0.5,
    mud: isMire ? 'deep' : surfaceMm >= 7 + Math.min(18, 1.5 * usualMm) ? 'light' : 'none',
    flood: runoffMm > 40 + 9 * usualMm,
    drought:
      usualMm > 0.8 && blend('recentMmPerDay') < 0.4 * usualMm && surfaceMm < 7 && snowCm + iceCm === 0,
  };
}
