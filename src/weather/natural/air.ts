/** The air over one site at noon: the layers, mixed as its latitude, season and climate ask. */
import type { Site } from '../../map/site.ts';
import { keyOf, mix } from '../../core/hash.ts';
import type { SystemContext } from '../system.ts';
import { read, Reading, type Layer } from './field.ts';
import { EASTERLIES, LINGERING, mixFor, WESTERLIES, westerliness, type Mix } from './layers.ts';
import { millimetres } from './rain-law.ts';
import { tuningsFor, type Tuning } from './tuning.ts';

/** Pressure, wind and haze persist alike everywhere. */
export const PRESSURE_MIX = mixFor(0.55);

/** Apart from the high and the millimetres, each value is in standard deviations from the usual. */
export interface Air extends Reading {
  readonly site: Site;
  readonly day: number;
  readonly tuning: Tuning;
  /** 1 in the westerlies, 0 in the trades and round the poles. */
  readonly westerly: number;
  /** The pressure, with its sign turned in layers that drift west: if this rises, pressure is higher to the west. */
  readonly drifting: number;
  readonly highC: number;
  readonly mm: number;
}

type Mixing = { -readonly [Key in keyof Air]: Air[Key] };

const NATURAL = keyOf('natural');
/** A power of two, and enough for the five days that a day's hours draw on. */
const REMEMBERED = 8;

export function createAir({ seed, calendar, mirrored }: SystemContext): (site: Site, day: number) => Air {
  // The region is no part of the key, so weather crosses borders.
  const key = mix(seed, NATURAL);
  const eastward = mirrored ? -1 : 1;
  const reading = new Reading();
  const recent = new Array<Air | undefined>(REMEMBERED).fill(undefined);

  function add(air: Mixing, layer: Layer, warmth: number, damp: number, pressure: number): void {
    const { site, tuning } = air;
    read(layer, key, eastward * site.xKm, site.yKm, air.day + 0.5, reading);
    const cooling = tuning.dampWarmth;
    air.warmth += warmth * (cooling * reading.damp + Math.sqrt(1 - cooling * cooling) * reading.warmth);
    air.damp += damp * reading.damp;
    air.dampening += damp * reading.dampening;
    air.pressure += pressure * reading.pressure;
    air.drifting += pressure * reading.pressure * Math.sign(layer.kmPerDay);
    air.northward += pressure * reading.northward;
    air.haze += pressure * reading.haze;
  }

  function airAt(site: Site, day: number): Air {
    const seasonPhase = calendar.seasonPhase(day + 0.5, site.latitudeDeg);
    const tuning = tuningsFor(site.climate)(seasonPhase);
    const westerly = westerliness(site.latitudeDeg, seasonPhase);
    // prettier-ignore
    const air = {
      site, day, tuning, westerly,
      warmth: 0, damp: 0, dampening: 0, pressure: 0, drifting: 0, northward: 0, haze: 0, highC: 0, mm: 0,
    };
    const { warmthMix: warmth, dampMix: damp } = tuning;
    const pressure: Mix = PRESSURE_MIX;
    const scale = 1 / Math.sqrt(westerly * westerly + (1 - westerly) * (1 - westerly));
    for (let side = 0; side < 2; side++) {
      const belt = side ? WESTERLIES : EASTERLIES;
      const share = scale * (side ? westerly : 1 - westerly);
      if (share === 0) continue;
      add(air, belt.passing, share * warmth.passing, share * damp.passing, share * pressure.passing);
      add(air, belt.spell, share * warmth.spell, share * damp.spell, share * pressure.spell);
    }
    add(air, LINGERING, warmth.lingering, damp.lingering, pressure.lingering);
    air.highC = tuning.normals.highC + tuning.normals.highSdC * air.warmth;
    air.mm = millimetres(tuning.rain, air.damp);
    return air;
  }

  return (site, day) => {
    const slot = day & (REMEMBERED - 1);
    const known = recent[slot];
    return known?.day === day && known.site === site ? known : (recent[slot] = airAt(site, day));
  };
}
