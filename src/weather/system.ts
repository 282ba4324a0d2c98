import type { Calendar } from '../calendar/calendar.ts';
import type { DiceSettings } from '../climate/dice/settings.ts';
import type { Step } from '../core/dice.ts';
import type { Units } from '../core/units.ts';
import type { Region, Site } from '../map/site.ts';
import type { Span, Weather } from './weather.ts';

/** What a system needs to make one region's weather. */
export interface SystemContext {
  /** The key of the world's seed. */
  readonly seed: number;
  readonly calendar: Calendar;
  readonly region: Region;
  /** The campaign's settings, with the region's climate's laid over them. */
  readonly settings: DiceSettings;
  /** The world turns the other way, so east and west are mirrored. */
  readonly mirrored: boolean;
}

/** Keeps what a region's system works out without the seed, so that every draw of a world shares it. */
export function sharedByDraws<T extends object>(
  make: (context: SystemContext) => T,
): (context: SystemContext) => T {
  const known = new WeakMap<DiceSettings, { context: SystemContext; made: T }>();
  return (context) => {
    const { settings, region, calendar } = context;
    let kept = known.get(settings);
    if (kept?.context.region !== region || kept.context.calendar !== calendar)
      known.set(settings, (kept = { context, made: make(context) }));
    return kept.made;
  };
}

/** A day that the GM rolls with real dice. */
export interface OwnRoll {
  /** In the post's order. The rest are rolled. */
  readonly faces: readonly number[];
  /** The `memory` of the GM's last roll, if that was yesterday's. Otherwise the seed's yesterday is used. */
  readonly memory?: string;
  /** How long a spell that starts today will last, which real dice cannot look ahead to learn. */
  readonly spellDays?: number;
}

/** One day with its working shown. */
export interface Worked {
  readonly weather: Weather;
  readonly spans: readonly Span[];
  readonly steps: readonly Step[];
  /** What the rule carries into tomorrow, as one word of letters, digits and `.,:;+-`. Campaigns store it. */
  readonly memory: string;
}

/** One of the four systems, for one region. Its weather holds at the height of the site's climate. */
export interface WeatherSystem {
  /** The quick path: the same whatever was asked before. */
  weatherAt(site: Site, day: number): Weather;
  /** The parts of that day that the system fixes outright, in order. Asked for only when hours are wanted. */
  spansAt(site: Site, day: number): readonly Span[];
  /** The same day as `weatherAt` with every die and step shown or, given `own`, the day that the GM's dice make. */
  work(site: Site, day: number, own?: OwnRoll, units?: Units): Worked;
  /** For a system that rolls for encounters too: words for the GM alone, on a day that has one. */
  readonly encounterOn?: (day: number) => string | undefined;
  /** A dice system's extreme result, from which storms are born, and the share of days that have it. */
  readonly extreme?: {
    readonly share: number;
    /** Where the share differs by season. */
    shareAt?(seasonPhase: number): number;
    on(day: number): boolean;
  };
}
