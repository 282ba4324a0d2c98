/** A day under storms: first its daily values, which need no hours, and then any hour of it. */
import { clamp, round1 } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import { changedHour, startOfTally, type FullSpan } from '../weather/bake.ts';
import { DOWNPOUR_MM_PER_HOUR, finish } from '../weather/finish.ts';
import { instantOver } from '../weather/hours.ts';
import { coldestHour, fogFromHour, warmestHour } from '../weather/instant.ts';
import { WARMEST_SNOW_C } from '../weather/precipitation.ts';
import { mmBetween } from '../weather/rainfall.ts';
import type { DayShape, Instant, Precipitation, Span, Weather } from '../weather/weather.ts';
import { MOST_CHILL_C, type Hold } from './hold.ts';

type HoldIn = (hour: number) => Hold | undefined;

export const holdAt = (holds: readonly Hold[], hour: number): Hold | undefined =>
  holds.find(({ fromHour, toHour }) => hour >= fromHour && hour < toHour);

/** A winter gale's air is too cold to build thunderclouds. */
const canThunder = ({ lowC }: Weather): boolean => lowC > WARMEST_SNOW_C + MOST_CHILL_C;

/** Fog lasts until the last of its hours that no storm blows away. */
function fogUntilHour(calm: Weather, holds: readonly Hold[]): number {
  for (let hour = calm.fogUntilHour; hour > fogFromHour(calm); hour--)
    if (!holdAt(holds, hour - 1)) return hour;
  return 0;
}

/** The day's high and low, each less the chill of its own hour. A chill can turn a narrow range over. */
function rangeUnder(holdIn: HoldIn, { highC, lowC }: Weather, daylightHours: number) {
  const afternoonC = round1(highC - (holdIn(warmestHour(daylightHours))?.chillC ?? 0));
  const dawnC = round1(lowC - (holdIn(coldestHour(daylightHours))?.chillC ?? 0));
  return { lowC: Math.min(afternoonC, dawnC), highC: Math.max(afternoonC, dawnC) };
}

/** The storm's rain takes the place of the day's own, and the day has the kind that brings more water. */
function addRain(day: Weather, calm: Weather, spans: readonly Span[], holds: readonly Hold[]): void {
  let ownMm = calm.precipitationMm;
  let stormMm = 0;
  let hardestMm = 0;
  // The day's own thunder comes with the start of its rain.
  let thunder = calm.rainForm === 'thunder' && ownMm > 0 && !holdAt(holds, calm.rainStartHour);
  for (const hold of holds) {
    const displacedMm = calm.precipitationMm > 0 ? mmBetween(calm, spans, hold.fromHour, hold.toHour) : 0;
    const beforeMm = stormMm;
    for (let hour = hold.fromHour; hour < hold.toHour; hour++) {
      const mm = hold.squallMm(hour);
      stormMm += mm;
      if (mm > hardestMm) hardestMm = mm;
      thunder ||= canThunder(calm) && hold.thundersIn(hour);
    }
    // Only a hold of one hour leaves any.
    ownMm += (stormMm > beforeMm ? 0 : hold.leftMm(displacedMm)) - displacedMm;
  }
  day.precipitationMm = ownMm + stormMm;
  if (stormMm > ownMm) day.precipitation = 'rain';
  if (thunder) day.rainForm = 'thunder';
  else if (stormMm > ownMm || calm.rainForm === 'thunder')
    day.rainForm = hardestMm >= DOWNPOUR_MM_PER_HOUR ? 'downpour' : 'steady';
}

/** `spans` need be only those that place the calm day's rain. */
export function stormyWeather(
  calm: Weather,
  spans: readonly Span[],
  daylightHours: number,
  site: Point,
  holds: readonly Hold[],
): Weather {
  const { lowC, highC } = rangeUnder((hour) => holdAt(holds, hour), calm, daylightHours);
  const day = startOfTally(calm);
  day.highC = highC;
  day.lowC = lowC;
  day.fogUntilHour = fogUntilHour(calm, holds);
  let strongest: Hold | undefined;
  let strongestKmh = calm.windKmh;
  for (const hold of holds) {
    const share = (hold.toHour - hold.fromHour) / 24;
    const windKmh = hold.windKmh(calm.windKmh);
    day.humidityPct += share * (hold.humidityPct(calm.humidityPct) - calm.humidityPct);
    day.cloudPct += share * (hold.cloudPct - calm.cloudPct);
    day.windKmh += share * (windKmh - calm.windKmh);
    day.pressureHpa -= share * hold.fallHpa;
    if (windKmh >= strongestKmh) [strongest, strongestKmh] = [hold, windKmh];
  }
  if (strongest) day.windFromDeg = strongest.windFromDeg(calm.windFromDeg, site);
  addRain(day, calm, spans, holds);
  return finish(day);
}

/**
 * Gives any hour of a stormy day, within its high and low. A map wants one hour of many days, so the day's `weather`
 * is asked for only where it decides something.
 */
export function stormyHours(
  calm: DayShape,
  site: Point,
  holdIn: HoldIn,
  weather: () => Weather,
): (hour: number) => FullSpan {
  const { lowC, highC } = rangeUnder(holdIn, calm.weather, calm.daylightHours);
  const squallKind = (): Precipitation => {
    const kind = lowC > WARMEST_SNOW_C ? 'rain' : weather().precipitation;
    return kind === 'snow' || kind === 'sleet' ? kind : 'rain';
  };
  function disturb(instant: Instant, hour: number): Instant {
    const hold = holdIn(hour);
    instant.temperatureC = clamp(instant.temperatureC - (hold?.chillC ?? 0), lowC, highC);
    if (!hold) {
      instant.thunder &&= weather().rainForm === 'thunder';
      return instant;
    }
    const squallMm = hold.squallMm(hour);
    if (squallMm > 0) instant.precipitation = squallKind();
    instant.precipitationMmPerHour = squallMm || hold.leftMm(instant.precipitationMmPerHour);
    instant.storm = { name: hold.sighting.storm.name, band: hold.band };
    instant.humidityPct = hold.humidityPct(instant.humidityPct);
    instant.cloudPct = hold.cloudPct;
    instant.windKmh = hold.windKmh(instant.windKmh);
    instant.windFromDeg = hold.windFromDeg(instant.windFromDeg, site);
    instant.gustKmh = 0;
    instant.pressureHpa -= hold.fallHpa;
    instant.thunder = canThunder(calm.weather) && hold.thundersIn(hour);
    instant.murk = 'none';
    return instant;
  }
  return (hour) => changedHour(instantOver(calm, hour, hour + 1), hour, disturb);
}
