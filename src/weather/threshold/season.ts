/** The baselines for a time of year (4.8.7.4 to 4.8.7.6): as the GM wrote them, or else from the climate. */
import type { Climate } from '../../climate/climate.ts';
import { resolveCurve, type Curve, type CurveSpec } from '../../climate/curve.ts';
import type { ThresholdSettings } from '../../climate/dice/threshold.ts';
import { within } from '../../core/errors.ts';
import { memo } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';
import type { Bases } from './accumulator.ts';
import { rhythmOf } from './derive.ts';
import { rainfallOf, type Rainfall } from './rainfall.ts';

export interface Season extends Bases {
  readonly highC: number;
  readonly humidityPct: number;
  /** The usual cloud on a day without rain. */
  readonly fairCloudPct: number;
  readonly humid: boolean;
  /** In a tropical wet season. */
  readonly wetSeason: boolean;
  /** The GM wrote the long threshold, so no house rule bends the dice towards the climate. */
  readonly asWritten: boolean;
  readonly rainingShare: number;
  readonly rainfall: Rainfall;
}

/** Thresholds are derived for about each week of the year. */
const DERIVED_STEPS = 48;
/** Köppen's line between a tropical climate's wet and dry months: 60 mm. */
const WET_SEASON_MM_PER_DAY = 2;
const WET_CLOUD_PCT = 88;

function thresholdCurve(key: string, spec: CurveSpec | undefined, latitudeDeg: number): Curve | undefined {
  return spec === undefined ? undefined : within([key], () => resolveCurve(spec, { latitudeDeg, least: 0 }));
}

export function createSeasons(climate: Climate, settings: ThresholdSettings = {}): (phase: number) => Season {
  const longAt = thresholdCurve('long', settings.long, climate.latitudeDeg);
  const shortAt = thresholdCurve('short', settings.short, climate.latitudeDeg);
  const asWritten = longAt !== undefined;
  const inTropics = climate.koppen.startsWith('A');
  const humid = settings.humid ?? inTropics;

  function isWetSeason(phase: number): boolean {
    if (settings.tropical !== undefined) return settings.tropical && phase >= 0.25 && phase < 0.75;
    return inTropics && climate.normalsAt(phase).precipitationMmPerDay >= WET_SEASON_MM_PER_DAY;
  }

  const derivedAt = memo((step: number) => {
    const phase = step / DERIVED_STEPS;
    const normals = climate.normalsAt(phase);
    const rhythm = rhythmOf(normals, isWetSeason(phase), longAt?.(phase), shortAt?.(phase));
    return { rhythm, rainfall: rainfallOf(normals, rhythm.typeShares, asWritten) };
  });

  return (phase) => {
    const { highC, humidityPct, cloudPct, wetShare } = climate.normalsAt(phase);
    const { rhythm, rainfall } = derivedAt(round(phase * DERIVED_STEPS) % DERIVED_STEPS);
    return {
      highC,
      humidityPct,
      fairCloudPct: Math.max(cloudPct - WET_CLOUD_PCT * wetShare, 0) / Math.max(1 - wetShare, 0.1),
      long: longAt?.(phase) ?? rhythm.long,
      short: shortAt?.(phase) ?? rhythm.short,
      humid,
      wetSeason: isWetSeason(phase),
      asWritten,
      rainingShare: rhythm.rainingShare,
      rainfall,
    };
  };
}
