/** The one step that fills in, from the climate, whatever a dice system leaves unsaid. What the dice said stands. */
import { ByStep } from '../climate/by-phase.ts';
import type { Normals } from '../climate/climate.ts';
import { keyOf, mix } from '../core/hash.ts';
import { clamp, lerp, mod } from '../core/maths.ts';
import { millimetresOf, richnessOf, type Rain, type RainOdds } from './fill-rain.ts';
import { sharedByDraws, type SystemContext } from './system.ts';
import { NO_EVENTS, type Weather } from './weather.ts';

/** A day of which the dice have said nothing yet. A system writes in what they say, and leaves the rest as NaN. */
export function unsaid(): Weather {
  return {
    events: NO_EVENTS,
    highC: NaN,
    lowC: NaN,
    humidityPct: NaN,
    cloudPct: NaN,
    precipitation: 'none',
    precipitationMm: 0,
    rainForm: 'steady',
    rainStartHour: 0,
    rainHours: 0,
    windKmh: NaN,
    windFromDeg: NaN,
    pressureHpa: NaN,
    fogUntilHour: 0,
  };
}

const isUnsaid = Number.isNaN;

/** How many standard deviations from the usual high make a day unusual: one day in 18, as the events post has it. */
export const SPELL_SD = 1.6;

const FILL = keyOf('fill');
const SEA_LEVEL_HPA = 1014;
const STILL_KMH = 13;

/** One of a key's four bytes, as a fraction in (0, 1). */
const luckOf = (key: number, byte: number): number => (((key >> (8 * byte)) & 255) + 0.5) / 256;

/** Each byte of a day's key is one draw. Two are summed at a time here, in a word's two halves. */
const EVEN_BYTES = 0x00ff00ff;

/** The sum of three days' draws, as a bell of variance 1 that correlates at 2/3 with tomorrow's, as weather does. */
const driftOf = (sum: number): number => (sum - 382.5) / 128;

function highOf({ highC, highSdC }: Normals, wet: boolean, spell: number, warmth: number): number {
  if (spell !== 0) return highC + spell * highSdC * (SPELL_SD + 0.15 * (3 + spell * warmth));
  const departure = warmth + (wet ? -0.35 : 0.1);
  // Squeezes the bell's tails to within SPELL_SD.
  return highC + (highSdC * SPELL_SD * departure) / Math.sqrt(departure * departure + 2);
}

function cloudOf(
  { cloudPct, wetShare }: Normals,
  rain: Rain | undefined,
  spell: number,
  damp: number,
): number {
  if (rain !== undefined) return clamp((rain.form === 'steady' ? 90 : 76) + 5 * damp, 65, 100);
  const usualWhenDry = Math.max(cloudPct - (88 - cloudPct) * wetShare, 0);
  return clamp(usualWhenDry + (8 + 0.25 * usualWhenDry) * damp, 0, 95) * (spell === 0 ? 1 : 0.3);
}

function humidityOf({ humidityPct, wetShare }: Normals, wet: boolean, damp: number): number {
  const room = 100 - humidityPct;
  return clamp(humidityPct + room * (0.5 * ((wet ? 1 : 0) - wetShare) + 0.1 * damp), 3, 100);
}

/** Fog needs damp, still air. */
function addFog(weather: Weather, key: number): void {
  const odds = (weather.humidityPct - 70) / 70;
  const luck = luckOf(key, 3);
  if (luck < odds) weather.fogUntilHour = 7 + Math.floor((4 * luck) / odds);
}

function addRain(weather: Weather, rain: Rain, { richness }: Season, key: number): void {
  const amount = luckOf(key, 0);
  const length = (amount + richness + luckOf(key, 1)) / 3;
  const hours = Math.floor(lerp(rain.leastHours, rain.mostHours + 1, length));
  const earliest = rain.form === 'thunder' ? 12 : 0;
  weather.precipitation = rain.precipitation;
  weather.precipitationMm = millimetresOf(rain, richness, amount);
  weather.rainForm = rain.form;
  weather.rainStartHour = Math.floor(lerp(earliest, 25 - hours, luckOf(key, 2)));
  weather.rainHours = hours;
}

