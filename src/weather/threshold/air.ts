/** What the dice's figures mean overhead (4.8.7.11 and 4.8.7.13). The post leaves the amounts to the GM. */
import { clamp } from '../../core/maths.ts';
import { severityOf } from './accumulator.ts';
import type { Season } from './season.ts';
import type { Sky } from './sky.ts';

const CLOUDY_ABOVE_HUMIDITY_PCT = 70;
const HUMID_CLOUD_PCT = 55;
const USUAL_FAIR_SEVERITY = 0.3;

/**
 * The rule's humidity is a store that rain drains, and where it rains often the store never fills: Bergen would be as
 * dry as the Sahara. So under derived thresholds, the air is damp in rain and shows an eighth of the loss after it.
 */
export function airHumidityOf(sky: Sky, season: Season): number {
  if (season.asWritten) return sky.humidityPct;
  const usualPct = season.humidityPct + sky.humidityChangePct;
  return clamp(
    sky.rain === undefined ? usualPct - sky.lostPct / 8 : usualPct + 0.25 * (100 - usualPct),
    0,
    100,
  );
}

/** Cloud builds with the severity, so that a turn can be seen coming. */
export function cloudOf(sky: Sky, season: Season, airHumidityPct: number): number {
  const severity = Math.min(severityOf(sky.accumulator, season), 1);
  if (sky.rain !== undefined) return 78 + 22 * severity;
  if (sky.accumulator.inShort) return 55 + 25 * severity;
  const leastPct = airHumidityPct > CLOUDY_ABOVE_HUMIDITY_PCT ? HUMID_CLOUD_PCT : 0;
  return clamp(season.fairCloudPct + 70 * (severity - USUAL_FAIR_SEVERITY), leastPct, 95);
}
