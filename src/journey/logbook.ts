import { type Dice, KeyedDice, RecordedDice, type Step } from '../core/dice.ts';
import { mix } from '../core/hash.ts';
import type { Point } from '../core/plane.ts';
import type { Site } from '../map/site.ts';

export type Outcome = 'arrived' | 'wrecked' | 'gave-up';

/** What live play stops for. */
const STOPS = ['storm', 'damage', 'landfall', 'stores', 'encounter', 'end'] as const;

/** `day` is the day's one line, and `dice` are checks that came to nothing, kept only to explain. */
export const ENTRY_KINDS = [...STOPS, 'day', 'event', 'dice'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface Entry extends Point {
  readonly tick: number;
  readonly kind: EntryKind;
  /** A place, a hex, or a position. */
  readonly where: string;
  readonly text: string;
  /** On a day's line, the distance since the last. */
  readonly runKm?: number;
  readonly steps?: readonly Step[];
}

/** Everything that is written down on a journey. The odds keep none, and so build no text. */
export interface Logbook {
  readonly entries: Entry[];
  readonly track: Point[];
  /** Wherever the traveller was. */
  readonly sites: Set<Site>;
  /** Whether entries keep their dice. */
  readonly explain: boolean;
}

export const openLogbook = (track: Point[], explain = false): Logbook => ({
  entries: [],
  track,
  sites: new Set(),
  explain,
});

/** One half hour of one traveller, as far as the log is concerned. */
export interface Turn {
  readonly state: Point & { readonly tick: number };
  readonly site: Site;
  /** Where it is, if the site's name would mislead. */
  readonly where?: () => string;
  readonly dice: KeyedDice & Dice;
  readonly log: Logbook | undefined;
}

/** Dice keyed on the seed, the traveller and the time, so that a journey is the same however it is cut up. */
export function diceFor(seed: number, traveller: number, tick: number, log: Logbook | undefined): KeyedDice {
  const key = mix(seed ^ traveller, tick);
  return log?.explain ? new RecordedDice(key) : new KeyedDice(key);
}

/** A plain hex is known by its number. With no map, home has only its climate's name. */
export const nameOf = ({ id, name }: Pick<Site, 'id' | 'name'>): string =>
  id === 'home' ? 'home' : name.replace(/^Hex (?=[\d-])/, '');

/** Writes an entry, with the dice thrown since the last one. */
export function write(turn: Turn, kind: EntryKind, text: string, runKm?: number): void {
  const { state, site, dice, log } = turn;
  if (!log) return;
  const steps = log.explain && dice instanceof RecordedDice ? dice.steps.splice(0) : undefined;
  if (kind === 'dice' && !steps?.length) return;
  const where = turn.where?.() ?? nameOf(site);
  log.entries.push({ tick: state.tick, xKm: state.xKm, yKm: state.yKm, kind, where, text, runKm, steps });
}

export const isStop = ({ kind }: Entry): boolean => STOPS.some((stop) => stop === kind);
