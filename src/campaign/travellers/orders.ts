/** One word of command for a ship or party. */
import { InputError } from '../../core/errors.ts';
import { chooseName } from '../../core/names.ts';
import { PARTY_ORDERS } from '../../journey/land/spec.ts';
import { SHIP_ORDERS } from '../../journey/sea/spec.ts';
import { Vessel } from '../../journey/sea/vessel.ts';
import type { AnySpec } from '../../journey/set-out.ts';
import type { Traveller } from '../../journey/traveller.ts';
import { cutAwayMasts, rigJuryMast } from '../../ship/points.ts';
import type { Condition, Ship } from '../../ship/ship.ts';

/** These are done at once, and leave her standing order as it was. */
const DEEDS = {
  'cut-masts': cutAwayMasts,
  'jury-rig': rigJuryMast,
  'cut-anchor'(_: Ship, condition: Condition) {
    if (condition.anchors === 0) throw new InputError('she has no anchor left to cut away.');
    condition.anchors--;
  },
};
type Deed = keyof typeof DEEDS;

export const SHIP_WORDS = [...SHIP_ORDERS, ...(Object.keys(DEEDS) as Deed[]), 'stop'] as const;
export const PARTY_WORDS = [...PARTY_ORDERS, 'stop'] as const;

const isDeed = (word: string): word is Deed => word in DEEDS;

/** The changes that a word makes. `stop` takes away the destination. */
export function ordered(traveller: Traveller, word: string): Partial<AnySpec> {
  const order = chooseName<(typeof SHIP_WORDS | typeof PARTY_WORDS)[number]>(
    'order',
    word,
    traveller.atSea ? SHIP_WORDS : PARTY_WORDS,
  );
  if (order === 'stop') return { to: undefined, via: undefined };
  if (!isDeed(order)) return { order };
  if (traveller instanceof Vessel) DEEDS[order](traveller.passage.ship, traveller.state);
  return traveller.toSpec();
}
