/** The one model of a storm: a track of fixes in kilometres, whichever rules drew it and whatever the map's scale. */
import { at } from '../core/lists.ts';
import { clamp, hypot, lerp } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import type { StormBand } from '../weather/weather.ts';

/** `round` storms glide. The post's are hexagons that jump from fix to fix, on `pointy` or `flat` hexes. */
export const STORM_SHAPES = ['round', 'pointy', 'flat'] as const;
export type StormShape = (typeof STORM_SHAPES)[number];

/** Where a storm is and how strong, in whole numbers, so that the log keeps it exactly. */
export interface Fix {
  /** 24 times the time. */
  readonly hour: number;
  readonly xKm: number;
  readonly yKm: number;
  /** The strongest sustained wind. */
  readonly windKmh: number;
  /** The radius of the eye and the width of each band, at hurricane strength. */
  readonly eyeKm: number;
  readonly bandKm: number;
}

export interface Storm {
  readonly name: string;
  /** Whose kilometres its fixes count: the map's, or those of a place that has no map. */
  readonly basin: string;
  readonly shape: StormShape;
  readonly clockwise: boolean;
  /** How much of its bands' full rain it brings. */
  readonly rainPct: number;
  /** At least two. It forms at the first and is gone at the last. */
  readonly fixes: readonly Fix[];
}

/** A storm at one moment. Each radius is a band's outer edge; a band that it is too weak for has no width. */
export interface StormState {
  readonly xKm: number;
  readonly yKm: number;
  readonly windKmh: number;
  readonly eyeKm: number;
  readonly heavyKm: number;
  readonly moderateKm: number;
  readonly lightKm: number;
}

/** A storm as it stands from a site. */
export interface Sighting {
  readonly storm: Storm;
  readonly state: StormState;
  /** From the eye, as `kmFromEye` counts it. */
  readonly km: number;
}

/** House rule: the least wind of each band is that of force 5, 8 and 10. A storm has all its parts at force 12. */
export const LEAST_KMH = { light: 31, moderate: 63, heavy: 89, eye: 103, whole: 122 } as const;

/** Times are sums of fractions, so one that is meant to be on the hour may fall just short of it. */
const ON_THE_HOUR = 1e-4;
const ROOT_3 = Math.sqrt(3);

export const formsAt = ({ fixes }: Storm): number => at(fixes, 0).hour / 24;

export const endsAt = ({ fixes }: Storm): number => at(fixes, fixes.length - 1).hour / 24;

/** The outer edge of the light band. */
export const radiusOf = ({ eyeKm, bandKm }: Fix): number => eyeKm + 3 * bandKm;

/** The same for a storm and for the part of it that is in the log. */
export const identityOf = (storm: Storm): string => `${storm.basin} ${formsAt(storm)} ${storm.name}`;

/** The index of the fix that a storm last passed, or −1 before it forms and after it ends. */
export function legAt({ fixes }: Pick<Storm, 'fixes'>, time: number): number {
  const hour = time * 24 + ON_THE_HOUR;
  let leg = -1;
  for (const fix of fixes) {
    if (fix.hour > hour) return leg;
    leg++;
  }
  return -1;
}

/** The first and last days on which it may touch a point. The first is the later if it never does. */
export function daysNear({ fixes }: Storm, point: Point): { first: number; last: number } {
  let fromHour = Infinity;
  let toHour = -Infinity;
  let from: Fix | undefined;
  for (const to of fixes) {
    if (from !== undefined) {
      const radiusKm = Math.max(radiusOf(from), radiusOf(to));
      const eastKm = Math.abs(2 * point.xKm - from.xKm - to.xKm) - Math.abs(to.xKm - from.xKm);
      const northKm = Math.abs(2 * point.yKm - from.yKm - to.yKm) - Math.abs(to.yKm - from.yKm);
      if (eastKm <= 2 * radiusKm && northKm <= 2 * radiusKm) {
        fromHour = Math.min(fromHour, from.hour);
        toHour = to.hour;
      }
    }
    from = to;
  }
  return { first: Math.floor(fromHour / 24), last: Math.ceil(toHour / 24) - 1 };
}

/** How far a wind has grown from one strength to another. */
const grown = (windKmh: number, fromKmh: number, toKmh: number): number =>
  clamp((windKmh - fromKmh) / (toKmh - fromKmh), 0, 1);

/** Undefined before it forms and after it ends. */
export function stormAt(storm: Pick<Storm, 'shape' | 'fixes'>, time: number): StormState | undefined {
  const leg = legAt(storm, time);
  if (leg < 0) return undefined;
  const from = storm.fixes[leg];
  const to = storm.fixes[leg + 1];
  if (!from || !to) return undefined;
  const share = storm.shape === 'round' ? (time * 24 - from.hour) / (to.hour - from.hour) : 0;
  const windKmh = lerp(from.windKmh, to.windKmh, share);
  const fullEyeKm = lerp(from.eyeKm, to.eyeKm, share);
  const bandKm = lerp(from.bandKm, to.bandKm, share);
  const eyeKm = fullEyeKm * grown(windKmh, LEAST_KMH.eye, LEAST_KMH.whole);
  const heavyKm = eyeKm + bandKm * grown(windKmh, LEAST_KMH.heavy, LEAST_KMH.whole);
  return {
    xKm: lerp(from.xKm, to.xKm, share),
    yKm: lerp(from.yKm, to.yKm, share),
    windKmh,
    eyeKm,
    heavyKm,
    moderateKm: heavyKm + bandKm * grown(windKmh, LEAST_KMH.moderate, LEAST_KMH.heavy),
    lightKm: fullEyeKm + 3 * bandKm,
  };
}

/** The distance that decides the band. For the post's storms it is counted along hexes, so bands are hexagons. */
export function kmFromEye(shape: StormShape, eye: Point, point: Point): number {
  const east = Math.abs(point.xKm - eye.xKm);
  const north = Math.abs(point.yKm - eye.yKm);
  if (shape === 'round') return hypot(east, north);
  const along = shape === 'pointy' ? east : north;
  const across = (shape === 'pointy' ? north : east) / ROOT_3;
  return Math.max(along + across, 2 * across);
}

export function bandAtKm(state: StormState, km: number): StormBand | undefined {
  if (km >= state.lightKm) return undefined;
  if (km >= state.moderateKm) return 'light';
  if (km >= state.heavyKm) return 'moderate';
  return km >= state.eyeKm ? 'heavy' : 'eye';
}

export function bandAt(storm: Storm, point: Point, time: number): StormBand | undefined {
  const state = stormAt(storm, time);
  return state && bandAtKm(state, kmFromEye(storm.shape, state, point));
}

/** The wind at a distance from the centre. Within the eye this is the wind of its wall, which the sea there feels. */
export function windAtKm({ windKmh, eyeKm, heavyKm, moderateKm, lightKm }: StormState, km: number): number {
  if (km < eyeKm) return windKmh;
  const { light, moderate, heavy } = LEAST_KMH;
  if (km < heavyKm) return bandWind(windKmh, heavy, windKmh, (km - eyeKm) / (heavyKm - eyeKm));
  if (km < moderateKm) return bandWind(heavy - 1, moderate, windKmh, (km - heavyKm) / (moderateKm - heavyKm));
  return bandWind(moderate - 1, light, windKmh, (km - moderateKm) / (lightKm - moderateKm));
}

/** The wind a share of the way out across a band. */
const bandWind = (innerKmh: number, outerKmh: number, mostKmh: number, share: number): number =>
  lerp(Math.min(innerKmh, mostKmh), Math.min(outerKmh, mostKmh), share);
