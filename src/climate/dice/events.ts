/** `climate` is derived for each twelfth of the year; the rest are the post's and its readers'. */
export const EVENT_TABLE_IDS = ['climate', 'd6', 'd8', '2d6', 'clustered'] as const;
export type EventTableId = (typeof EVENT_TABLE_IDS)[number];

export const EVENT_RAINS = [
  'drizzle',
  'light',
  'showers',
  'moderate',
  'heavy',
  'thunder',
  'downpour',
] as const;

export interface EventRowSpec {
  /** One of the post's events, such as `heavy-rain`, or the GM's own `rain of fish`. */
  readonly event: string;
  /** The rain that comes with the GM's own event. */
  readonly rain?: (typeof EVENT_RAINS)[number];
  /** For rarities: it happens only if a further die of this many sides shows its highest face. */
  readonly oneIn?: number;
}

/** A GM's own table. */
export interface EventTableSpec {
  /** `d6`, `d20`, `2d6`. */
  readonly dice?: string;
  /** The least face of the weather d6 that brings an event. At 1 there is no weather die. */
  readonly eventFrom?: number;
  /** Rain clustering: what changes on the day after rain. */
  readonly afterRain?: { readonly eventFrom?: number; readonly add?: number };
  /** By roll (`6`) or range (`2-3`). A roll that is left out brings nothing. */
  readonly rows: Readonly<Record<string, string | EventRowSpec>>;
}

export interface EventsSettings {
  readonly table?: EventTableId | EventTableSpec;
  /** Tables for parts of the year. `when` lists months, by name or number, and seasons. */
  readonly seasons?: readonly {
    readonly when: readonly string[];
    readonly table: EventTableId | EventTableSpec;
  }[];
  /** One roll marks the whole week. */
  readonly weekly?: boolean;
  /** Left out, winter is closed wherever it is cold. */
  readonly closedWinter?: boolean;
  /** The least face of the encounter d6 that brings an encounter. */
  readonly encounterFrom?: number;
}
