/** The threshold system: turns a region's rolled days into weather at a site. */
import { stepOf } from '../../climate/by-phase.ts';
import { RecordedDice, type Dice } from '../../core/dice.ts';
import { keyOf, mix, unit } from '../../core/hash.ts';
import { round1 } from '../../core/maths.ts';
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import { Fill, fillSeasons, unsaid } from '../fill.ts';
import { SharedSpans } from '../shared-spans.ts';
import type { OwnRoll, SystemContext, WeatherSystem, Worked } from '../system.ts';
import type { Span, Weather } from '../weather.ts';
import { usualSpellDays } from './accumulator.ts';
import { airHumidityOf, cloudOf } from './air.ts';
import { withResultsIn } from './converted.ts';
import { Days, RolledDay, seasonsOf } from './days.ts';
import { readMemory, writeMemory, type Memory } from './memory.ts';
import { fallOf } from './rainfall.ts';
import { restartsOn } from './replay.ts';
import type { Season } from './season.ts';
import { baseHeading, fromDegOf, surroundingsOf, WEAKENING_CLOUD_PCT } from './wind-direction.ts';
import { FIRST_NIGHT_WIND } from './wind-duration.ts';
import { EXTREME_SHARE, rollsExtreme } from './wind-speed.ts';
import { afterMidnight, beforeMidnight, rollWinds, type Wind } from './winds.ts';

const RAIN_HOUR = keyOf('threshold/rain-hour');
/** House rule: wet-season rain starts from 1 to 5 PM, and each hour before 3 adds this share to the next day's. */
const HARDER_PER_HOUR = 0.15;

const fillSeasonsOf = fillSeasons((context) => (phase) => seasonsOf(context).at(stepOf(phase)).rainfall.odds);

/** A site's base wind by day, under a clear sky and a cloudy one. */
interface BaseWinds {
  readonly site: Site;
  readonly clear: number;
  readonly cloudy: number;
  /** These and the night's two, in one number. */
  readonly all: number;
}

function basesOf(site: Site, mirrored: boolean): BaseWinds {
  const place = surroundingsOf(site, mirrored);
  const clear = baseHeading(place, false, 0);
  const cloudy = baseHeading(place, false, 100);
  const night = 16 * baseHeading(place, true, 0) + baseHeading(place, true, 100);
  return { site, clear, cloudy, all: 256 * night + 16 * clear + cloudy };
}

export class Threshold implements WeatherSystem {
  readonly extreme = { share: EXTREME_SHARE, on: (day: number) => rollsExtreme(this.days.diceOn(day)) };
  private readonly days: Days;
  private readonly fill: Fill;
  private readonly mirrored: boolean;
  private readonly shared = new SharedSpans();
  /** Those of the site last asked about. */
  private bases: BaseWinds | undefined = undefined;
  /** A day's hours need yesterday's schedule too, which is usually the last one made. */
  private latest: { site: Site; day: number; winds: Wind[] } | undefined = undefined;

  constructor(context: SystemContext) {
    this.days = new Days(context);
    this.fill = new Fill(context, fillSeasonsOf(context));
    this.mirrored = context.mirrored;
  }

  weatherAt(site: Site, day: number): Weather {
    return this.weatherOf(site, day, this.days.rolled.on(day));
  }

  spansAt(site: Site, day: number): readonly Span[] {
    return this.shared.on(day, this.basesAt(site).all, () =>
      afterMidnight(this.windsOn(site, day - 1)).concat(beforeMidnight(this.windsOn(site, day))),
    );
  }

