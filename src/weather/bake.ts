/** Changing hours: one alone, to fit a storm's day, or all of them with the day following, for a pin. */
import { round1 } from '../core/maths.ts';
import { DOWNPOUR_MM_PER_HOUR, finish } from './finish.ts';
import { instantOver, roundInstant } from './hours.ts';
import { settle } from './instant.ts';
import { PRECIPITATIONS, type DayShape, type Instant, type Span, type Weather } from './weather.ts';

export type FullSpan = Instant & Span;

type Change = (instant: Instant, hour: number) => Instant;

/** One hour of a day, changed and then made to agree with itself. */
export function changedHour(instant: Instant, hour: number, change: Change): FullSpan {
  const { windKmh, gustKmh } = instant;
  const now = spanOf(change(instant, hour), hour);
  if (now.windKmh !== windKmh && now.gustKmh === gustKmh) now.gustKmh = 0;
  settle(now, now.precipitationMmPerHour > 0);
  return roundInstant(now);
}

/** Each hour becomes a full span, and the day's values follow them. Hours that `change` leaves alone stay as they were. */
export function bake(shape: DayShape, change: Change): DayShape {
  const spans: FullSpan[] = [];
  const day = startOfTally(shape.weather);
  let rainChanged = false;
  let strongestKmh = 0;
  for (let hour = 0; hour < 24; hour++) {
    const instant = instantOver(shape, hour, hour + 1);
    const {
      humidityPct,
      cloudPct,
      windKmh,
      windFromDeg,
      pressureHpa,
      precipitation,
      precipitationMmPerHour,
    } = instant;
    const now = changedHour(instant, hour, change);
    spans.push(now);

    if (now.temperatureC > day.highC) day.highC = now.temperatureC;
    if (now.temperatureC < day.lowC) day.lowC = now.temperatureC;
    day.precipitationMm += now.precipitationMmPerHour;
    // Means move by as much as the hours' means did, so a day whose hours are unchanged is unchanged too.
    day.humidityPct += (now.humidityPct - humidityPct) / 24;
    day.cloudPct += (now.cloudPct - cloudPct) / 24;
    day.windKmh += (now.windKmh - windKmh) / 24;
    day.pressureHpa += (now.pressureHpa - pressureHpa) / 24;
    rainChanged ||=
      now.precipitationMmPerHour !== precipitationMmPerHour || now.precipitation !== precipitation;
    // The day's wind is from wherever a changed wind blew hardest.
    if (now.windKmh >= strongestKmh) {
      strongestKmh = now.windKmh;
      day.windFromDeg = now.windFromDeg === windFromDeg ? shape.weather.windFromDeg : now.windFromDeg;
    }
  }
  if (rainChanged) nameRain(day, spans);
  if (spans.some(isThundery)) day.rainForm = 'thunder';
  const firstFog = spans.findIndex(isFoggy);
  if (firstFog >= 0 && firstFog < 12) day.fogUntilHour = spans.findLastIndex(isFoggy) + 1;
  const { opens, closes, daylightHours, onshoreDeg } = shape;
  return { weather: finish(day), opens, closes, daylightHours, onshoreDeg, spans };
}

const isThundery = ({ thunder }: Instant): boolean => thunder;

const isFoggy = ({ murk }: Instant): boolean => murk === 'fog';

/** Field by field, which is several times quicker than a spread. */
function spanOf(instant: Instant, hour: number): FullSpan {
  return {
    fromHour: hour,
    toHour: hour + 1,
    temperatureC: instant.temperatureC,
    humidityPct: instant.humidityPct,
    cloudPct: instant.cloudPct,
    precipitation: instant.precipitation,
    precipitationMmPerHour: round1(instant.precipitationMmPerHour),
    windKmh: instant.windKmh,
    windFromDeg: instant.windFromDeg,
    gustKmh: instant.gustKmh,
    pressureHpa: instant.pressureHpa,
    thunder: instant.thunder,
    murk: instant.murk,
    storm: instant.storm,
  };
}

/** The day, without what its hours will give afresh. A spread would give it a second layout, and slow every reader. */
export function startOfTally(weather: Weather): Weather {
  return {
    events: weather.events,
    highC: -Infinity,
    lowC: Infinity,
    humidityPct: weather.humidityPct,
    cloudPct: weather.cloudPct,
    precipitation: weather.precipitation,
    precipitationMm: 0,
    rainForm: weather.rainForm,
    rainStartHour: 0,
    rainHours: 0,
    windKmh: weather.windKmh,
    windFromDeg: weather.windFromDeg,
    pressureHpa: weather.pressureHpa,
    fogUntilHour: 0,
  };
}

/** The day has the kind that brings the most water. */
function nameRain(day: Weather, hours: readonly Instant[]): void {
  let mostMm = 0;
  day.precipitation = 'none';
  for (const kind of PRECIPITATIONS) {
    let mm = 0;
    for (const hour of hours) if (hour.precipitation === kind) mm += hour.precipitationMmPerHour;
    if (mm > mostMm) [mostMm, day.precipitation] = [mm, kind];
  }
  day.rainForm = hours.some((hour) => hour.precipitationMmPerHour >= DOWNPOUR_MM_PER_HOUR)
    ? 'downpour'
    : 'steady';
}
