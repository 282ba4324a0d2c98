/** One day of the threshold rule, in the post's order (4.8.7.3): three triples, the totals, then any rain. */
import type { Dice } from '../../core/dice.ts';
import { keyOf } from '../../core/hash.ts';
import { clamp } from '../../core/maths.ts';
import { accumulate, Accumulator, TEMPERATURE, THRESHOLD } from './accumulator.ts';
import { humidityAfter, RECOVERY_BONUS, recoveryOf, rollRainType, type RainType } from './rain.ts';
import type { Season } from './season.ts';
import { highWorking, humidityWorking, lossWorking, outcomeWorking } from './sky-working.ts';
import { defineTriple, rollThousandths, signOf, VARIATION_C, VARIATION_F } from './variation.ts';
import type { Outcome } from './wind-speed.ts';

/** One day's figures. A new one stands for the day before the first. */
export class Sky {
  readonly accumulator = new Accumulator();
  outcome: Outcome = 'fair';
  humidityChangePct = 0;
  /** Before today's rain takes any. */
  humidityPct = 0;
  /** What humidity over 100% adds to the total. */
  push = 0;
  /** How far rain has left the humidity below the season's. */
  lostPct = 0;
  /** Undefined in fair weather, and in a spell that passes as cloud and wind. */
  rain: RainType | undefined = undefined;
  /** The climate has too little water for this spell's type. */
  gentle = false;

  get changeC(): number {
    return this.accumulator.change;
  }
}

export interface Foresight {
  /** How long a spell that starts today will last. */
  spellDays(turn: Accumulator, day: number): number;
}

const HUMIDITY = defineTriple('humidity', 'Humidity', VARIATION_C);
const HIGH_HUMIDITY = defineTriple('humidity', 'Humidity', VARIATION_F);
const RAINS = keyOf('threshold/rains');
const GENTLE = keyOf('threshold/gentle');

function rollTemperature(dice: Dice, yesterday: Sky, today: Sky, season: Season): void {
  today.accumulator.change = rollThousandths(dice, TEMPERATURE, signOf(yesterday.accumulator.change)) / 1000;
  dice.say?.(highWorking(today, season));
}

function rollHumidity(dice: Dice, yesterday: Sky, today: Sky, season: Season): void {
  const triple = season.humid ? HIGH_HUMIDITY : HUMIDITY;
  today.humidityChangePct = rollThousandths(dice, triple, signOf(yesterday.humidityChangePct)) / 1000;
  today.lostPct = Math.max(
    yesterday.lostPct - (yesterday.rain === undefined ? recoveryOf(season.wetSeason) : 0),
    0,
  );
  const rolledPct = season.humidityPct + today.humidityChangePct - today.lostPct;
  today.humidityPct = clamp(rolledPct, 0, 100);
  today.push = rolledPct > 100 && !yesterday.accumulator.inShort ? (rolledPct - 100) / 10 : 0;
  dice.say?.(humidityWorking(yesterday, today, season));
}

function outcomeOf({ inShort, turned }: Accumulator): Outcome {
  if (inShort) return turned ? 'turning' : 'wet';
  return turned ? 'clearing' : 'fair';
}

function rollThreshold(dice: Dice, yesterday: Sky, today: Sky, season: Season): void {
  const before = yesterday.accumulator;
  today.accumulator.shift = rollThousandths(dice, THRESHOLD, signOf(before.shift)) / 1000;
  const base = before.inShort ? season.short : season.long + (today.lostPct > 0 ? RECOVERY_BONUS : 0);
  accumulate(before, today.accumulator, base, today.push);
  today.outcome = outcomeOf(today.accumulator);
  if (dice.say) outcomeWorking(yesterday, today, season).forEach(dice.say);
}

function startSpell(dice: Dice, day: number, today: Sky, season: Season, foresight: Foresight): void {
  if (dice.chance(RAINS) >= season.rainingShare) {
    dice.say?.('House rule: in so dry a season, this spell passes as cloud and wind');
    return;
  }
  today.rain = rollRainType(dice, {
    humidityPct: today.humidityPct,
    seasonalPct: season.humidityPct,
    days: foresight.spellDays(today.accumulator, day),
    wetSeason: season.wetSeason,
  });
  today.gentle = today.rain.type > 2 && dice.chance(GENTLE) < season.rainfall.gentleShare;
  if (today.gentle) dice.say?.('House rule: this climate has too little water for that, so it falls lightly');
}

function loseHumidity(dice: Dice, rain: RainType, today: Sky, season: Season): void {
  today.lostPct = Math.max(season.humidityPct - humidityAfter(rain, today.humidityPct), 0);
  dice.say?.(lossWorking(rain, today));
}

/** Fills in `today`. */
export function rollSky(
  dice: Dice,
  day: number,
  yesterday: Sky,
  today: Sky,
  season: Season,
  foresight: Foresight,
): void {
  rollTemperature(dice, yesterday, today, season);
  rollHumidity(dice, yesterday, today, season);
  rollThreshold(dice, yesterday, today, season);
  today.rain = today.outcome === 'wet' ? yesterday.rain : undefined;
  today.gentle = today.outcome === 'wet' && yesterday.gentle;
  if (today.outcome === 'turning') startSpell(dice, day, today, season, foresight);
  if (today.rain !== undefined) loseHumidity(dice, today.rain, today, season);
}
