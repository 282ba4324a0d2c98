import type { CurveSpec } from '../curve.ts';

/** What a GM writes for the threshold system. The baselines of high and humidity are the climate's own. */
export interface ThresholdSettings {
  /** How much change ends fair weather. Left out, it is derived from the climate's wet days. */
  readonly long?: CurveSpec;
  /** How much change ends a wet spell. */
  readonly short?: CurveSpec;
  /** Humidity varies by the larger table. */
  readonly humid?: boolean;
  /** There is a tropical wet season from mid-spring to mid-autumn. */
  readonly tropical?: boolean;
  /** Each wind's speed is averaged with yesterday's. */
  readonly shelteredSea?: boolean;
}
