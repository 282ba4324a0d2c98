/** A pin on some hours: the others stay as they were, and the day's values follow them all. */
import { clamp, round } from '../core/maths.ts';
import { bake } from '../weather/bake.ts';
import type { DayShape, Instant } from '../weather/weather.ts';
import { NEEDS, pinsDry, pinsWet } from './pin-rules.ts';
import type { PinValues } from './spec.ts';

/** In 24ths of the day. */
export interface Hours {
  readonly fromHour: number;
  readonly toHour: number;
}

/** A usual day's fall takes about this long. */
const USUAL_RAIN_HOURS = 6;

function pinInstant(instant: Instant, values: PinValues, mm: number | undefined): Instant {
  const { precipitation = 'none', fog } = values;
  if (pinsWet(values)) {
    const needs = NEEDS[precipitation === 'none' ? 'rain' : precipitation];
    if (precipitation !== 'none') instant.temperatureC = clamp(instant.temperatureC, ...needs.suitsC);
    instant.precipitation = precipitation === 'none' ? 'rain' : precipitation;
    instant.precipitationMmPerHour = mm ?? needs.usualMm / USUAL_RAIN_HOURS;
    instant.cloudPct = 100;
  } else if (pinsDry(values, true)) {
    instant.precipitationMmPerHour = 0;
    instant.thunder = false;
  }
  if (fog !== undefined) instant.murk = fog ? 'fog' : 'none';
  instant.thunder = values.thunder ?? instant.thunder;
  for (const key of ['temperatureC', 'humidityPct', 'cloudPct', 'windKmh', 'windFromDeg'] as const)
    instant[key] = values[key] ?? instant[key];
  return instant;
}

export function pinHours(shape: DayShape, values: PinValues, { fromHour, toHour }: Hours): DayShape {
  const { precipitationMm, events = [] } = values;
  const tenthsBy = (hour: number, mm: number) => round((10 * mm * (hour - fromHour)) / (toHour - fromHour));
  const baked = bake(shape, (instant, hour) => {
    if (hour < fromHour || hour >= toHour) return instant;
    const mm =
      precipitationMm && (tenthsBy(hour + 1, precipitationMm) - tenthsBy(hour, precipitationMm)) / 10;
    return pinInstant(instant, values, mm);
  });
  baked.weather.events = [...new Set([...baked.weather.events, ...events])];
  return baked;
}
