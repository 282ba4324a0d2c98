/** What a climate asks of the air at one time of year. Every figure comes from its normals; none is set by hand. */
import { ByStep, phaseOf } from '../../climate/by-phase.ts';
import type { Climate, Normals } from '../../climate/climate.ts';
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { memoWeakly } from '../../core/lists.ts';
import { clamp, lerp, mod, smoothstep, TAU } from '../../core/maths.ts';
import type { Weights } from './field.ts';
import { exceededBy } from './gaussian.ts';
import { beltShiftDeg, mixFor, persistenceOf, PRESSURE_MIX, type Mix } from './layers.ts';
import { rainLawFor, skewFor, type RainLaw } from './rain-law.ts';

export interface Tuning {
  readonly normals: Normals;
  /** How much the usual high rises in a step of the year. */
  readonly warmingC: number;
  readonly rain: RainLaw;
  readonly passing: Weights;
  readonly spell: Weights;
  readonly lingering: Weights;
  readonly beltShiftDeg: number;
  /** The correlation of warmth with dampness: rain cools a hot season, and comes with mild air in a cold one. */
  readonly dampWarmth: number;
  /** In great heat a day can fall further below the usual than it can rise above. This moves no mean. */
  readonly heatSkew: number;
  /** How far the low lies below the least of three days' highs, on average. */
  readonly nightDropC: number;
  /** The share of that drop which a clear sky adds and a grey one takes away. In real records it is less in heat. */
  readonly nightSwing: number;
  /** The usual cloud, as a normal draw. */
  readonly cloudiness: number;
  /** The prevailing wind's unit vector, pointing to where it comes from. */
  readonly fromEast: number;
  readonly fromNorth: number;
}

/** One tuning serves this many steps of the year, as making them is most of a first day's work. A power of two. */
const STRIDE = 4;

/** How many steps of the year a step lies after that of its tuning, or before it. */
export const pastTuning = (step: number): number => ((step + STRIDE / 2) & (STRIDE - 1)) - STRIDE / 2;

function tuningsOf(climate: Climate): ByStep<Tuning> {
  const warmthMix = mixFor(climate.highLag1);
  const skew = skewFor(climate);
  // The least of three normal draws lies below their mean by the sum of their differences' deviations over 2√(2π).
  const apart = (days: number): number => Math.sqrt(2 * (1 - persistenceOf(warmthMix, days)));
  const leastOfThree = (2 * apart(1) + apart(2)) / (2 * Math.sqrt(TAU));
  const highAt = (seasonPhase: number) => climate.normalsAt(mod(seasonPhase, 1)).highC;
  return new ByStep((seasonPhase) => {
    const normals = climate.normalsAt(seasonPhase);
    const rain = rainLawFor(normals, skew);
    const dampMix = mixFor(rain.lag1);
    const weightsOf = (kind: keyof Mix) => ({
      warmth: warmthMix[kind],
      damp: dampMix[kind],
      pressure: PRESSURE_MIX[kind],
    });
    return {
      normals,
      warmingC:
        (highAt(seasonPhase + phaseOf(STRIDE)) - highAt(seasonPhase - phaseOf(STRIDE))) / (2 * STRIDE),
      rain,
      passing: weightsOf('passing'),
      spell: weightsOf('spell'),
      lingering: weightsOf('lingering'),
      beltShiftDeg: beltShiftDeg(seasonPhase),
      dampWarmth: lerp(0.2, -0.45, smoothstep(8, 28, normals.highC)),
      heatSkew: 0.1 * smoothstep(30, 42, normals.highC),
      nightDropC: Math.max(0, normals.highC - normals.lowC - leastOfThree * normals.highSdC),
      nightSwing: lerp(0.55, 0.15, smoothstep(8, 28, normals.highC)),
      cloudiness: -exceededBy(clamp(normals.cloudPct / 100, 0.001, 0.999)),
      fromEast: sinDeg(normals.windFromDeg),
      fromNorth: cosDeg(normals.windFromDeg),
    };
  });
}

/** Worked out on first use, and shared by every world that has the climate. */
export const tuningsFor = memoWeakly(tuningsOf);
