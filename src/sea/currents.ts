/** Surface currents, by 4.8.8 of the threshold post. */
import type { Climate } from '../climate/climate.ts';
import { turnBetween } from '../core/compass.ts';
import { bearingOf, cosDeg, sinDeg } from '../core/portable.ts';
import { defineThrow, type Dice } from '../core/dice.ts';
import { at, memoWeakly, times } from '../core/lists.ts';
import { hypot, mean, mod } from '../core/maths.ts';
import { KM_PER_NMI } from '../core/units.ts';
import type { HexMap } from '../map/hex-map.ts';
import type { Site } from '../map/site.ts';
import type { CurrentKind } from './spec.ts';

// prettier-ignore
const SHARE_OF_MAIN: Readonly<Record<CurrentKind, number>> = {
  'main':           1,
  'side':           1 / 4,
  'reverse':        1 / 10,
  'reverse-side':   1 / 25,
  'driven-reverse': 1 / 4,
  'still':          0,
};
export const DEEP_SHARE = 1 / 10;

/** 2 m/s, as in the Gulf Stream. */
export const FAST_KMH = 7.2;

/** House rules: the main current's share of the prevailing wind, and its gain where a coast turns it. */
const WIND_SHARE = 0.13;
const COAST_GAIN = 2;
const STILL_BELOW_KMH = 0.4;
/** Land turns a current from at least this far away. */
const LEAST_LOOK_KM = 50;

const STANDARD_DICE = [2, 3, 4, 6, 8, 10, 12, 20].map((sides) =>
  defineThrow('current.slack', 'knots off the current', 1, sides),
);

export interface Flow {
  readonly eastKmh: number;
  readonly northKmh: number;
}

export interface Current extends Flow {
  readonly kind: CurrentKind;
  readonly towardsDeg: number;
  readonly speedKmh: number;
}

export function currentOf(kind: CurrentKind, mainKmh: number, towardsDeg: number): Current {
  const speedKmh = mainKmh * SHARE_OF_MAIN[kind];
  const [eastKmh, northKmh] = [speedKmh * sinDeg(towardsDeg), speedKmh * cosDeg(towardsDeg)];
  return { kind, towardsDeg: mod(towardsDeg, 360), speedKmh, eastKmh, northKmh };
}

/** The share of a current's strength that is left when the next smallest die is taken from its knots. */
export function rollSlackening(dice: Dice, kmh: number, nth: number): number {
  const knots = kmh / KM_PER_NMI;
  const die = knots > 2 ? STANDARD_DICE.findLast(({ sides }) => sides < knots - 1e-9) : undefined;
  return die ? 1 - dice.roll(die, nth) / knots : 1;
}

/** Currents change this many times a year. The entry after the last is for the year as a whole. */
export const CURRENT_SEASONS = 12;

/** The way that the prevailing wind moves the air, in each season and over the year. */
const driftsIn = memoWeakly((climate: Climate): Flow[] => {
  const seasons = times(CURRENT_SEASONS, (season) => {
    const { windKmh, windFromDeg } = climate.normalsAt((season + 0.5) / CURRENT_SEASONS);
    return { eastKmh: -windKmh * sinDeg(windFromDeg), northKmh: -windKmh * cosDeg(windFromDeg) };
  });
  const meanOf = (part: keyof Flow) => mean(seasons.map((drift) => drift[part]));
  return [...seasons, { eastKmh: meanOf('eastKmh'), northKmh: meanOf('northKmh') }];
});

/** The post's steps, for open water on a map: with the wind, turned poleward at land, and eddies beside and behind it. */
function pastLand(site: Site, map: HexMap, mainKmh: number, downwindDeg: number): Current {
  const lookKm = Math.max(map.hexKm, LEAST_LOOK_KM);
  const isLand = (turnDeg: number, looks = 1) =>
    !map.isWaterAt(
      site.xKm + looks * lookKm * sinDeg(downwindDeg + turnDeg),
      site.yKm + looks * lookKm * cosDeg(downwindDeg + turnDeg),
    );
  if (isLand(0) || isLand(0, 2)) {
    const poleward = turnBetween(downwindDeg, site.latitudeDeg < 0 ? 180 : 0) < 0 ? -1 : 1;
    const turns = [45, 100, -45, -100].map((deg) => poleward * deg);
    const turnDeg = turns.find((deg) => !isLand(deg) && !isLand(deg, 2));
    return turnDeg === undefined
      ? currentOf('still', 0, downwindDeg)
      : currentOf('main', Math.min(mainKmh * COAST_GAIN, FAST_KMH), downwindDeg + turnDeg);
  }
  const shoreDeg = [90, -90].find((deg) => isLand(deg));
  if (isLand(180))
    return shoreDeg === undefined
      ? currentOf('driven-reverse', mainKmh, downwindDeg + 180)
      : currentOf('reverse-side', mainKmh, downwindDeg + 1.5 * shoreDeg);
  if (isLand(180, 2)) return currentOf('reverse', mainKmh, downwindDeg + 180);
  return shoreDeg === undefined
    ? currentOf('main', mainKmh, downwindDeg)
    : currentOf('side', mainKmh, downwindDeg + shoreDeg / 4);
}

/** The current that wind and coasts give a site. */
export function derivedCurrent(
  site: Site,
  season: number,
  map: HexMap | undefined,
  mirrored: boolean,
): Current {
  const { eastKmh, northKmh } = at(driftsIn(site.region.climate), season);
  const mainKmh = Math.min(hypot(eastKmh, northKmh) * WIND_SHARE, FAST_KMH);
  const downwindDeg = bearingOf(mirrored ? -eastKmh : eastKmh, northKmh);
  if (mainKmh < STILL_BELOW_KMH || !hasSea(site, map)) return currentOf('still', 0, downwindDeg);
  if (site.atSea)
    return map && site.hex !== undefined
      ? pastLand(site, map, mainKmh, downwindDeg)
      : currentOf('main', mainKmh, downwindDeg);
  // Off a beach there is a side current along the shore.
  const { onshoreDeg = downwindDeg - 90 } = site;
  return currentOf('side', mainKmh, onshoreDeg + (turnBetween(onshoreDeg, downwindDeg) < 0 ? -90 : 90));
}

/** Afloat on a map, the terrain tells a sea from a lake, which spares a route the survey of every hex's openness. */
function hasSea(site: Site, map: HexMap | undefined): boolean {
  if (map && site.hex !== undefined && map.isWater(site.hex)) return map.terrainOf(site.hex).sea;
  return (site.openness?.exposure ?? 0) > 0;
}
