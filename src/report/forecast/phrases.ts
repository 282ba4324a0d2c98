/** A day's figures in a few words, the same wherever they are shown. */
import type { Calendar } from '../../calendar/calendar.ts';
import { compassPoint } from '../../core/compass.ts';
import type { Step } from '../../core/dice.ts';
import { sum } from '../../core/maths.ts';
import { clock } from '../../core/text.ts';
import type { Ground } from '../../effects/ground.ts';
import type { Site } from '../../map/site.ts';
import type { Sea } from '../../sea/sea.ts';
import type { Precipitation } from '../../weather/weather.ts';
import type { Day } from '../../world/day.ts';
import type { Measures } from '../../core/measures.ts';

/** `Monday 4 March 1492` */
export function longDate(calendar: Calendar, day: number): string {
  const weekday = calendar.weekdays[calendar.weekdayOf(day) ?? -1];
  return weekday ? `${weekday}, ${calendar.written(day)}` : calendar.written(day);
}

/** A campaign's own place has no name but its climate's. */
export const placeName = ({ id, name, climate }: Site): string => (id === 'home' ? climate.name : name);

export const temperaturePhrase = (
  { highC, lowC }: { highC: number; lowC: number },
  { temperature }: Measures,
) => `${temperature.value(highC)} / ${temperature.text(lowC)}`;

export function rainPhrase(
  fall: { precipitation: Precipitation; precipitationMm: number },
  { rain }: Measures,
): string {
  return fall.precipitation === 'none'
    ? 'dry'
    : `${fall.precipitation.replace('-', ' ')} ${rain.text(fall.precipitationMm)}`;
}

export function windPhrase(
  air: { windKmh: number; windFromDeg: number; beaufort: number },
  { wind }: Measures,
): string {
  return air.beaufort === 0
    ? 'calm'
    : `${compassPoint(air.windFromDeg)} ${wind.text(air.windKmh)} (F${air.beaufort})`;
}

export const seaPhrase = ({ heightM, periodS, landing }: Sea, { waves }: Measures, ashore = false): string =>
  heightM === 0
    ? 'sea flat'
    : `sea ${waves.text(heightM)} every ${Math.round(periodS)} s${ashore ? `, landing ${landing}` : ''}`;

export function groundPhrases(
  { snowCm, iceCm, glaze, mud, flood, drought }: Ground,
  { snow }: Measures,
): string[] {
  return [
    snow.value(snowCm) > 0 && `snow lies ${snow.text(snowCm)} deep`,
    snow.value(iceCm) > 0 && `ice ${snow.text(iceCm)} thick`,
    glaze && 'icy underfoot',
    mud !== 'none' && `${mud} mud`,
    flood && 'floods',
    drought && 'drought',
  ].filter((phrase) => phrase !== false);
}

export function sunPhrase({ sun: { sunriseHour, sunsetHour, daylightHours } }: Day): string {
  if (sunriseHour === undefined || sunsetHour === undefined)
    return daylightHours > 0 ? 'the sun never sets' : 'the sun never rises';
  return `sun ${clock(sunriseHour)}-${clock(sunsetHour)}`;
}

/** Only a full or a new moon is worth a mention. */
export const moonPhrases = ({ moons }: Day): string[] =>
  moons
    .filter(({ phaseName }) => /^(full|new)$/.test(phaseName))
    .map(({ name, phaseName }) => `${name} ${phaseName}`);

/** `Wind speed (4d6): 4 + 2 + 6 + 1 = 13` */
export function stepPhrase({ text, dice }: Step): string {
  if (!dice) return text;
  const { faces, sides, own } = dice;
  const thrown = `${own ? 'your ' : ''}${faces.length > 1 ? faces.length : ''}d${sides === 100 ? '%' : sides}`;
  return `${text} (${thrown}): ${faces.length > 1 ? `${faces.join(' + ')} = ` : ''}${sum(faces)}`;
}
