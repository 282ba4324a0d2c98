/** The air over one site at noon: the layers, mixed as its latitude, season and climate ask. */
import { STEPS, YearSteps, type ByStep } from '../../climate/by-phase.ts';
import type { Climate } from '../../climate/climate.ts';
import { keyOf, mix } from '../../core/hash.ts';
import { hypot } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';
import type { SystemContext } from '../system.ts';
import { addLayer, prepareLattice, type Probe, type Reading, type Weights } from './field.ts';
import { EASTERLIES, LINGERING, PRESSURE_MIX, WESTERLIES, westerliness } from './layers.ts';
import { millimetres } from './rain-law.ts';
import { pastTuning, tuningsFor, type Tuning } from './tuning.ts';

/** Apart from the highs and the millimetres, each value is in standard deviations from the usual. */
export interface Air extends Reading {
  site: Site;
  day: number;
  tuning: Tuning;
  /** 1 in the westerlies, 0 in the trades and round the poles. */
  westerly: number;
  usualHighC: number;
  highC: number;
  mm: number;
}

const NATURAL = keyOf('natural');
/** After this many days in a row at one site, as many more are measured at once, which is quicker. A power of two. */
const RUN_DAYS = 16;
const REMEMBERED = 2 * RUN_DAYS;
/** The lingering layer changes so slowly that one reading serves this many days. A power of two. */
const LINGERING_DAYS = 4;

// prettier-ignore
const blankAir = (site: Site, tuning: Tuning): Air => ({
  site, day: 0, tuning, westerly: 0, usualHighC: 0, highC: 0, mm: 0,
  warmth: 0, damp: 0, dampInWarmth: 0, dampening: 0, pressure: 0, drifting: 0, northward: 0, haze: 0,
});

const WHOLE: Weights = { warmth: 1, damp: 1, pressure: PRESSURE_MIX.lingering };

/** The records are reused, for speed: one holds only until another site or month is asked for. */
export class Atmosphere {
  private readonly north: YearSteps;
  private readonly south: YearSteps;
  private readonly east: number;
  private readonly recent = new Array<Air | undefined>(REMEMBERED).fill(undefined);
  private readonly probe: Probe;
  private lingered: Air | undefined = undefined;
  private here: { climate: Climate; tunings: ByStep<Tuning> } | undefined = undefined;

  constructor({ seed, calendar, mirrored }: SystemContext) {
    prepareLattice();
    // The region is no part of the key, so weather crosses borders.
    this.probe = { key: mix(seed, NATURAL), xKm: 0, yKm: 0, time: 0, share: 0 };
    this.north = new YearSteps(calendar, 1);
    this.south = new YearSteps(calendar, -1);
    this.east = mirrored ? -1 : 1;
  }

  airAt(site: Site, day: number): Air {
    const known = this.recent[day & (REMEMBERED - 1)];
    return known?.day === day && known.site === site ? known : this.measureFrom(site, day);
  }

  private measureFrom(site: Site, day: number): Air {
    const { recent, probe } = this;
    const { climate, latitudeDeg } = site;
    const earlier = recent[(day - RUN_DAYS) & (REMEMBERED - 1)];
    const inRun = earlier?.day === day - RUN_DAYS && earlier.site === site;
    if (this.here?.climate !== climate) this.here = { climate, tunings: tuningsFor(climate) };
    const { tunings } = this.here;
    const steps = latitudeDeg < 0 ? this.south : this.north;
    probe.xKm = this.east * site.xKm;
    probe.yKm = site.yKm;
    for (let next = inRun ? day + RUN_DAYS - 1 : day; ; next--) {
      const step = steps.on(next);
      const past = pastTuning(step);
      const tuning = tunings.at((step - past) % STEPS);
      const air = (recent[next & (REMEMBERED - 1)] ??= blankAir(site, tuning));
      air.site = site;
      air.day = next;
      air.tuning = tuning;
      air.usualHighC = tuning.normals.highC + past * tuning.warmingC;
      air.westerly = westerliness(Math.abs(latitudeDeg) - tuning.beltShiftDeg);
      this.start(air);
      this.addBelts(air);
      settle(air);
      if (next === day) return air;
    }
  }

  /** Starts the sum with the lingering layer, which does not drift. */
  private start(air: Air): void {
    const { site, day, tuning } = air;
    const from = day - (day & (LINGERING_DAYS - 1));
    let { lingered } = this;
    if (lingered?.day !== from || lingered.site !== site) lingered = this.linger(air, from);
    air.warmth = tuning.lingering.warmth * lingered.warmth;
    air.damp = tuning.lingering.damp * lingered.damp;
    air.dampInWarmth = tuning.lingering.warmth * lingered.damp;
    air.pressure = lingered.pressure;
    air.northward = lingered.northward;
    air.haze = lingered.haze;
    air.dampening = air.drifting = 0;
  }

  private linger({ site, tuning }: Air, day: number): Air {
    const { probe } = this;
    const lingered = (this.lingered ??= blankAir(site, tuning));
    lingered.site = site;
    probe.time = lingered.day = day;
    probe.share = 1;
    lingered.warmth = lingered.damp = lingered.pressure = lingered.northward = lingered.haze = 0;
    addLayer(lingered, LINGERING, WHOLE, probe);
    return lingered;
  }

  private addBelts(air: Air): void {
    const { probe } = this;
    const { westerly, tuning } = air;
    const scale = 1 / hypot(westerly, 1 - westerly);
    probe.time = air.day + 0.5;
    if (westerly < 1) {
      probe.share = scale * (1 - westerly);
      addLayer(air, EASTERLIES.passing, tuning.passing, probe);
      addLayer(air, EASTERLIES.spell, tuning.spell, probe);
    }
    if (westerly > 0) {
      probe.share = scale * westerly;
      addLayer(air, WESTERLIES.passing, tuning.passing, probe);
      addLayer(air, WESTERLIES.spell, tuning.spell, probe);
    }
  }
}

/** Turns the summed layers into the climate's degrees and millimetres. */
function settle(air: Air): void {
  const { normals, rain, dampWarmth, heatSkew } = air.tuning;
  air.warmth = dampWarmth * air.dampInWarmth + Math.sqrt(1 - dampWarmth * dampWarmth) * air.warmth;
  air.highC = air.usualHighC + normals.highSdC * (air.warmth - heatSkew * (air.warmth * air.warmth - 1));
  air.mm = millimetres(rain, air.damp);
}
