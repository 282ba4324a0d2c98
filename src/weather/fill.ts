/** The one step that fills in, from the climate, whatever a dice system leaves unsaid. What the dice said stands. */
import { byPhase } from '../climate/by-phase.ts';
import type { Normals } from '../climate/climate.ts';
import { keyOf, mix } from '../core/hash.ts';
import { clamp, lerp, mod } from '../core/maths.ts';
import { millimetresOf, richnessOf, type Rain, type RainOdds } from './fill-rain.ts';
import type { SystemContext } from './system.ts';
import { NO_EVENTS, type Weather } from './weather.ts';

/** What the dice said of a day. Give the same keys in the same order every day: that keeps it quick. */
export interface Said {
  /** One of `RAIN`, or undefined on a dry day. */
  readonly rain: Rain | undefined;
  readonly rainStartHour?: number | undefined;
  readonly highC?: number | undefined;
  /** Without `highC`: a day of unusual heat (1) or cold (−1). Any other day stays short of both. */
  readonly spell?: number | undefined;
  readonly lowC?: number | undefined;
  readonly humidityPct?: number | undefined;
  readonly cloudPct?: number | undefined;
  readonly windKmh?: number | undefined;
  readonly windFromDeg?: number | undefined;
  readonly events?: readonly string[] | undefined;
}

export type Fill = (day: number, seasonPhase: number, said: Said) => Weather;

/** How many standard deviations from the usual high make a day unusual: one day in 18, as the events post has it. */
export const SPELL_SD = 1.6;

const FILL = keyOf('fill');
const SEA_LEVEL_HPA = 1014;

const byteOf = (key: number, byte: number): number => (key >> (8 * byte)) & 255;

/** One of a key's four bytes, as a fraction in (0, 1). */
const luckOf = (key: number, byte: number): number => (byteOf(key, byte) + 0.5) / 256;

/** Sums a byte of three days' keys into a bell of variance 1 that correlates at 2/3 with tomorrow's, as weather does. */
const driftOf = (yesterday: number, today: number, tomorrow: number, byte: number): number =>
  (byteOf(yesterday, byte) + byteOf(today, byte) + byteOf(tomorrow, byte) - 382.5) / 128;

function highOf({ highC, highSdC }: Normals, { rain, spell }: Said, warmth: number): number {
  if (spell) return highC + spell * highSdC * (SPELL_SD + 0.15 * (3 + spell * warmth));
  const departure = warmth + (rain ? -0.35 : 0.1);
  // Squeezes the bell's tails to within SPELL_SD.
  return highC + (highSdC * SPELL_SD * departure) / Math.sqrt(departure * departure + 2);
}

function cloudOf({ cloudPct, wetShare }: Normals, { rain, spell }: Said, damp: number): number {
  if (rain) return clamp((rain.form === 'steady' ? 90 : 76) + 5 * damp, 65, 100);
  const usualWhenDry = Math.max(cloudPct - (88 - cloudPct) * wetShare, 0);
  return clamp(usualWhenDry + (8 + 0.25 * usualWhenDry) * damp, 0, 95) * (spell ? 0.3 : 1);
}

function humidityOf({ humidityPct, wetShare }: Normals, wet: boolean, damp: number): number {
  const room = 100 - humidityPct;
  return clamp(humidityPct + room * (0.5 * ((wet ? 1 : 0) - wetShare) + 0.1 * damp), 3, 100);
}

/** Fog needs damp, still air. */
function fogUntilHour(humidityPct: number, windKmh: number, luck: number): number {
  const odds = windKmh < 13 ? (humidityPct - 70) / 70 : 0;
  return luck < odds ? 7 + Math.floor((4 * luck) / odds) : 0;
}

function addRain(
  weather: Weather,
  rain: Rain,
  startHour: number | undefined,
  richness: number,
  key: number,
): void {
  const amount = luckOf(key, 0);
  const length = (amount + richness + luckOf(key, 1)) / 3;
  const hours = Math.floor(lerp(rain.leastHours, rain.mostHours + 1, length));
  const earliest = rain.form === 'thunder' ? 12 : 0;
  weather.precipitation = rain.precipitation;
  weather.precipitationMm = millimetresOf(rain, richness, amount);
  weather.rainForm = rain.form;
  weather.rainStartHour = startHour ?? Math.floor(lerp(earliest, 25 - hours, luckOf(key, 2)));
  weather.rainHours = Math.min(hours, 24 - weather.rainStartHour);
}

/** `rainOdds` tells how often the dice give each rain in a season, so that the year's total can be the climate's. */
export function createFill(
  { seed, region, mirrored }: Pick<SystemContext, 'seed' | 'region' | 'mirrored'>,
  rainOdds: (seasonPhase: number) => RainOdds,
): Fill {
  const { climate } = region;
  const key = mix(mix(seed, region.key), FILL);
  // The trades are steadier than the westerlies, and tropical pressure hardly moves.
  const unsettled = clamp(Math.abs(climate.latitudeDeg) / 45, 0.4, 1);
  const seasonAt = byPhase((phase) => {
    const normals = climate.normalsAt(phase);
    return { normals, richness: richnessOf(normals.precipitationMmPerDay, rainOdds(phase)) };
  });

  return (day, seasonPhase, said) => {
    const { normals, richness } = seasonAt(seasonPhase);
    const { rain } = said;
    const yesterday = mix(key, day - 1);
    const today = mix(key, day);
    const tomorrow = mix(key, day + 1);
    const luck = mix(today, FILL);
    const damp = driftOf(yesterday, today, tomorrow, 0);
    const blow = driftOf(yesterday, today, tomorrow, 1) + (rain ? 0.5 : -0.2);
    const veerDeg = 60 * unsettled * driftOf(yesterday, today, tomorrow, 2);

    const highC = said.highC ?? highOf(normals, said, driftOf(yesterday, today, tomorrow, 3));
    const cloudPct = said.cloudPct ?? cloudOf(normals, said, damp);
    // Cloud shades the day and blankets the night.
    const rangeC = (normals.highC - normals.lowC) * (1 - 0.007 * (cloudPct - normals.cloudPct));
    const humidityPct = said.humidityPct ?? humidityOf(normals, rain !== undefined, damp);
    const windKmh = said.windKmh ?? normals.windKmh * (0.95 + blow * (0.38 + 0.05 * blow));
    const fallHpa = 2.5 * (damp + blow) + 0.06 * (cloudPct - normals.cloudPct) + (rain ? 4 : 0);

    const weather: Weather = {
      events: said.events ?? NO_EVENTS,
      highC,
      lowC: said.lowC ?? highC - rangeC,
      humidityPct,
      cloudPct,
      precipitation: 'none',
      precipitationMm: 0,
      rainForm: 'steady',
      rainStartHour: 0,
      rainHours: 0,
      windKmh,
      windFromDeg: said.windFromDeg ?? mod((mirrored ? -1 : 1) * (normals.windFromDeg + veerDeg), 360),
      pressureHpa: SEA_LEVEL_HPA - unsettled * (fallHpa + 0.15 * (windKmh - normals.windKmh)),
      fogUntilHour: rain || said.spell === 1 ? 0 : fogUntilHour(humidityPct, windKmh, luckOf(luck, 3)),
    };
    if (rain) addRain(weather, rain, said.rainStartHour, richness, luck);
    return weather;
  };
}
