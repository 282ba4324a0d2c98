export const PRECIPITATIONS = ['none', 'drizzle', 'rain', 'freezing-rain', 'sleet', 'snow', 'hail'] as const;
export type Precipitation = (typeof PRECIPITATIONS)[number];

/** The manner in which it falls, whether as rain or as snow. */
export const RAIN_FORMS = ['steady', 'showers', 'thunder', 'downpour'] as const;
export type RainForm = (typeof RAIN_FORMS)[number];

export const NO_EVENTS: readonly string[] = [];

/**
 * A day's weather: the one record that every system gives. Hours here are 24ths of the day, however long the
 * calendar's day is. The layers above a system change it in place, so a system returns a fresh one.
 *
 * Write a new one with `events` first and the rest in this order. V8 gives one layout to all literals that open with
 * the same keys, and the tables that are keyed by these names would cost a day a tenth of its speed.
 */
export interface Weather {
  highC: number;
  lowC: number;
  humidityPct: number;
  cloudPct: number;
  /** A system proposes a kind; the temperature has the last word. */
  precipitation: Precipitation;
  /** As water. */
  precipitationMm: number;
  rainForm: RainForm;
  /** Whole hours, within the day. `rainHours` is 0 on a dry day, and on one whose spans place the rain. */
  rainStartHour: number;
  rainHours: number;
  /** The day's typical sustained wind. */
  windKmh: number;
  windFromDeg: number;
  /** At sea level. */
  pressureHpa: number;
  /** Fog lies from the small hours until this hour; 0 for none. */
  fogUntilHour: number;
  /** Named happenings, such as `heat-wave` and `sandstorm`, or the GM's own `ash-fall`. */
  events: readonly string[];
}

export const STORM_BANDS = ['light', 'moderate', 'heavy', 'eye'] as const;
export type StormBand = (typeof STORM_BANDS)[number];

export const MURKS = ['none', 'fog', 'dust'] as const;
export type Murk = (typeof MURKS)[number];

/** The weather at one moment. Write a new one with `storm` first, as for `Weather`. */
export interface Instant {
  temperatureC: number;
  humidityPct: number;
  cloudPct: number;
  precipitation: Precipitation;
  precipitationMmPerHour: number;
  windKmh: number;
  windFromDeg: number;
  gustKmh: number;
  pressureHpa: number;
  thunder: boolean;
  murk: Murk;
  storm: { readonly name: string; readonly band: StormBand } | undefined;
}

/** One hour of the calendar's day. */
export interface Hour extends Omit<Instant, 'precipitationMmPerHour'> {
  hour: number;
  precipitationMm: number;
  feltC: number;
  visibilityKm: number;
  beaufort: number;
}

/** Part of a day whose weather is fixed outright: a wind of the dice schedule, a period of pips, an hour of storm. */
export interface Span extends Readonly<Partial<Instant>> {
  readonly fromHour: number;
  readonly toHour: number;
}

export const NO_SPANS: readonly Span[] = [];

/** What two days share at the midnight between them. */
export interface Midnight {
  readonly temperatureC: number;
  readonly humidityPct: number;
  readonly cloudPct: number;
  readonly windKmh: number;
  readonly windFromDeg: number;
  readonly pressureHpa: number;
}

/** All that any instant of a day is shaped from. The log keeps this, so a played day's hours stay as they were. */
export interface DayShape {
  readonly weather: Weather;
  readonly opens: Midnight;
  readonly closes: Midnight;
  /** In 24ths of the day, centred on noon: 0 in polar night and 24 under the midnight sun. */
  readonly daylightHours: number;
  /** The bearing from sea to land, where there is a real sea breeze and a coast's morning cloud. */
  readonly onshoreDeg: number | undefined;
  readonly spans: readonly Span[];
}
