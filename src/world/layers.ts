/** Composes a day: the system, height, storms, the GM's pins and the log, in that order. */
import type { Calendar } from '../calendar/calendar.ts';
import { daylightShare } from '../calendar/sun.ts';
import { within } from '../core/errors.ts';
import { keyOf, mix } from '../core/hash.ts';
import { memo, once } from '../core/lists.ts';
import { round1 } from '../core/maths.ts';
import type { Effect } from '../effects/effect.ts';
import { createOwnWeather, type OwnWeather } from '../effects/own-weather.ts';
import type { Scene } from '../effects/scene.ts';
import type { Geography } from '../map/geography.ts';
import type { Region, Site } from '../map/site.ts';
import { createStorms, type Storms } from '../storm/storms.ts';
import { finish } from '../weather/finish.ts';
import { coolingByHeightC } from '../weather/height.ts';
import { bake, shapeDay } from '../weather/shape.ts';
import type { SystemContext, WeatherSystem } from '../weather/system.ts';
import { SYSTEMS } from '../weather/systems.ts';
import type { DayShape, Span, Weather } from '../weather/weather.ts';
import { Log } from './log.ts';
import { normalsAtHeight } from './normals.ts';
import { applyPins, indexPins, resolvePin, type Pin } from './pins.ts';
import type { WorldSpec } from './spec.ts';

const REROLL = keyOf('reroll');

/** What every draw of one world shares. */
export interface Setting {
  readonly calendar: Calendar;
  readonly geography: Geography;
  readonly effectsOf: (scene: Scene) => readonly Effect[];
}

/** A spec with nothing that the GM has decided or played: what is left is the world's nature. */
export function withoutHistory({ pins, log, storms, sea, ...spec }: WorldSpec): WorldSpec {
  return { ...spec, storms: storms && { ...storms, placed: [] }, sea: sea && { ...sea, tsunamis: [] } };
}

export class Layers {
  readonly seed: number;
  readonly log: Log;
  readonly storms: Storms;
  readonly ownWeather: OwnWeather | undefined;
  readonly pinsOn: (site: Site, day: number) => readonly Pin[];
  readonly #spec: WorldSpec;
  readonly #setting: Setting;
  readonly #systemOf = memo((region: Region) => SYSTEMS[region.system](this.contextOf(region)));
  readonly #rerolled = memo(
    (draw: number) => new Layers(withoutHistory(this.#spec), this.#setting, mix(this.seed ^ REROLL, draw)),
    64,
  );
  /** A row of a map's hexes has one latitude or two. */
  readonly #daylightOn = memo(
    (day: number) =>
      memo((latitudeDeg: number) => {
        const seasonPhase = this.#setting.calendar.seasonPhase(day + 0.5, latitudeDeg);
        return round1(24 * daylightShare(seasonPhase, latitudeDeg));
      }),
    1,
  );
  readonly #placedStorms: () => Storms;
  #last: { region: Region; system: WeatherSystem } | undefined;

