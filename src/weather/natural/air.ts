/** The air over one site at noon: the layers, mixed as its latitude, season and climate ask. */
import { keyOf, mix } from '../../core/hash.ts';
import { hypot } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';
import type { SystemContext } from '../system.ts';
import { blankReading, read, type Reading } from './field.ts';
import { EASTERLIES, LINGERING, mixFor, WESTERLIES, westerliness } from './layers.ts';
import { millimetres } from './rain-law.ts';
import { tuningsFor, type Tuning } from './tuning.ts';

/** Pressure, wind and haze persist alike everywhere. */
export const PRESSURE_MIX = mixFor(0.55);

/** Apart from the high and the millimetres, each value is in standard deviations from the usual. */
export interface Air extends Reading {
  site: Site;
  day: number;
  tuning: Tuning;
  /** 1 in the westerlies, 0 in the trades and round the poles. */
  westerly: number;

  highC: number;
  mm: number;
}

const NATURAL = keyOf('natural');
/** A power of two, and enough for the five days that a day's hours draw on. */
const REMEMBERED = 8;
/** The lingering layer changes so slowly that one reading serves this many days. A power of two. */
const LINGERING_DAYS = 4;

/** The records are reused, for speed: one holds only until another site or week is asked for. */
export function createAir({ seed, calendar, mirrored }: SystemContext): (site: Site, day: number) => Air {
  // The region is no part of the key, so weather crosses borders.
  const key = mix(seed, NATURAL);
  const point = { xKm: 0, yKm: 0, time: 0 };
  const moving = blankReading();
  const lingering = blankReading();
  let lingeringFrom = NaN;
  let here: { site: Site; tuningAt: (seasonPhase: number) => Tuning } | undefined;
  const recent = new Array<Air | undefined>(REMEMBERED).fill(undefined);

  function add(air: Air, reading: Reading, warmth: number, damp: number, pressure: number): void {
    const { dampWarmth } = air.tuning;
    air.warmth +=
      warmth * (dampWarmth * reading.damp + Math.sqrt(1 - dampWarmth * dampWarmth) * reading.warmth);
    air.damp += damp * reading.damp;
    air.dampening += damp * reading.dampening;
    air.pressure += pressure * reading.pressure;
    air.drifting += pressure * reading.drifting;
    air.northward += pressure * reading.northward;
    air.haze += pressure * reading.haze;
  }

  function mixLayers(air: Air): void {
    const { site, westerly, tuning } = air;
    const { warmthMix: warmth, dampMix: damp, normals } = tuning;
    point.xKm = mirrored ? -site.xKm : site.xKm;
    point.yKm = site.yKm;
    point.time = air.day + 0.5;
    air.warmth = air.damp = air.dampening = air.pressure = air.drifting = air.northward = air.haze = 0;
    const scale = 1 / hypot(westerly, 1 - westerly);
    for (let side = 0; side < 2; side++) {
      const belt = side ? WESTERLIES : EASTERLIES;
      const share = scale * (side ? westerly : 1 - westerly);
      if (share === 0) continue;
      read(belt.passing, key, point, moving);
      add(air, moving, share * warmth.passing, share * damp.passing, share * PRESSURE_MIX.passing);
      read(belt.spell, key, point, moving);
      add(air, moving, share * warmth.spell, share * damp.spell, share * PRESSURE_MIX.spell);
    }
    const from = air.day - (air.day & (LINGERING_DAYS - 1));
    if (from !== lingeringFrom) {
      point.time = lingeringFrom = from;
      read(LINGERING, key, point, lingering);
    }
    add(air, lingering, warmth.lingering, damp.lingering, PRESSURE_MIX.lingering);
    air.highC =
      normals.highC + normals.highSdC * (air.warmth - tuning.heatSkew * (air.warmth * air.warmth - 1));
    air.mm = millimetres(tuning.rain, air.damp);
  }

  function measure(site: Site, day: number, slot: number): Air {
    const seasonPhase = calendar.seasonPhase(day + 0.5, site.latitudeDeg);
    if (here?.site !== site) {
      here = { site, tuningAt: tuningsFor(site.climate) };
      lingeringFrom = NaN;
    }
    const tuning = here.tuningAt(seasonPhase);
    // prettier-ignore
    const air = (recent[slot] ??= {
      site, day, tuning, westerly: 0,
      warmth: 0, damp: 0, dampening: 0, pressure: 0, drifting: 0, northward: 0, haze: 0, highC: 0, mm: 0,
    });
    air.site = site;
    air.day = day;
    air.tuning = tuning;
    air.westerly = westerliness(site.latitudeDeg, seasonPhase);
    mixLayers(air);
    return air;
  }

  return (site, day) => {
    const slot = day & (REMEMBERED - 1);
    const known = recent[slot];
    return known?.day === day && known.site === site ? known : measure(site, day, slot);
  };
}
