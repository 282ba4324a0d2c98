/** The threshold system: turns a region's rolled days into weather at a site. */
import { RecordedDice, type Dice } from '../../core/dice.ts';
import { keyOf } from '../../core/hash.ts';
import { round1 } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';
import { createFill } from '../fill.ts';
import type { OwnRoll, SystemContext, WeatherSystem, Worked } from '../system.ts';
import type { Weather } from '../weather.ts';
import { usualSpellDays } from './accumulator.ts';
import { airHumidityOf, cloudOf } from './air.ts';
import { createDays, RolledDay } from './days.ts';
import { readMemory, writeMemory, type Memory } from './memory.ts';
import { fallOf } from './rainfall.ts';
import { baseHeading, fromDegOf, surroundingsOf, WEAKENING_CLOUD_PCT } from './wind-direction.ts';
import { FIRST_NIGHT_WIND } from './wind-duration.ts';
import { EXTREME_SHARE, rollsExtreme } from './wind-speed.ts';
import { afterMidnight, beforeMidnight, rollWinds, type Wind } from './winds.ts';

const RAIN_HOUR = keyOf('threshold/rain-hour');
/** House rule: wet-season rain starts from 1 to 5 PM, and each hour before 3 adds this share to the next day's. */
const HARDER_PER_HOUR = 0.15;

export function createThreshold(context: SystemContext): WeatherSystem {
  const { mirrored } = context;
  const { shelteredSea } = context.settings.threshold ?? {};
  const days = createDays(context);
  const fill = createFill(context, (phase) => days.seasonAt(phase).rainfall.odds);
  const afternoonHourOn = (day: number): number => 13 + Math.floor(5 * days.diceOn(day).chance(RAIN_HOUR));

  /** The day's base wind under a clear sky and a cloudy one, at the site last asked about. */
  let bases: { site: Site; clear: number; cloudy: number } | undefined;

  function dayBaseAt(site: Site, cloudPct: number): number {
    if (bases?.site !== site) {
      const place = surroundingsOf(site, mirrored);
      bases = { site, clear: baseHeading(place, false, 0), cloudy: baseHeading(place, false, 100) };
    }
    return cloudPct > WEAKENING_CLOUD_PCT ? bases.cloudy : bases.clear;
  }

  function weatherOf(site: Site, day: number, { sky, wind, afterRain }: RolledDay): Weather {
    const season = days.seasonOn(day);
    const cloudPct = cloudOf(sky, season);
    const weather = fill(day, season.phase, {
      rain: sky.rain && fallOf(sky.rain, season.rainfall, sky.gentle),
      rainStartHour: sky.rain && season.wetSeason ? afternoonHourOn(day) : undefined,
      highC: season.highC + sky.changeC,
      humidityPct: airHumidityOf(sky, season),
      cloudPct,
      windKmh: wind.kmh,
      windFromDeg: fromDegOf(dayBaseAt(site, cloudPct), wind.side * wind.steps),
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
    day: number,
    { sky, wind }: RolledDay,
    lastDayKmh?: number,
    lastNightKmh?: number,
  ): Wind[] {
    const place = surroundingsOf(site, mirrored);
    const cloudPct = cloudOf(sky, days.seasonOn(day));
    return rollWinds(dice, wind, { conditions: sky, place, cloudPct, lastDayKmh, lastNightKmh });
  }

  /** A day's hours need yesterday's schedule too, which is usually the last one made. */
  let latest: { site: Site; day: number; winds: Wind[] } | undefined;

  function windsOn(site: Site, day: number): Wind[] {
    if (latest?.site === site && latest.day === day) return latest.winds;
    const lastDayKmh = days.shelterOf(days.before(day));
    const lastNightKmh = days.lastNightKmh(day);
    const winds = windsOf(days.diceOn(day), site, day, days.on(day), lastDayKmh, lastNightKmh);
    latest = { site, day, winds };
    return winds;
  }

  /** What the seed's yesterday hands on to a day. */
  const memoryBefore = (site: Site, day: number): Memory => ({
    earlyWinds: afterMidnight(windsOn(site, day - 1)),
    nightKmh: days.lastNightKmh(day),
    rolled: days.before(day),
  });

  function work(site: Site, day: number, own?: OwnRoll): Worked {
    const dice = new RecordedDice(days.diceOn(day).key, own?.faces);
    const season = days.seasonOn(day);
    const last = own?.memory === undefined ? memoryBefore(site, day) : readMemory(own.memory);
    const rolled = new RolledDay();
    days.roll(dice, day, last.rolled, rolled, own && (() => own.spellDays ?? usualSpellDays(season)));
    const winds = windsOf(
      dice,
      site,
      day,
      rolled,
      days.shelterOf(last.rolled),
      shelteredSea ? last.nightKmh : undefined,
    );
    dice.checkAllUsed();
    const weather = weatherOf(site, day, rolled);
    if (weather.humidityPct !== rolled.sky.humidityPct) {
      dice.say(
        `House rule: in a climate with derived thresholds, the air's humidity is ${round1(weather.humidityPct)}%`,
      );
    }
    const nightKmh = winds[FIRST_NIGHT_WIND]?.windKmh;
    return {
      weather,
      spans: [...last.earlyWinds, ...beforeMidnight(winds)],
      steps: dice.steps,
      memory: writeMemory({ rolled, nightKmh, earlyWinds: afterMidnight(winds) }),
    };
  }

  return {
    weatherAt: (site, day) => weatherOf(site, day, days.on(day)),
    spansAt: (site, day) => afterMidnight(windsOn(site, day - 1)).concat(beforeMidnight(windsOn(site, day))),
    work,
    extreme: { share: EXTREME_SHARE, on: (day) => rollsExtreme(days.diceOn(day)) },
  };
}
