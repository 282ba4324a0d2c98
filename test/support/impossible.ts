import type { Hour, Weather } from '../../src/weather/weather.ts';

type DayWithHours = Pick<
  Weather,
  'highC' | 'lowC' | 'humidityPct' | 'cloudPct' | 'precipitation' | 'precipitationMm' | 'windKmh'
> & { readonly hours: readonly Hour[] };

/** Every way in which a day could not happen; empty for a sound one. Pass `world.day(n)` or `{ ...weather, hours }`. */
export function impossibilities(day: DayWithHours): string[] {
  const faults: string[] = [];
  const check = (when: string, part: DayWithHours | Hour, coldestC: number, warmestC: number) => {
    const { precipitation, precipitationMm, cloudPct, humidityPct, windKmh } = part;
    const wet = precipitation !== 'none';
    if (!(humidityPct >= 0 && humidityPct <= 100)) faults.push(`${when}: humidity of ${humidityPct}%`);
    if (!(cloudPct >= 0 && cloudPct <= 100)) faults.push(`${when}: cloud of ${cloudPct}%`);
    if (!(windKmh >= 0)) faults.push(`${when}: wind of ${windKmh} km/h`);
    if (wet ? !(precipitationMm > 0) : precipitationMm !== 0)
      faults.push(`${when}: ${precipitationMm} mm of ${precipitation}`);
    if (wet && cloudPct < 30) faults.push(`${when}: ${precipitation} under ${cloudPct}% cloud`);
    if (precipitation === 'snow' && warmestC > 4) faults.push(`${when}: snow at ${warmestC} °C`);
    if ((precipitation === 'rain' || precipitation === 'drizzle') && warmestC < -2)
      faults.push(`${when}: ${precipitation} at ${warmestC} °C`);
    if (!(day.lowC <= coldestC && coldestC <= warmestC && warmestC <= day.highC))
      faults.push(`${when}: ${warmestC} °C is outside ${day.lowC} to ${day.highC}`);
  };
  check('the day', day, day.lowC, day.highC);
  let totalMm = 0;
  for (const hour of day.hours) {
    check(`hour ${hour.hour}`, hour, hour.temperatureC, hour.temperatureC);
    if (!(hour.gustKmh >= hour.windKmh)) faults.push(`hour ${hour.hour}: gusts below the wind`);
    totalMm += hour.precipitationMm;
  }
  if (!(Math.abs(totalMm - day.precipitationMm) < 1e-6))
    faults.push(`the hours have ${totalMm} mm, and the day ${day.precipitationMm}`);
  return faults;
}
