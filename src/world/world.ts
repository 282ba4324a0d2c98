import type { Calendar } from '../calendar/calendar.ts';
import { resolveCalendar } from '../calendar/resolve.ts';
import type { Step } from '../core/dice.ts';
import { InputError, within } from '../core/errors.ts';
import { keyOf, mix } from '../core/hash.ts';
import { memoWeakly, times } from '../core/lists.ts';
import type { Units } from '../core/units.ts';
import { createEffects } from '../effects/effects.ts';
import { createGeography, type Geography } from '../map/geography.ts';
import type { Region, Site } from '../map/site.ts';
import { createSeas, type Seas } from '../sea/seas.ts';
import type { Storms } from '../storm/storms.ts';
import { instantAt } from '../weather/instant.ts';
import type { DayShape, Instant, Weather } from '../weather/weather.ts';
import { summaryOf } from '../words/summary.ts';
import { Day, type DaySource } from './day.ts';
import { explain } from './explain.ts';
import { Grounds, type Past } from './grounds.ts';
import { Layers, withoutHistory, type Setting } from './layers.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import type { WorldSpec } from './spec.ts';

const DEFAULT_SEED = 'weatherglass';
const FURTHEST_DAY = 2_000_000_000;
const OTHER_DRAW = keyOf('other draw');
const DECOY = -1;
const PASTS = 16;
const SHAPES_KEPT = 64;

/** A date, as text or as a day number. */
export type When = string | number;
/** A named place, a hex, or a site. */
export type Where = string | Site;

/** A whole world's weather: any day, anywhere, the same every time. Make one with `createWorld`. */
export class World {
  readonly calendar: Calendar;
  readonly geography: Geography;
  /** The day number of the campaign's date. */
  readonly today: number;
  readonly mirrored: boolean;
  /** The key of the seed. */
  readonly seed: number;
  readonly storms: Storms;
  readonly seas: Seas;
  /** @internal The systems, pins and log beneath the finished days. */
  readonly layers: Layers;
  /** @internal */
  readonly source: DaySource;
  readonly #spec: WorldSpec;
  readonly #setting: Setting;
  readonly #shapes: ({ site: Site; day: number; shape: DayShape } | undefined)[] = [];
  readonly #grounds: Grounds;
  readonly #pasts: Past[] = [];
  #decoy: World | undefined;
  #nature: WorldSpec | undefined;

  constructor(spec: WorldSpec, setting: Setting, seed: number, past?: Past) {
    const { calendar, geography } = setting;
    const { today, mirrored = false } = spec;
    const layers = new Layers(spec, setting, seed);
    const { storms, log } = layers;
    const weatherAt = (site: Site, day: number) => layers.unloggedWeatherAt(site, day);
    this.#grounds = new Grounds(calendar, layers, past);
    this.#spec = spec;
    this.#setting = setting;
    this.calendar = calendar;
    this.geography = geography;
    this.today = today === undefined ? calendar.firstDay : within(['today'], () => calendar.parse(today));
    this.mirrored = mirrored;
    this.seed = seed;
    this.layers = layers;
    this.storms = storms;
    this.seas = createSeas({ calendar, geography, seed, mirrored, spec: spec.sea, storms, weatherAt });
    this.source = {
      calendar,
      played: (site, day) => log.played(site, day),
      shapeAt: (site, day) => this.shapeAt(site, day),
      groundAt: (site, day) => this.#grounds.at(site, day),
      seaAt: (site, day) => this.seas.on(site, day),
      effectsOf: setting.effectsOf,
      summaryOf: (scene) => summaryOf(scene, seed, layers.ownWeather?.words),
    };
  }

  /** One day: today, and at home, unless told otherwise. */
  day(when?: When, where?: Where): Day {
    const site = this.site(where);
    const day = this.dayNumber(when);
    return new Day(this.source, site, day, this.layers.weatherAt(site, day));
  }

  /** `count` days, starting at `from`. */
  days(from: When | undefined, count: number, where?: Where): Day[] {
    const site = this.site(where);
    const first = this.dayNumber(from);
    return times(count, (index) => this.day(first + index, site));
  }

  /** What a weather-wise character expects of a day, as of `today`. It is safe to show to players. */
  outlook(when?: When, where?: Where, today: When = this.today): Outlook {
    const truth = this.day(when, where);
    this.#decoy ??= this.otherDraw(DECOY);
    return outlookOf(truth, this.#decoy, truth.day - this.dayNumber(today));
  }

  /** Every die and step that made a day. */
  explain(when?: When, where?: Where, units: Units = 'metric'): Step[] {
    return explain(this.layers, this.day(when, where), units);
  }

  /** A day number, from a date in numbers or as the calendar writes it. */
  dayNumber(when: When = this.today): number {
    if (typeof when === 'string') return this.calendar.parse(when, this.today);
    if (Number.isInteger(when) && Math.abs(when) <= FURTHEST_DAY) return when;
    throw new InputError(
      `${when} is not a day number. Give a whole number within ±${FURTHEST_DAY}, or a date.`,
    );
  }

  site(where: Where = this.geography.home): Site {
    return typeof where === 'string' ? this.geography.site(where) : where;
  }

  /** A day's values alone. */
  weatherAt(site: Site, day: number): Weather {
    return this.layers.weatherAt(site, day);
  }

  shapeAt(site: Site, day: number): DayShape {
    const slot = (site.key + day) & (SHAPES_KEPT - 1);
    let kept = this.#shapes[slot];
    if (kept?.site !== site || kept.day !== day)
      this.#shapes[slot] = kept = { site, day, shape: this.layers.shapeAt(site, day) };
    return kept.shape;
  }

  /** The weather at a time: a day number plus the fraction of that day gone. */
  instantAt(site: Site, time: number): Instant {
    const day = Math.floor(time);
    return instantAt(this.shapeAt(site, day), (time - day) * 24);
  }

  /** The same places and climates under other weather, with no pins, placed storms or log. It is cheap to make. */
  otherDraw(draw: number): World {
    return this.#drawn(draw);
  }

  /** @internal The draw for one run of many. They share a few seasons' ground, which takes longer to make than a march. */
  drawForRun(run: number): World {
    const past = run % PASTS;
    return this.#drawn(run, (this.#pasts[past] ??= this.#drawn(past).#grounds.asPast()));
  }

  #drawn(draw: number, past?: Past): World {
    this.#nature ??= withoutHistory(this.#spec);
    return new World(this.#nature, this.#setting, mix(this.seed ^ OTHER_DRAW, draw), past);
  }
}

/** @throws InputError if the spec has a mistake. */
export function createWorld(spec: WorldSpec = {}): World {
  return worldOf(spec, createGeography);
}

/** `geographyOf` may give one that is already made. */
export function worldOf(spec: WorldSpec, geographyOf: typeof createGeography): World {
  const calendar = within(['calendar'], () => resolveCalendar(spec.calendar));
  const geography = geographyOf(spec);
  const effectsOf = within(['effects'], () => createEffects(spec.effects, { calendar, geography }));
  // A seed is typed by hand, so letter case and the encoding of accents must not matter.
  const seed = keyOf(
    String(spec.seed ?? DEFAULT_SEED)
      .normalize('NFKC')
      .toLowerCase(),
  );
  const settingsOf = memoWeakly(({ climate: { dice } }: Region) => ({
    threshold: { ...spec.threshold, ...dice.threshold },
    pips: { ...spec.pips, ...dice.pips },
    events: { ...spec.events, ...dice.events },
  }));
  return new World(spec, { calendar, geography, effectsOf, settingsOf }, seed);
}
