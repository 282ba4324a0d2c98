import type { TravellerSpec } from '../spec.ts';

export const MODES = ['foot', 'mounted', 'wagon'] as const;
export type Mode = (typeof MODES)[number];

export const LOADS = ['light', 'laden', 'heavy'] as const;
export type Load = (typeof LOADS)[number];

export const PARTY_ORDERS = ['march', 'press-on', 'halt'] as const;
export type PartyOrder = (typeof PARTY_ORDERS)[number];

export const USUAL_PARTY = {
  mode: 'foot',
  load: 'light',
  order: 'march',
} as const satisfies Partial<PartySpec>;

/** One party with its orders. */
export interface PartySpec extends TravellerSpec {
  readonly mode?: Mode;
  readonly load?: Load;
  readonly kmPerDay?: number;
  /** With no map. */
  readonly terrain?: string;
  readonly size?: number;
  readonly damage?: number;
  readonly order?: PartyOrder;
  readonly lostDice?: readonly number[];
  readonly encounterDice?: readonly number[];
}
