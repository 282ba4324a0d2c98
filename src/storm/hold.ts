/** House rules: the weather in each band. The post describes them in words, and these are our numbers for them. */
import { turnBetween } from '../core/compass.ts';
import { keyOf, mix, unit } from '../core/hash.ts';
import { lerp, mod, round1 } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import { bearingOf } from '../core/portable.ts';
import type { StormBand } from '../weather/weather.ts';
import { bandAtKm, windAtKm, type Sighting } from './storm.ts';

// prettier-ignore
const BANDS = {
  light:    { wetShare: 0.55, mmPerHour: 1.2, thunderShare: 0.04, cloudPct: 100, humidityPct: 88, coolerC: 1.5 },
  moderate: { wetShare: 1,    mmPerHour: 5,   thunderShare: 0.08, cloudPct: 100, humidityPct: 96, coolerC: 2.5 },
  heavy:    { wetShare: 1,    mmPerHour: 13,  thunderShare: 0.15, cloudPct: 100, humidityPct: 99, coolerC: 3 },
  eye:      { wetShare: 0,    mmPerHour: 0,   thunderShare: 0,    cloudPct: 5,   humidityPct: 80, coolerC: 0 },
};
export const MOST_CHILL_C = BANDS.heavy.coolerC;
const EYE_KMH = 1;

/** The wind spirals in towards the eye. */
const INFLOW_DEG = 20;
const SQUALL = keyOf('storm.squall');
/** Squalls circle the eye, so each ring of this width has its own from hour to hour. */
const RING_KM = 40;

/** Close to Atkinson and Holliday's relation between a typhoon's wind and its central pressure. */
const deepeningHpa = (windKmh: number): number => (windKmh * Math.sqrt(windKmh)) / 38;

/** A storm's hold on a place, through some whole hours of one day in which it stands still. */
export class Hold {
  readonly fromHour: number;
  readonly toHour: number;
  readonly sighting: Sighting;
  readonly band: StormBand;
  /** At its very edge a round storm's wind, rain and chill come on by degrees, as this rises from 0 to 1. */
  readonly grip: number;
  readonly chillC: number;
  readonly cloudPct: number;
  readonly fallHpa: number;
  private readonly row: (typeof BANDS)[StormBand];
  private readonly ringKey: number;

  constructor(sighting: Sighting, day: number, fromHour: number, toHour: number) {
    const { storm, state, km } = sighting;
    const depth = 1 - km / state.lightKm;
    this.fromHour = fromHour;
    this.toHour = toHour;
    this.sighting = sighting;
    this.band = bandAtKm(state, km) ?? 'light';
    this.row = BANDS[this.band];
    this.grip = storm.shape === 'round' ? Math.min(depth * 6, 1) : 1;
    this.chillC = this.row.coolerC * this.grip;
    this.cloudPct = this.row.cloudPct;
    this.fallHpa = deepeningHpa(state.windKmh) * depth * depth * (0.5 + depth / 2);
    this.ringKey = mix(mix(SQUALL, day), Math.floor(km / RING_KM));
  }

  humidityPct(ownPct: number): number {
    const { humidityPct } = this.row;
    return this.band === 'eye' ? humidityPct : Math.max(ownPct, lerp(ownPct, humidityPct, this.grip));
  }

  windKmh(ownKmh: number): number {
    const { state, km } = this.sighting;
    return this.band === 'eye' ? EYE_KMH : Math.max(windAtKm(state, km), ownKmh * (1 - this.grip));
  }

  windFromDeg(ownDeg: number, { xKm, yKm }: Point): number {
    const { storm, state } = this.sighting;
    const toEyeDeg = bearingOf(state.xKm - xKm, state.yKm - yKm);
    const fromDeg = toEyeDeg + (storm.clockwise ? 1 : -1) * (90 + INFLOW_DEG);
    return mod(ownDeg + this.grip * turnBetween(ownDeg, fromDeg), 360);
  }

  /** The storm's rain in an hour, which is never too little to measure; or 0 between squalls. */
  squallMm(hour: number): number {
    const luck = this.luckIn(hour);
    if (luck >= this.row.wetShare * this.grip) return 0;
    const mm = (this.row.mmPerHour * (1.4 - 0.8 * luck) * this.sighting.storm.rainPct) / 100;
    return mm < 0.1 ? 0.1 : round1(mm);
  }

  /** What is left of the day's own rain between squalls. */
  leftMm(ownMm: number): number {
    return round1(ownMm * (1 - this.grip));
  }

  thundersIn(hour: number): boolean {
    return this.luckIn(hour) < this.row.thunderShare * this.grip;
  }

  private luckIn(hour: number): number {
    return unit(mix(this.ringKey, hour));
  }
}
