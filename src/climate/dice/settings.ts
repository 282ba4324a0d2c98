import type { EventsSettings } from './events.ts';
import type { PipsSettings } from './pips.ts';
import type { ThresholdSettings } from './threshold.ts';

/** Settings of the dice systems. A campaign's hold everywhere, and a climate's replace them key by key. */
export interface DiceSettings {
  readonly threshold?: ThresholdSettings;
  readonly pips?: PipsSettings;
  readonly events?: EventsSettings;
}