interface Season {
  readonly normals: Normals;
  readonly richness: number;
}

/** `rainOddsIn` tells how often a region's dice give each rain in a season, so that the year's total can be the climate's. */
export const fillSeasons = (rainOddsIn: (context: SystemContext) => (seasonPhase: number) => RainOdds) =>
  sharedByDraws((context) => {
    const rainOdds = rainOddsIn(context);
    return new ByStep((phase): Season => {
      const normals = context.region.climate.normalsAt(phase);
      return { normals, richness: richnessOf(normals.precipitationMmPerDay, rainOdds(phase)) };
    });
  });

export class Fill {
  private readonly key: number;
  private readonly east: number;
  private readonly unsettled: number;
  private readonly seasons: ByStep<Season>;

  constructor(
    { seed, region, mirrored }: Pick<SystemContext, 'seed' | 'region' | 'mirrored'>,
    seasons: ByStep<Season>,
  ) {
    const { climate } = region;
    this.key = mix(mix(seed, region.key), FILL);
    this.east = mirrored ? -1 : 1;
    // The trades are steadier than the westerlies, and tropical pressure hardly moves.
    this.unsettled = clamp(Math.abs(climate.latitudeDeg) / 45, 0.4, 1);
    this.seasons = seasons;
  }

  /**
   * Fills in all that is unsaid. `rain` is undefined on a dry day. A `spell` is of unusual heat (1) or cold (−1), and
   * any other day stays short of both.
   */
  complete(weather: Weather, day: number, yearStep: number, rain: Rain | undefined, spell: number): void {
    const { key, unsettled } = this;
    const season = this.seasons.at(yearStep);
    const { normals } = season;
    const wet = rain !== undefined;
    const yesterday = mix(key, day - 1);
    const today = mix(key, day);
    const tomorrow = mix(key, day + 1);
    const even = (yesterday & EVEN_BYTES) + (today & EVEN_BYTES) + (tomorrow & EVEN_BYTES);
    const odd =
      ((yesterday >> 8) & EVEN_BYTES) + ((today >> 8) & EVEN_BYTES) + ((tomorrow >> 8) & EVEN_BYTES);
    const damp = driftOf(even & 0xffff);
    const blow = driftOf(odd & 0xffff) + (wet ? 0.5 : -0.2);

    if (isUnsaid(weather.highC)) weather.highC = highOf(normals, wet, spell, driftOf(odd >> 16));
    if (isUnsaid(weather.cloudPct)) weather.cloudPct = cloudOf(normals, rain, spell, damp);
    if (isUnsaid(weather.humidityPct)) weather.humidityPct = humidityOf(normals, wet, damp);
    if (isUnsaid(weather.windKmh)) weather.windKmh = normals.windKmh * (0.95 + blow * (0.38 + 0.05 * blow));
    if (isUnsaid(weather.windFromDeg))
      weather.windFromDeg = mod(
        this.east * (normals.windFromDeg + 60 * unsettled * driftOf(even >> 16)),
        360,
      );
    const greyerPct = weather.cloudPct - normals.cloudPct;
    // Cloud shades the day and blankets the night.
    if (isUnsaid(weather.lowC))
      weather.lowC = weather.highC - (normals.highC - normals.lowC) * (1 - 0.007 * greyerPct);
    const fallHpa = 2.5 * (damp + blow) + 0.06 * greyerPct + (wet ? 4 : 0);
    weather.pressureHpa = SEA_LEVEL_HPA - unsettled * (fallHpa + 0.15 * (weather.windKmh - normals.windKmh));
    if (wet) addRain(weather, rain, season, mix(today, FILL));
    else if (weather.windKmh < STILL_KMH && spell !== 1) addFog(weather, mix(today, FILL));
  }
}
