/** The air over one site at noon: the layers, mixed as its latitude, season and climate ask. */
import type { Calendar } from '../../calendar/calendar.ts';
import { stepOf, type ByStep } from '../../climate/by-phase.ts';
import { keyOf, mix } from '../../core/hash.ts';
import { hypot } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';
import type { SystemContext } from '../system.ts';
import { Field, type Probe, type Reading } from './field.ts';
import { EASTERLIES, LINGERING, mixFor, WESTERLIES, westerliness, type Belt } from './layers.ts';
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
/** After this many days in a row at one site, as many more are measured at once, which is quicker. A power of two. */
const RUN_DAYS = 16;
const REMEMBERED = 2 * RUN_DAYS;
/** The lingering layer changes so slowly that one reading serves this many days. A power of two. */
const LINGERING_DAYS = 4;

type Fields = Record<keyof Belt, Field>;

const fieldsOf = ({ passing, spell }: Belt, key: number): Fields => ({
  passing: new Field(passing, key),
  spell: new Field(spell, key),
});

// prettier-ignore
const blankAir = (site: Site, tuning: Tuning): Air => ({
  site, day: 0, tuning, westerly: 0, highC: 0, mm: 0,
  warmth: 0, damp: 0, dampInWarmth: 0, dampening: 0, pressure: 0, drifting: 0, northward: 0, haze: 0,
});

/** The records are reused, for speed: one holds only until another site or month is asked for. */
export class Atmosphere {
  private readonly calendar: Calendar;
  private readonly east: number;
  private readonly easterlies: Fields;
  private readonly westerlies: Fields;
  private readonly lingering: Field;
  private readonly recent = new Array<Air | undefined>(REMEMBERED).fill(undefined);
  private readonly probe: Probe = {
    xKm: 0,
    yKm: 0,
    time: 0,
    warmthWeight: 0,
    dampWeight: 0,
    pressureWeight: 0,
  };
  // prettier-ignore
  private readonly lingered: Reading = {
    warmth: 0, damp: 0, dampInWarmth: 0, dampening: 0, pressure: 0, drifting: 0, northward: 0, haze: 0,
  };
  private lingeredFrom = NaN;
  private here: { site: Site; tunings: ByStep<Tuning> } | undefined = undefined;

  constructor({ seed, calendar, mirrored }: SystemContext) {
    // The region is no part of the key, so weather crosses borders.
    const key = mix(seed, NATURAL);
    this.easterlies = fieldsOf(EASTERLIES, key);
    this.westerlies = fieldsOf(WESTERLIES, key);
    this.lingering = new Field(LINGERING, key);
    this.calendar = calendar;
    this.east = mirrored ? -1 : 1;
  }

  airAt(site: Site, day: number): Air {
    const known = this.recent[day & (REMEMBERED - 1)];
    return known?.day === day && known.site === site ? known : this.measureFrom(site, day);
  }

  private measureFrom(site: Site, day: number): Air {
    const earlier = this.recent[(day - RUN_DAYS) & (REMEMBERED - 1)];
    const inRun = earlier?.day === day - RUN_DAYS && earlier.site === site;
    const air = this.measure(site, day);
    if (inRun) for (let next = day + 1; next < day + RUN_DAYS; next++) this.measure(site, next);
    return air;
  }

  private moveTo(site: Site) {
    const last = this.here;
    this.probe.xKm = this.east * site.xKm;
    this.probe.yKm = site.yKm;
    this.lingeredFrom = NaN;
    return (this.here = {
      site,
      tunings: last?.site.climate === site.climate ? last.tunings : tuningsFor(site.climate),
    });
  }

  private measure(site: Site, day: number): Air {
    const { latitudeDeg } = site;
    const seasonPhase = this.calendar.seasonPhase(day + 0.5, latitudeDeg);
    const tuning = (this.here?.site === site ? this.here : this.moveTo(site)).tunings.at(stepOf(seasonPhase));
    const air = (this.recent[day & (REMEMBERED - 1)] ??= blankAir(site, tuning));
    air.site = site;
    air.day = day;
    air.tuning = tuning;
    air.westerly = westerliness(latitudeDeg, seasonPhase);
    this.start(air);
    this.addBelts(air);
    const { normals, dampWarmth, heatSkew } = tuning;
    air.warmth = dampWarmth * air.dampInWarmth + Math.sqrt(1 - dampWarmth * dampWarmth) * air.warmth;
    air.highC = normals.highC + normals.highSdC * (air.warmth - heatSkew * (air.warmth * air.warmth - 1));
    air.mm = millimetres(tuning.rain, air.damp);
    return air;
  }

  private addBelts(air: Air): void {
    const { probe } = this;
    const { westerly, day } = air;
    const { warmthMix, dampMix } = air.tuning;
    const scale = 1 / hypot(westerly, 1 - westerly);
    probe.time = day + 0.5;
    for (let side = 0; side < 2; side++) {
      const belt = side === 0 ? this.easterlies : this.westerlies;
      const share = scale * (side === 0 ? 1 - westerly : westerly);
      if (share === 0) continue;
      weigh(probe, share * warmthMix.passing, share * dampMix.passing, share * PRESSURE_MIX.passing);
      belt.passing.addTo(air, probe);
      weigh(probe, share * warmthMix.spell, share * dampMix.spell, share * PRESSURE_MIX.spell);
      belt.spell.addTo(air, probe);
    }
  }

  /** Starts the sum with the lingering layer, which does not drift. */
  private start(air: Air): void {
    const { probe, lingered } = this;
    const { warmthMix, dampMix } = air.tuning;
    const from = air.day - (air.day & (LINGERING_DAYS - 1));
    if (from !== this.lingeredFrom) {
      probe.time = this.lingeredFrom = from;
      lingered.warmth = lingered.damp = lingered.pressure = lingered.northward = lingered.haze = 0;
      weigh(probe, 1, 1, PRESSURE_MIX.lingering);
      this.lingering.addTo(lingered, probe);
    }
    air.warmth = warmthMix.lingering * lingered.warmth;
    air.damp = dampMix.lingering * lingered.damp;
    air.dampInWarmth = warmthMix.lingering * lingered.damp;
    air.pressure = lingered.pressure;
    air.northward = lingered.northward;
    air.haze = lingered.haze;
    air.dampening = air.drifting = 0;
  }
}

function weigh(probe: Probe, warmth: number, damp: number, pressure: number): void {
  probe.warmthWeight = warmth;
  probe.dampWeight = damp;
  probe.pressureWeight = pressure;
}
