/** The `natural` sea: waves raised by the local wind, over a swell from far away. Fitted to NOAA buoys. */
import { bell, mix } from '../core/hash.ts';
import { hypot, lerp, smoothstep, TAU } from '../core/maths.ts';
import { cos, exp } from '../core/portable.ts';
import { KMH_PER_MS } from '../core/units.ts';
import type { Openness, Site } from '../map/site.ts';
import { usualWindKmh } from '../weather/natural/wind.ts';

export interface Waves {
  readonly heightM: number;
  readonly periodS: number;
}

/** The buoys' mean wind. A climate's is measured ashore, so it is brought towards this. */
const SEA_WIND_KMH = 20.5;
const MOST_GAIN_KMH = 22;
/** How far the wind and the swell rise in midwinter and fall in midsummer, away from the equator. */
const WINTER = { wind: 0.3, swell: 0.36 };
/** The swell is drawn afresh this often, and crosses the world at this speed. */
const SWELL = { days: 2, kmPerDay: 1300, sigma: 0.4 };
/** The highest significant wave height that a buoy has measured is 19 m. */
const HIGHEST_M = 18;

/** 0 on a lake, a sixth in the Gulf of Mexico, three fifths off Oregon, and towards 1 in mid-ocean. */
export function roomOf({ exposure, fetch }: Openness): number {
  const hexes = exposure * Math.max(fetch, 1);
  return hexes / (hexes + 10);
}

/** The sea that a steady wind raises. Its height goes as the wind to the power 1.5, and levels off in a hurricane. */
export function windWaves(windKmh: number, room: number): Waves {
  const ms = windKmh / KMH_PER_MS;
  const freeM = (room > 0 ? 0.04 + 0.057 * Math.min(room, 0.65) : 0.015) * ms * Math.sqrt(ms);
  const heightM = freeM / hypot(1, freeM / HIGHEST_M);
  return { heightM, periodS: 2.2 + 3.7 * Math.sqrt(heightM) };
}

/** Energies add, so heights add as squares. The period is mostly that of the higher waves. */
export function crossed(one: Waves, other: Waves): Waves {
  const heightM = hypot(one.heightM, other.heightM);
  const share = heightM > 0 ? other.heightM / heightM : 0;
  return { heightM: Math.min(heightM, HIGHEST_M), periodS: lerp(one.periodS, other.periodS, share * share) };
}

/** A smooth bell-shaped series of variance 1. */
function surge(key: number, place: number): number {
  const knot = Math.floor(place);
  const share = smoothstep(0, 1, place - knot);
  return lerp(bell(mix(key, knot)), bell(mix(key, knot + 1)), share) / hypot(1 - share, share);
}

/** What a day's sea is made from, at one site. */
export interface SeaDay {
  readonly room: number;
  readonly winter: number;
  readonly yesterdayKmh: number;
  readonly todayKmh: number;
}

export function seaDay(site: Site, room: number, seasonPhase: number, winds: [number, number]): SeaDay {
  const winter = cos(TAU * seasonPhase) * smoothstep(3, 18, Math.abs(site.latitudeDeg));
  const usualKmh = Math.max(usualWindKmh(site, site.climate.normalsAt(seasonPhase)), 1);
  const gain = room > 0 ? (SEA_WIND_KMH * (1 + WINTER.wind * winter)) / usualKmh - 1 : 0;
  // A gale is a gale in any climate and season, so the gain fades in strong winds.
  const atSea = (kmh: number) =>
    kmh + Math.sign(gain) * Math.min(kmh * Math.abs(gain), MOST_GAIN_KMH) * smoothstep(90, 35, kmh);
  return { room, winter, yesterdayKmh: atSea(winds[0]), todayKmh: atSea(winds[1]) };
}

/** A sea builds in about half a day, and takes a whole one to die. */
export function naturalWaves(key: number, site: Site, time: number, day: SeaDay): Waves {
  const { room, winter, yesterdayKmh, todayKmh } = day;
  const caughtUp = Math.min((time - Math.floor(time)) * (todayKmh > yesterdayKmh ? 1.6 : 1), 1);
  const place = (time - (site.xKm + 0.4 * site.yKm) / SWELL.kmPerDay) / SWELL.days;
  const size = surge(key, place);
  const swell = {
    heightM: 2.6 * room * exp(SWELL.sigma * size + WINTER.swell * winter),
    // The longest waves of a swell outrun its highest.
    periodS: (3.5 + 14.5 * Math.min(room, 0.65)) * (1 + 0.22 * surge(key, place + 0.3) + 0.1 * winter),
  };
  return crossed(windWaves(lerp(yesterdayKmh, todayKmh, caughtUp), room), swell);
}