  constructor(spec: WorldSpec, setting: Setting, seed: number) {
    const { calendar, geography } = setting;
    this.seed = seed;
    this.#spec = spec;
    this.#setting = setting;
    this.log = new Log(spec.log ?? {}, calendar);
    this.pinsOn = indexPins(
      (spec.pins ?? []).map((pin, index) =>
        within(['pins', index], () => resolvePin(pin, calendar, geography)),
      ),
    );
    this.ownWeather = within(['effects'], () => createOwnWeather(spec.effects, { ...setting, seed }));
    const storms = {
      ...setting,
      seed,
      mirrored: spec.mirrored ?? false,
      systemOf: (region: Region) => this.systemOf(region),
    };
    const played = spec.log && {
      lines: spec.log.storms?.split('\n') ?? [],
      covers: (day: number) => this.log.covers(day),
    };
    this.storms = createStorms({ ...storms, spec: spec.storms, played });
    this.#placedStorms = once(() =>
      createStorms({ ...storms, spec: { ...(spec.storms || {}), perYear: 0 } }),
    );
  }

  contextOf(region: Region): SystemContext {
    const { threshold, pips, events, mirrored = false } = this.#spec;
    const { dice } = region.climate;
    const settings = {
      threshold: { ...threshold, ...dice.threshold },
      pips: { ...pips, ...dice.pips },
      events: { ...events, ...dice.events },
    };
    return { seed: this.seed, calendar: this.#setting.calendar, region, settings, mirrored };
  }

  /** The GM's words for an encounter, on a day whose dice are the seed's and still stand. */
  encounterAt(site: Site, day: number): string | undefined {
    const settled = this.log.has(site, day) || this.log.rolled(site.region, day);
    return settled ? undefined : this.systemOf(site.region).encounterOn?.(day);
  }

  systemOf(region: Region): WeatherSystem {
    if (this.#last?.region !== region) this.#last = { region, system: this.#systemOf(region) };
    return this.#last.system;
  }

  /** The day's values through every layer. Most days need no hours for this. */
  weatherAt(site: Site, day: number): Weather {
    return this.log.played(site, day)?.weather ?? this.unloggedWeatherAt(site, day);
  }

  unloggedWeatherAt(site: Site, day: number): Weather {
    const plain = this.pinsOn(site, day).length === 0 && !this.storms.touches(site, day);
    return plain ? this.#atHeight(site, day) : this.#pinnedShape(site, day).weather;
  }

  shapeAt(site: Site, day: number): DayShape {
    return this.log.played(site, day) ?? this.#pinnedShape(site, day);
  }

  /** The day before its storms, for a map that needs just one hour of them. Undefined if a pin or the log has a say. */
  calmShapeAt(site: Site, day: number): DayShape | undefined {
    return this.log.has(site, day) || this.pinsOn(site, day).length > 0
      ? undefined
      : this.#calmShape(site, day);
  }

  /** Lays pins over a day, whether it is being generated or amended in the log. */
  pin(shape: DayShape, site: Site, day: number, pins: readonly Pin[]): DayShape {
    return applyPins(shape, pins, (draw) => this.#rerolled(draw).#calmShape(site, day));
  }

  #pinnedShape(site: Site, day: number): DayShape {
    const pins = this.pinsOn(site, day);
    const calm = this.#calmShape(site, day);
    // A day that the GM rolled is theirs: the seed's own storms keep out of it.
    const storms = this.log.rolled(site.region, day) ? this.#placedStorms() : this.storms;
    const stormy = storms.touches(site, day)
      ? bake(calm, (instant, hour) => storms.disturb(site, day + hour / 24, instant))
      : calm;
    return pins.length === 0 ? stormy : this.pin(stormy, site, day, pins);
  }

  #calmShape(site: Site, day: number): DayShape {
    return shapeDay(this.#atHeight(site, day - 1), this.#atHeight(site, day), this.#atHeight(site, day + 1), {
      daylightHours: this.#daylightOn(day)(site.latitudeDeg),
      // The dice winds have a land breeze of their own.
      onshoreDeg: site.region.system === 'natural' ? site.onshoreDeg : undefined,
      spans: this.#spansAtHeight(site, day),
    });
  }

  #atHeight(site: Site, day: number): Weather {
    const weather =
      this.log.rolled(site.region, day)?.weather ?? this.systemOf(site.region).weatherAt(site, day);
    const coolingC = coolingByHeightC(site);
    weather.highC -= coolingC;
    weather.lowC -= coolingC;
    finish(weather);
    this.ownWeather?.addTo({
      site,
      day,
      weather,
      normals: normalsAtHeight(site, this.#seasonPhase(site, day)),
    });
    return weather;
  }

  #seasonPhase(site: Site, day: number): number {
    return this.#setting.calendar.seasonPhase(day + 0.5, site.latitudeDeg);
  }

  #spansAtHeight(site: Site, day: number): readonly Span[] {
    const spans = this.log.rolled(site.region, day)?.spans ?? this.systemOf(site.region).spansAt(site, day);
    const coolingC = coolingByHeightC(site);
    if (coolingC === 0 || spans.length === 0) return spans;
    return spans.map((span) =>
      span.temperatureC === undefined ? span : { ...span, temperatureC: span.temperatureC - coolingC },
    );
  }
}
