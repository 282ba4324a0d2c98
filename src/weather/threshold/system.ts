/** The threshold system: turns a region's rolled days into weather at a site. */
import { RecordedDice, type Dice } from '../../core/dice.ts';
import { keyOf } from '../../core/hash.ts';
import type { Site } from '../../map/site.ts';
import { createFill } from '../fill.ts';
import type { OwnRoll, SystemContext, WeatherSystem, Worked } from '../system.ts';
import type { Weather } from '../weather.ts';
import { usualSpellDays } from './accumulator.ts';
import { airHumidityOf, cloudOf } from './air.ts';
import { createDays, type RolledDay } from './days.ts';
import { readMemory, writeMemory, type Memory } from './memory.ts';
import { fallOf } from './rainfall.ts';
import { restartsOn } from './replay.ts';
import { FIRST_SKY } from './sky.ts';
import { baseHeading, fromDegOf, surroundingsOf } from './wind-direction.ts';
import { FIRST_NIGHT_WIND } from './wind-duration.ts';
import { rollPlainSpeed } from './wind-speed.ts';
import { afterMidnight, beforeMidnight, rollWinds, type Wind } from './winds.ts';

/** Storms are born from a strong wind on the bare dice (steps 1 to 4), which has these odds in any climate. */
export const EXTREME = { leastKmh: 40, share: 0.0704 };

const RAIN_HOUR = keyOf('threshold/rain-hour');
/** House rule: wet-season rain starts from 1 to 5 PM, and each hour before 3 adds this share to the next day's. */
const HARDER_PER_HOUR = 0.15;

export function createThreshold(context: SystemContext): WeatherSystem {
  const { mirrored } = context;
  const { landDeg, shelteredSea } = context.settings.threshold ?? {};
  const days = createDays(context);
  const fill = createFill(context, (phase) => days.seasonAt(phase).rainfall.odds);
  const afternoonHourOn = (day: number): number => 13 + Math.floor(5 * days.diceOn(day).chance(RAIN_HOUR));

  function weatherOf(site: Site, day: number, { season, sky, wind, afterRain }: RolledDay): Weather {
    const cloudPct = cloudOf(sky, season);
    const base = baseHeading(surroundingsOf(site, mirrored, landDeg), false, cloudPct);
    const weather = fill(day, season.phase, {
      rain: sky.rain && fallOf(sky.rain, season.rainfall, sky.gentle),
      rainStartHour: sky.rain && season.wetSeason ? afternoonHourOn(day) : undefined,
      highC: season.highC + sky.changeC,
      humidityPct: airHumidityOf(sky, season),
      cloudPct,
      windKmh: wind.kmh,
      windFromDeg: fromDegOf(base, wind.side * wind.steps),
    });
    if (sky.rain) {
      const hoursEarly = season.wetSeason && afterRain ? 15 - afternoonHourOn(day - 1) : 0;
      const mm = weather.precipitationMm * season.rainfall.richer * (1 + HARDER_PER_HOUR * hoursEarly);
      weather.precipitationMm = Math.max(mm, 1);
    }
    return weather;
  }

  function windsOf(
    dice: Dice,
    site: Site,
    today: RolledDay,
    lastDayKmh?: number,
    lastNightKmh?: number,
  ): Wind[] {
    const { season, sky, wind } = today;
    const place = surroundingsOf(site, mirrored, landDeg);
    return rollWinds(dice, wind, {
      conditions: sky,
      place,
      cloudPct: cloudOf(sky, season),
      lastDayKmh,
      lastNightKmh,
    });
  }

  const windsOn = (site: Site, day: number): Wind[] =>
    windsOf(days.diceOn(day), site, days.on(day), days.lastDayKmh(day), days.lastNightKmh(day));

  /** What the seed's yesterday hands on to a day. */
  function memoryBefore(site: Site, day: number): Memory {
    const last = restartsOn(day) ? undefined : days.on(day - 1);
    const winds = windsOn(site, day - 1);
    return {
      sky: last?.sky ?? FIRST_SKY,
      windSide: last?.wind.side ?? 0,
      dayKmh: last?.wind.kmh,
      nightKmh: last && winds[FIRST_NIGHT_WIND]?.windKmh,
      earlyWinds: afterMidnight(winds),
    };
  }

  function work(site: Site, day: number, own?: OwnRoll): Worked {
    const dice = new RecordedDice(days.diceOn(day).key, own?.faces);
    const last = own?.memory === undefined ? memoryBefore(site, day) : readMemory(own.memory);
    const [lastDayKmh, lastNightKmh] = shelteredSea ? [last.dayKmh, last.nightKmh] : [];
    const spellDays = own && (() => own.spellDays ?? usualSpellDays(days.seasonOn(day)));
    const today = days.roll(dice, day, last.sky, last.windSide, lastDayKmh, spellDays);
    const winds = windsOf(dice, site, today, lastDayKmh, lastNightKmh);
    dice.checkAllUsed();
    const memory = writeMemory({
      sky: today.sky,
      windSide: today.wind.side,
      dayKmh: today.wind.kmh,
      nightKmh: winds[FIRST_NIGHT_WIND]?.windKmh,
      earlyWinds: afterMidnight(winds),
    });
    const spans = [...last.earlyWinds, ...beforeMidnight(winds)];
    return { weather: weatherOf(site, day, today), spans, steps: dice.steps, memory };
  }

  return {
    weatherAt: (site, day) => weatherOf(site, day, days.on(day)),
    spansAt: (site, day) => [...afterMidnight(windsOn(site, day - 1)), ...beforeMidnight(windsOn(site, day))],
    work,
    extreme: { share: EXTREME.share, on: (day) => rollPlainSpeed(days.diceOn(day)) >= EXTREME.leastKmh },
  };
}
