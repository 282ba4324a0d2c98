/** Composes a day: the system, height, storms, the GM's pins and the log, in that order. */
import type { Calendar } from '../calendar/calendar.ts';
import { daylightShare } from '../calendar/sun.ts';
import type { DiceSettings } from '../climate/dice/settings.ts';
import { within } from '../core/errors.ts';
import { keyOf, mix } from '../core/hash.ts';
import { memo, once, times } from '../core/lists.ts';
import { round1 } from '../core/maths.ts';
import type { Effect } from '../effects/effect.ts';
import { createOwnWeather, type OwnWeather } from '../effects/own-weather.ts';
import type { Scene } from '../effects/scene.ts';
import type { Geography } from '../map/geography.ts';
import { rollsDice, type Region, type Site } from '../map/site.ts';
import type { PlayedStorms } from '../storm/context.ts';
import type { Hold } from '../storm/hold.ts';
import { Storms } from '../storm/storms.ts';
import { holdAt, stormyHours, stormyWeather } from '../storm/stormy-day.ts';
import { finish } from '../weather/finish.ts';
import { coolingByHeightC } from '../weather/height.ts';
import { shapeDay } from '../weather/shape.ts';
import type { SystemContext, WeatherSystem } from '../weather/system.ts';
import { SYSTEMS } from '../weather/systems.ts';
import { NO_SPANS, type DayShape, type Instant, type Span, type Weather } from '../weather/weather.ts';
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
  /** The campaign's settings for the dice systems, with the region's climate's laid over them. */
  readonly settingsOf: (region: Region) => DiceSettings;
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
  /** With no pins and no log, there is nothing to look up. */
  private readonly untouched: boolean;
  private readonly spec: WorldSpec;
  private readonly setting: Setting;
  /** Natural weather crosses borders, so one system serves all of its regions. */
  private natural: WeatherSystem | undefined;
  private readonly systems = memo((region: Region) => {
    const make = () => SYSTEMS[region.system](this.contextOf(region));
    return rollsDice(region) ? make() : (this.natural ??= make());
  });
  /** The layers of the draw that a reroll takes its day from. */
  readonly rerolled = memo(
    (draw: number) => new Layers(withoutHistory(this.spec), this.setting, mix(this.seed ^ REROLL, draw)),
    64,
  );
  /** The last day asked about at each latitude, which a whole row of a map's hexes shares. */
  private readonly daylightAt = memo<number, { day: number; hours: number }>(
    () => ({ day: NaN, hours: 0 }),
    2048,
  );
  private readonly placedStorms: () => Storms;
  private last: { region: Region; system: WeatherSystem } | undefined = undefined;

  constructor(spec: WorldSpec, setting: Setting, seed: number) {
    const { calendar, geography } = setting;
    this.seed = seed;
    this.spec = spec;
    this.untouched = spec.pins === undefined && spec.log === undefined;
    this.setting = setting;
    this.log = new Log(spec.log ?? {}, calendar);
    this.pinsOn = indexPins(
      (spec.pins ?? []).map((pin, index) =>
        within(['pins', index], () => resolvePin(pin, calendar, geography)),
      ),
    );
    this.ownWeather = within(['effects'], () =>
      createOwnWeather(spec.effects, { calendar, geography, seed }),
    );
    const { mirrored = false } = spec;
    const systemOf = (region: Region) => this.systemOf(region);
    const stormsOf = (storms: WorldSpec['storms'], played?: PlayedStorms) =>
      new Storms({ calendar, geography, seed, mirrored, systemOf, spec: storms, played });
    const played = spec.log && {
      lines: spec.log.storms?.split('\n') ?? [],
      covers: (day: number) => this.log.covers(day),
    };
    this.storms = stormsOf(spec.storms, played);
    this.placedStorms = once(() => stormsOf({ ...(spec.storms || {}), perYear: 0 }));
  }

  contextOf(region: Region): SystemContext {
    const { calendar, settingsOf } = this.setting;
    const { mirrored = false } = this.spec;
    return { seed: this.seed, calendar, region, settings: settingsOf(region), mirrored };
  }

  /** The GM's words for an encounter, on a day whose dice are the seed's and still stand. */
  encounterAt(site: Site, day: number): string | undefined {
    const settled = this.log.has(site, day) || this.log.rolled(site.region, day);
    return settled ? undefined : this.systemOf(site.region).encounterOn?.(day);
  }

  systemOf(region: Region): WeatherSystem {
    if (this.last?.region !== region) this.last = { region, system: this.systems(region) };
    return this.last.system;
  }

  /** The day's values through every layer. Only a pinned day needs its hours for this. */
  weatherAt(site: Site, day: number): Weather {
    if (this.untouched) return this.stormyWeatherAt(site, day);
    return this.log.played(site, day)?.weather ?? this.unloggedWeatherAt(site, day);
  }

  unloggedWeatherAt(site: Site, day: number): Weather {
    const pinned = this.pinsOn(site, day).length > 0;
    return pinned ? this.pinnedShape(site, day).weather : this.stormyWeatherAt(site, day);
  }

  private stormyWeatherAt(site: Site, day: number): Weather {
    const calm = this.atHeight(site, day);
    const holds = this.stormsOn(site, day).holdsOn(site, day);
    return holds.length === 0 ? calm : this.underStorms(calm, site, day, holds);
  }

  shapeAt(site: Site, day: number): DayShape {
    return this.log.played(site, day) ?? this.pinnedShape(site, day);
  }

  /** Gives any one hour of a day of storm without making the rest. Undefined if there is none, or a pin or the log has a say. */
  stormyHoursAt(site: Site, day: number): ((hour: number) => Instant) | undefined {
    const storms = this.stormsOn(site, day);
    if (!storms.touches(site, day) || this.log.has(site, day) || this.pinsOn(site, day).length > 0)
      return undefined;
    const calm = this.calmShape(site, day);
    const weather = once(() => this.underStorms(calm.weather, site, day, storms.holdsOn(site, day)));
    return stormyHours(calm, site, (hour) => storms.holdIn(site, day, hour), weather);
  }

  /** Lays pins over a day, whether it is being generated or amended in the log. */
  pin(shape: DayShape, site: Site, day: number, pins: readonly Pin[]): DayShape {
    return applyPins(shape, pins, (draw) => this.rerolled(draw).calmShape(site, day));
  }

  private pinnedShape(site: Site, day: number): DayShape {
    const pins = this.pinsOn(site, day);
    const stormy = this.stormyShape(site, day);
    return pins.length === 0 ? stormy : this.pin(stormy, site, day, pins);
  }

  private stormyShape(site: Site, day: number): DayShape {
    const calm = this.calmShape(site, day);
    const holds = this.stormsOn(site, day).holdsOn(site, day);
    if (holds.length === 0) return calm;
    const weather = this.underStorms(calm.weather, site, day, holds);
    const spans = times(
      24,
      stormyHours(
        calm,
        site,
        (hour) => holdAt(holds, hour),
        () => weather,
      ),
    );
    const { opens, closes, daylightHours, onshoreDeg } = calm;
    return { weather, opens, closes, daylightHours, onshoreDeg, spans };
  }

  /** A day that the GM rolled is theirs: the seed's own storms keep out of it. */
  private stormsOn(site: Site, day: number): Storms {
    return !this.untouched && this.log.rolled(site.region, day) ? this.placedStorms() : this.storms;
  }

  private underStorms(calm: Weather, site: Site, day: number, holds: readonly Hold[]): Weather {
    const spans = calm.precipitationMm > 0 && calm.rainHours === 0 ? this.spansAtHeight(site, day) : NO_SPANS;
    return stormyWeather(calm, spans, this.daylightHours(site, day), site, holds);
  }

  private daylightHours(site: Site, day: number): number {
    const { latitudeDeg } = site;
    const last = this.daylightAt(latitudeDeg);
    if (last.day !== day) {
      last.day = day;
      last.hours = round1(24 * daylightShare(this.seasonPhase(site, day), latitudeDeg));
    }
    return last.hours;
  }

  private calmShape(site: Site, day: number): DayShape {
    return shapeDay(this.atHeight(site, day - 1), this.atHeight(site, day), this.atHeight(site, day + 1), {
      daylightHours: this.daylightHours(site, day),
      // The dice winds have a land breeze of their own.
      onshoreDeg: rollsDice(site.region) ? undefined : site.onshoreDeg,
      spans: this.spansAtHeight(site, day),
    });
  }

  private atHeight(site: Site, day: number): Weather {
    const rolled = this.untouched ? undefined : this.log.rolled(site.region, day);
    const weather = rolled === undefined ? this.systemOf(site.region).weatherAt(site, day) : rolled.weather;
    const coolingC = coolingByHeightC(site);
    weather.highC -= coolingC;
    weather.lowC -= coolingC;
    finish(weather);
    this.ownWeather?.addTo({
      site,
      day,
      weather,
      normals: normalsAtHeight(site, this.seasonPhase(site, day)),
    });
    return weather;
  }

  private seasonPhase(site: Site, day: number): number {
    return this.setting.calendar.seasonPhase(day + 0.5, site.latitudeDeg);
  }

  private spansAtHeight(site: Site, day: number): readonly Span[] {
    const spans = this.log.rolled(site.region, day)?.spans ?? this.systemOf(site.region).spansAt(site, day);
    const coolingC = coolingByHeightC(site);
    if (coolingC === 0 || spans.length === 0) return spans;
    return spans.map((span) =>
      span.temperatureC === undefined ? span : { ...span, temperatureC: span.temperatureC - coolingC },
    );
  }
}