  work(site: Site, day: number, own?: OwnRoll, units: Units = 'metric'): Worked {
    const { days } = this;
    const dice = new RecordedDice(days.diceOn(day).key, own?.faces);
    const last = own?.memory === undefined ? this.memoryBefore(site, day) : readMemory(own.memory);
    if (own?.memory === undefined && restartsOn(day))
      dice.say('House rule: the seed starts afresh today, with nothing carried from yesterday');
    const rolled = new RolledDay();
    const foresight = own ? { spellDays: () => own.spellDays ?? usualSpellDays(days.seasonOn(day)) } : days;
    days.roll(dice, day, last.rolled, rolled, foresight);
    const lastNightKmh = days.sheltered ? last.nightKmh : undefined;
    const winds = this.windsOf(dice, site, rolled, days.shelterOf(last.rolled), lastNightKmh);
    dice.checkAllUsed();
    const weather = this.weatherOf(site, day, rolled);
    if (weather.humidityPct !== rolled.sky.humidityPct) {
      dice.say(
        `House rule: in a climate with derived thresholds, the air's humidity is ${round1(weather.humidityPct)}%`,
      );
    }
    const nightKmh = winds[FIRST_NIGHT_WIND]?.windKmh;
    return {
      weather,
      spans: [...last.earlyWinds, ...beforeMidnight(winds)],
      steps: withResultsIn(units, site.atSea, dice.steps),
      memory: writeMemory({ rolled, nightKmh, earlyWinds: afterMidnight(winds) }),
    };
  }

  private weatherOf(site: Site, day: number, rolled: RolledDay): Weather {
    const { sky, wind, yearStep } = rolled;
    const season = this.days.seasons.at(yearStep);
    const weather = unsaid();
    weather.highC = season.highC + sky.changeC;
    weather.humidityPct = airHumidityOf(sky, season);
    weather.cloudPct = cloudOf(sky, season, weather.humidityPct);
    weather.windKmh = wind.kmh;
    const bases = this.basesAt(site);
    const base = bases.clear + (bases.cloudy - bases.clear) * Number(weather.cloudPct > WEAKENING_CLOUD_PCT);
    weather.windFromDeg = fromDegOf(base, wind.side * wind.steps);
    const rain = sky.rain === undefined ? undefined : fallOf(sky.rain, season.rainfall, sky.gentle);
    this.fill.complete(weather, day, yearStep, rain, 0);
    if (rain !== undefined) this.finishRain(weather, day, season, rolled.afterRain);
    return weather;
  }

  private finishRain(weather: Weather, day: number, season: Season, afterRain: boolean): void {
    let share = season.rainfall.richer;
    if (season.wetSeason) {
      weather.rainStartHour = this.afternoonHourOn(day);
      weather.rainHours = Math.min(weather.rainHours, 24 - weather.rainStartHour);
      if (afterRain) share *= 1 + HARDER_PER_HOUR * (15 - this.afternoonHourOn(day - 1));
    }
    weather.precipitationMm = Math.max(weather.precipitationMm * share, 1);
  }

  private afternoonHourOn(day: number): number {
    return 13 + Math.floor(5 * unit(mix(this.days.key ^ RAIN_HOUR, day)));
  }

  private basesAt(site: Site): BaseWinds {
    return this.bases?.site === site ? this.bases : (this.bases = basesOf(site, this.mirrored));
  }

  private windsOf(
    dice: Dice,
    site: Site,
    { sky, wind, yearStep }: RolledDay,
    lastDayKmh: number | undefined,
    lastNightKmh: number | undefined,
  ): Wind[] {
    const place = surroundingsOf(site, this.mirrored);
    const season = this.days.seasons.at(yearStep);
    const cloudPct = cloudOf(sky, season, airHumidityOf(sky, season));
    return rollWinds(dice, wind, { conditions: sky, place, cloudPct, lastDayKmh, lastNightKmh });
  }

  private windsOn(site: Site, day: number): Wind[] {
    const { days, latest } = this;
    if (latest?.site === site && latest.day === day) return latest.winds;
    const lastDayKmh = days.shelterOf(days.rolled.before(day));
    const lastNightKmh = days.lastNightKmh(day);
    const winds = this.windsOf(days.diceOn(day), site, days.rolled.on(day), lastDayKmh, lastNightKmh);
    this.latest = { site, day, winds };
    return winds;
  }

  /** What the seed's yesterday hands on to a day. */
  private memoryBefore(site: Site, day: number): Memory {
    return {
      earlyWinds: afterMidnight(this.windsOn(site, day - 1)),
      nightKmh: this.days.lastNightKmh(day),
      rolled: this.days.rolled.before(day),
    };
  }
}
