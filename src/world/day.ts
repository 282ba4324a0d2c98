import type { Calendar, MoonPhase } from '../calendar/calendar.ts';
import { sunOn, type Sun } from '../calendar/sun.ts';
import type { Normals } from '../climate/climate.ts';
import { beaufortOf } from '../core/beaufort.ts';
import type { Effect } from '../effects/effect.ts';
import type { Ground } from '../effects/ground.ts';
import type { Scene } from '../effects/scene.ts';
import type { Site } from '../map/site.ts';
import type { Sea } from '../sea/sea.ts';
import { hoursOf } from '../weather/hours.ts';
import type { DayShape, Hour, Precipitation, Weather } from '../weather/weather.ts';
import type { Played } from './log-rows.ts';
import { normalsAtHeight } from './normals.ts';

/** Where a day finds whatever it is asked for beyond its daily values. */
export interface DaySource {
  readonly calendar: Calendar;
  played(site: Site, day: number): Played | undefined;
  shapeAt(site: Site, day: number): DayShape;
  groundAt(site: Site, day: number): Ground;
  seaAt(site: Site, day: number): Sea | undefined;
  effectsOf(scene: Scene): readonly Effect[];
  summaryOf(scene: Scene): string;
}

/** The values that a day and an outlook share. Always metric. */
export interface DailyValues {
  /** In numbers: `1492-03-04`. */
  readonly date: string;
  readonly highC: number;
  readonly lowC: number;
  readonly humidityPct: number;
  readonly cloudPct: number;
  readonly precipitation: Precipitation;
  /** As water. */
  readonly precipitationMm: number;
  readonly windKmh: number;
  readonly windFromDeg: number;
  readonly beaufort: number;
  /** Words to read aloud. */
  readonly summary: string;
  readonly effects: readonly Effect[];
}

/** A day as plain data. */
export interface DayJson extends DailyValues {
  readonly pressureHpa: number;
  readonly events: readonly string[];
  readonly ground: Ground;
  readonly sea?: Sea;
}

/** What is known so far. A played day starts with all that the log kept. */
type Parts = { -readonly [Key in keyof Played]?: Played[Key] } & {
  hours?: readonly Hour[];
  shape?: DayShape;
};

/** One day at one site. Its hours, words, effects, ground and sea are worked out when first asked for. */
export class Day implements Scene, DailyValues {
  readonly site: Site;
  /** The day number. */
  readonly day: number;
  readonly weather: Weather;
  readonly #source: DaySource;
  #known: Parts | undefined;

  constructor(source: DaySource, site: Site, day: number, weather: Weather) {
    this.#source = source;
    this.site = site;
    this.day = day;
    this.weather = weather;
  }

  get date(): string {
    return this.#source.calendar.numeric(this.day);
  }
  get highC(): number {
    return this.weather.highC;
  }
  get lowC(): number {
    return this.weather.lowC;
  }
  get humidityPct(): number {
    return this.weather.humidityPct;
  }
  get cloudPct(): number {
    return this.weather.cloudPct;
  }
  get precipitation(): Precipitation {
    return this.weather.precipitation;
  }
  get precipitationMm(): number {
    return this.weather.precipitationMm;
  }
  get windKmh(): number {
    return this.weather.windKmh;
  }
  get windFromDeg(): number {
    return this.weather.windFromDeg;
  }
  get beaufort(): number {
    return beaufortOf(this.weather.windKmh);
  }

  /** Whether it comes from the log, and so can never change. */
  get played(): boolean {
    return this.#parts.weather !== undefined;
  }

  get shape(): DayShape {
    return (this.#parts.shape ??= this.#source.shapeAt(this.site, this.day));
  }

  /** One for each of the calendar's hours, from midnight. */
  get hours(): readonly Hour[] {
    return (this.#parts.hours ??= hoursOf(this.shape, this.#source.calendar.hoursPerDay));
  }

  get summary(): string {
    return (this.#parts.summary ??= this.#source.summaryOf(this));
  }

  get effects(): readonly Effect[] {
    return (this.#parts.effects ??= this.#source.effectsOf(this));
  }

  get ground(): Ground {
    return (this.#parts.ground ??= this.#source.groundAt(this.site, this.day));
  }

  /** Undefined inland. */
  get sea(): Sea | undefined {
    return this.played ? this.#parts.sea : (this.#parts.sea ??= this.#source.seaAt(this.site, this.day));
  }

  get seasonPhase(): number {
    return this.#source.calendar.seasonPhase(this.day + 0.5, this.site.latitudeDeg);
  }

  get season(): string {
    return this.#source.calendar.seasonName(this.day, this.site.latitudeDeg);
  }

  get normals(): Normals {
    return normalsAtHeight(this.site, this.seasonPhase);
  }

  get sun(): Sun {
    return sunOn(this.#source.calendar, this.day, this.site.latitudeDeg);
  }

  get daylightHours(): number {
    return (this.shape.daylightHours * this.#source.calendar.hoursPerDay) / 24;
  }

  get moons(): MoonPhase[] {
    return this.#source.calendar.moonsAt(this.day + 0.5);
  }

  toJSON(): DayJson {
    const { sea, ground, weather } = this;
    return {
      ...dailyValues(this),
      pressureHpa: weather.pressureHpa,
      events: weather.events,
      ground,
      ...(sea && { sea }),
    };
  }

  get #parts(): Parts {
    return (this.#known ??= { ...this.#source.played(this.site, this.day) });
  }
}

export function dailyValues(day: DailyValues): DailyValues {
  const { date, highC, lowC, humidityPct, cloudPct, precipitation, precipitationMm } = day;
  const { windKmh, windFromDeg, beaufort, summary, effects } = day;
  return {
    date,
    highC,
    lowC,
    humidityPct,
    cloudPct,
    precipitation,
    precipitationMm,
    windKmh,
    windFromDeg,
    beaufort,
    summary,
    effects,
  };
}
