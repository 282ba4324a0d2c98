/** Turns the air's dampness into millimetres, so that a climate's wet days, spells and totals all come out. */
import { WET_DAY_MM, type Climate, type Normals } from '../../climate/climate.ts';
import { memo, times } from '../../core/lists.ts';
import { clamp, lerp, mean } from '../../core/maths.ts';
import { exp, ln, pow } from '../../core/portable.ts';
import { correlationFor, exceededBy, meanPower, shareAbove } from './gaussian.ts';
import { Tabulated } from './tabulated.ts';

/** The least that rounds to 10 mm. */
const HEAVY_MM = 9.95;
const TRACE_MM = 0.45;

/** How unequal wet days are: a wet day has 1 mm and a Weibull draw, an exponential one raised to this power. */
export interface Skew {
  readonly power: number;
  readonly mean: number;
  readonly raised: Tabulated;
}

export interface RainLaw {
  /** Dampness above this gives a wet day; a little less gives a trace. */
  readonly wetAbove: number;
  readonly traceAbove: number;
  readonly leastRarity: number;
  readonly scaleMm: number;
  readonly skew: Skew;
  /** How far dampness must persist to give the climate's chance of a wet day after a wet day. */
  readonly lag1: number;
}

const skewOf = memo((power: number): Skew => ({
  power,
  mean: meanPower(power),
  raised: new Tabulated(0, 16, (draw) => pow(draw, power)),
}));

/** Turns a normal draw into an exponential one. */
const RARITY = new Tabulated(-4, 7, (damp) => -ln(shareAbove(damp)));

/** The middle of the range that stations' records give. */
const USUAL_POWER = 1.25;

/** A trace falls on up to four days for every ten wet ones, if the climate has the water to spare. */
function shareOut(
  { wetShare, precipitationMmPerDay }: Normals,
  skew: Skew,
): { traceShare: number; scaleMm: number } {
  const spareMm = Math.max(0, precipitationMmPerDay - wetShare * WET_DAY_MM);
  if (wetShare === 0) return { traceShare: Math.min(0.9, spareMm / TRACE_MM), scaleMm: 0 };
  const traceShare = Math.min(0.4 * wetShare * (1 - wetShare), (0.3 * spareMm) / TRACE_MM);
  return { traceShare, scaleMm: (spareMm - traceShare * TRACE_MM) / wetShare / skew.mean };
}

/** The skew that gives the climate's share of heavy days, leaning to the usual one where that decides little. */
export function skewFor(climate: Climate): Skew {
  const { heavyDayShare } = climate;
  if (heavyDayShare === undefined) return skewOf(USUAL_POWER);
  const year = times(12, (month) => climate.normalsAt(month / 12));
  const misfit = (skew: Skew): number => {
    const heavyShare = (normals: Normals): number =>
      normals.wetShare * exp(-pow((HEAVY_MM - WET_DAY_MM) / shareOut(normals, skew).scaleMm, 1 / skew.power));
    return Math.abs(mean(year.map(heavyShare)) - heavyDayShare) + 0.004 * Math.abs(skew.power - USUAL_POWER);
  };
  const tried = times(24, (index) => skewOf(0.75 + index / 20)).map((skew) => ({ skew, off: misfit(skew) }));
  return tried.reduce((best, next) => (next.off < best.off ? next : best)).skew;
}

export function rainLawFor(normals: Normals, skew: Skew): RainLaw {
  const { wetShare, wetAfterWet } = normals;
  const { traceShare, scaleMm } = shareOut(normals, skew);
  const wetAbove = exceededBy(wetShare);
  return {
    wetAbove,
    traceAbove: exceededBy(wetShare + traceShare),
    leastRarity: -ln(wetShare),
    scaleMm,
    skew,
    lag1: correlationFor(wetAbove, wetShare * (1 - wetAfterWet)),
  };
}

export function millimetres(law: RainLaw, damp: number): number {
  if (damp <= law.traceAbove) return 0;
  if (damp <= law.wetAbove) {
    const width = Math.min(law.wetAbove - law.traceAbove, 1.5);
    return lerp(0.1, 0.85, clamp((damp - law.traceAbove) / width, 0, 1));
  }
  return WET_DAY_MM + law.scaleMm * law.skew.raised.at(Math.max(0, RARITY.at(damp) - law.leastRarity));
}
