/** House rules: the weather in each band. The post describes them in words, and these are our numbers for them. */
import { turnBetween } from '../core/compass.ts';
import { bearingOf } from '../core/portable.ts';
import { keyOf, mix, unit } from '../core/hash.ts';
import { lerp, mod } from '../core/maths.ts';
import type { Site } from '../map/site.ts';
import type { Instant } from '../weather/weather.ts';
import { bandAtKm, windAtKm, type Storm, type StormState } from './storm.ts';

// prettier-ignore
const BANDS = {
  light:    { wetShare: 0.55, mmPerHour: 1.2, thunderShare: 0.04, humidityPct: 88, coolerC: 1.5 },
  moderate: { wetShare: 1,    mmPerHour: 5,   thunderShare: 0.08, humidityPct: 96, coolerC: 2.5 },
  heavy:    { wetShare: 1,    mmPerHour: 13,  thunderShare: 0.15, humidityPct: 99, coolerC: 3 },
  eye:      { wetShare: 0,    mmPerHour: 0,   thunderShare: 0,    humidityPct: 80, coolerC: 0 },
};
const EYE = { cloudPct: 5, windKmh: 1 };

/** The wind spirals in towards the eye. */
const INFLOW_DEG = 20;
const GUST_RATIO = 1.4;
const SQUALL = keyOf('storm.squall');

/** Close to Atkinson and Holliday's relation between a typhoon's wind and its central pressure. */
const deepeningHpa = (windKmh: number): number => (windKmh * Math.sqrt(windKmh)) / 38;

/** Changes an instant to the weather `km` from a storm's eye. */
export function disturbed(
  instant: Instant,
  { storm, state, km }: { storm: Storm; state: StormState; km: number },
  site: Site,
  time: number,
): Instant {
  const band = bandAtKm(state, km);
  if (band === undefined) return instant;
  const { wetShare, mmPerHour, thunderShare, humidityPct, coolerC } = BANDS[band];
  const depth = 1 - km / state.lightKm;
  const eye = band === 'eye';

  const toEyeDeg = bearingOf(state.xKm - site.xKm, state.yKm - site.yKm);
  const fromDeg = toEyeDeg + (storm.clockwise ? 1 : -1) * (90 + INFLOW_DEG);
  // At its very edge a round storm's wind, chill and cloud come on by degrees.
  const grip = storm.shape === 'round' ? Math.min(depth * 6, 1) : 1;
  const windKmh = eye ? EYE.windKmh : Math.max(windAtKm(state, km), instant.windKmh * (1 - grip));

  // Squalls circle the eye, so each ring of 40 km has its own from hour to hour.
  const squall = unit(mix(mix(SQUALL, Math.floor(time * 24)), Math.floor(km / 40)));
  const stormMm = squall < wetShare * grip ? (mmPerHour * (1.4 - 0.8 * squall) * storm.rainPct) / 100 : 0;
  // Its rain takes the place of the day's own, and is never too little to measure.
  const precipitationMmPerHour =
    stormMm > 0 ? Math.max(stormMm, 0.1) : instant.precipitationMmPerHour * (1 - grip);

  return {
    storm: { name: storm.name, band },
    temperatureC: instant.temperatureC - coolerC * grip,
    humidityPct: eye
      ? humidityPct
      : Math.max(instant.humidityPct, lerp(instant.humidityPct, humidityPct, grip)),
    cloudPct: eye ? EYE.cloudPct : 100,
    precipitation: stormMm > 0 ? 'rain' : precipitationMmPerHour > 0 ? instant.precipitation : 'none',
    precipitationMmPerHour,
    windKmh,
    windFromDeg: mod(instant.windFromDeg + grip * turnBetween(instant.windFromDeg, fromDeg), 360),
    gustKmh: windKmh * GUST_RATIO,
    pressureHpa: instant.pressureHpa - deepeningHpa(state.windKmh) * depth * depth * (0.5 + depth / 2),
    thunder: squall < thunderShare * grip,
    murk: 'none',
  };
}
