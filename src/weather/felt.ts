import { times } from '../core/lists.ts';
import { clamp, round, smoothstep } from '../core/maths.ts';
import { pow } from '../core/portable.ts';
import { toCelsius, toFahrenheit } from '../core/units.ts';

const MOST_CHILLING_KMH = 150;
let windPowers: number[] | undefined;

/** The North American wind chill index of 2001, as degrees below the air. */
function windChill(temperatureC: number, windKmh: number): number {
  windPowers ??= times(MOST_CHILLING_KMH + 1, (kmh) => pow(kmh, 0.16));
  const power = windPowers[clamp(round(windKmh), 0, MOST_CHILLING_KMH)] ?? 0;
  return Math.max(
    0,
    temperatureC - (13.12 + 0.6215 * temperatureC + (0.3965 * temperatureC - 11.37) * power),
  );
}

/** Rothfusz's heat index (US National Weather Service, 1990), as degrees above the air. Its table ends near 45 °C. */
function mugginess(temperatureC: number, humidityPct: number): number {
  const airC = clamp(temperatureC, 26, 45);
  const f = toFahrenheit(airC);
  const indexF =
    -42.379 +
    f * (2.04901523 - 0.00683783 * f) +
    humidityPct * (10.14333127 + f * (-0.22475541 + 0.00122874 * f)) +
    humidityPct * humidityPct * (-0.05481717 + f * (0.00085282 - 0.00000199 * f));
  return Math.min(20, toCelsius(indexF) - airC);
}

/** Wind chill up to 10 °C and the heat index from 27 °C, each fading out in the mild range between. */
export function feltTemperature(temperatureC: number, humidityPct: number, windKmh: number): number {
  if (temperatureC < 18)
    return temperatureC - windChill(temperatureC, windKmh) * smoothstep(18, 10, temperatureC);
  return temperatureC + mugginess(temperatureC, humidityPct) * smoothstep(22, 27, temperatureC);
}
