import type { Condition } from '../../ship/ship.ts';
import type { TravellerSpec } from '../spec.ts';

export const TEMPERS = ['cautious', 'ordinary', 'reckless'] as const;
export type Temper = (typeof TEMPERS)[number];

/** `sail` leaves everything to the captain. The rest overrule the captain until they are changed. */
export const SHIP_ORDERS = [
  'sail',
  'press-on',
  'full-sail',
  'row',
  'heave-to',
  'anchor',
  'repair',
  'shelter',
] as const;
export type ShipOrder = (typeof SHIP_ORDERS)[number];

export const USUAL_VESSEL = { captain: 'ordinary', order: 'sail' } as const satisfies Partial<VesselSpec>;

/** One ship with her orders. She is sound and fully stored unless it says otherwise. */
export interface VesselSpec extends TravellerSpec, Readonly<Partial<Condition>> {
  readonly type?: string;
  readonly captain?: Temper;
  readonly order?: ShipOrder;
  /** False for a captain who tacks straight at the harbour, and takes no thought of the evening's dice wind. */
  readonly standOff?: boolean;
}
