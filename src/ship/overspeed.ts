/** Carrying more sail than is safe: section 4.8.7.14.2 of the threshold post. */
import { defineThrow, type Dice } from '../core/dice.ts';
import { happens, percentile } from './checks.ts';

const BASE_PCT = 35;
const CHECK_MINUTES = 30;

const UPROOTING = percentile('overspeed', 'overspeed');
/** House rule: the post says only that an uprooted mast "could break a ship in two". It does on a 1. */
const BREAKING = defineThrow('ship.breaking', 'does she break in two?', 1, 6);

export interface Overspeed {
  readonly chancePct: number;
  readonly everyMinutes: number;
}

/** The risk of uprooting a mast at `overPct` percent over her safe speed. */
export function overspeedRisk(overPct: number): Overspeed {
  if (overPct <= 0) return { chancePct: 0, everyMinutes: CHECK_MINUTES };
  let chancePct = overPct + BASE_PCT;
  let minutes = CHECK_MINUTES;
  while (chancePct > 100) {
    chancePct /= 2;
    minutes /= 2;
  }
  return { chancePct: Math.ceil(chancePct), everyMinutes: Math.max(1, Math.floor(minutes)) };
}

export type Uprooting = 'holds' | 'uprooted' | 'broken-in-two';

/** Half an hour's checks, which end when a mast goes. */
export function rollOverspeed(dice: Dice, overPct: number): Uprooting {
  const { chancePct, everyMinutes } = overspeedRisk(overPct);
  for (let check = 0; check < Math.floor(CHECK_MINUTES / everyMinutes); check++) {
    if (happens(dice, UPROOTING, chancePct, check))
      return dice.roll(BREAKING) === 1 ? 'broken-in-two' : 'uprooted';
  }
  return 'holds';
}
