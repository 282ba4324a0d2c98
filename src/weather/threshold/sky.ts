/** One day of the threshold rule, in the post's order (4.8.7.3): three triples, the totals, then any rain. */
import type { Dice } from '../../core/dice.ts';
import { keyOf } from '../../core/hash.ts';
import { clamp, round2 } from '../../core/maths.ts';
import {
  accumulate,
  AT_REST,
  rollChange,
  rollShift,
  severityOf,
  workingOf,
  type Accumulator,
} from './accumulator.ts';
import { plus, round3 } from './figures.ts';
import { humidityAfter, RECOVERY_BONUS, recoveryOf, rollRainType, type RainType } from './rain.ts';
import type { Season } from './season.ts';
import { defineTriple, rollVariation, signOf, VARIATION_C, VARIATION_F, type Sign } from './variation.ts';
import type { Conditions, Outcome } from './wind-speed.ts';

/** What one day hands on to the next. */
export interface Carried {
  readonly accumulator: Accumulator;
  readonly humiditySign: Sign;
  /** How far the rain has left the humidity below the season's, at the day's end. */
  readonly shortfallPct: number;
  /** Undefined in fair weather, and in a spell that passes as cloud and wind. */
  readonly rain: RainType | undefined;
  /** The climate has too little water for this spell's type. */
  readonly gentle: boolean;
}

export interface Sky extends Carried, Conditions {
  readonly humidityChangePct: number;
  /** Before today's rain takes any. */
  readonly humidityPct: number;
}

export const FIRST_SKY: Sky = {
  accumulator: AT_REST,
  humiditySign: 0,
  shortfallPct: 0,
  rain: undefined,
  gentle: false,
  outcome: 'fair',
  changeC: 0,
  humidityChangePct: 0,
  humidityPct: 0,
};

/** How long a spell that starts today will last. */
export type SpellDays = (turn: Accumulator, day: number) => number;

const HUMIDITY = defineTriple('humidity', 'Humidity');
const RAINS = keyOf('threshold/rains');
const GENTLE = keyOf('threshold/gentle');

const OUTCOME_WORDS: Record<Outcome, string> = {
  fair: 'is not above it: the weather holds fair',
  turning: 'is above it: the weather turns',
  wet: 'is not above it: the spell goes on',
  clearing: 'is above it: the weather clears',
};

function outcomeOf({ inShort, turned }: Accumulator): Outcome {
  if (inShort) return turned ? 'turning' : 'wet';
  return turned ? 'clearing' : 'fair';
}

function recover(dice: Dice, { rain, shortfallPct }: Carried, wetSeason: boolean): number {
  if (rain !== undefined || shortfallPct === 0) return shortfallPct;
  const left = Math.max(shortfallPct - recoveryOf(wetSeason), 0);
  dice.say?.(`Humidity recovers ${round2(shortfallPct - left)} points from the last rain`);
  return left;
}

function activeBaseOf(dice: Dice, wet: boolean, season: Season, shortfallPct: number): number {
  if (wet) return season.short;
  if (shortfallPct === 0) return season.long;
  dice.say?.(
    `The long threshold's base is ${round3(season.long)} + ${RECOVERY_BONUS} until humidity recovers`,
  );
  return season.long + RECOVERY_BONUS;
}

function bringsRain(dice: Dice, { rainingShare }: Season): boolean {
  const rains = dice.chance(RAINS) < rainingShare;
  if (!rains) dice.say?.('House rule: in so dry a season, this spell passes as cloud and wind');
  return rains;
}

function fallsGently(dice: Dice, { type }: RainType, { rainfall }: Season): boolean {
  const gentle = type > 2 && dice.chance(GENTLE) < rainfall.gentleShare;
  if (gentle) dice.say?.('House rule: this climate has too little water for that, so it falls lightly');
  return gentle;
}

function drain(dice: Dice, rain: RainType, humidityPct: number, seasonalPct: number): number {
  const leftPct = humidityAfter(rain, humidityPct);
  dice.say?.(`A day of ${rain.name} takes the humidity from ${round2(humidityPct)}% to ${round2(leftPct)}%`);
  return Math.max(seasonalPct - leftPct, 0);
}

export function rollSky(
  dice: Dice,
  day: number,
  yesterday: Carried,
  season: Season,
  spellDays: SpellDays,
): Sky {
  const { humidityPct: seasonalPct, wetSeason } = season;
  const before = yesterday.accumulator;

  const changeC = rollChange(dice, before);
  dice.say?.(
    `High: seasonal ${round2(season.highC)} ${plus(changeC)} = ${round2(season.highC + changeC)} °C`,
  );

  const table = season.humid ? VARIATION_F : VARIATION_C;
  const humidityChangePct = rollVariation(dice, HUMIDITY, table, yesterday.humiditySign);
  const lostPct = recover(dice, yesterday, wetSeason);
  const rolledPct = seasonalPct + humidityChangePct - lostPct;
  const humidityPct = clamp(rolledPct, 0, 100);
  dice.say?.(
    `Humidity: seasonal ${round2(seasonalPct)} ${plus(humidityChangePct)}` +
      `${lostPct > 0 ? ` - ${round2(lostPct)} lost to rain` : ''} = ${round2(humidityPct)}%`,
  );

  const shift = rollShift(dice, before);
  const base = activeBaseOf(dice, before.inShort, season, lostPct);
  const push = before.inShort || rolledPct <= 100 ? 0 : (rolledPct - 100) / 10;
  const accumulator = accumulate(before, changeC, shift, base, push);
  const outcome = outcomeOf(accumulator);
  if (dice.say) {
    workingOf(before, changeC, shift, base, push).forEach(dice.say);
    dice.say(`${round3(Math.abs(accumulator.total))} ${OUTCOME_WORDS[outcome]}`);
    dice.say(`Severity: ${round2(severityOf(accumulator, season))} of a whole cycle`);
  }

  let rain = outcome === 'wet' ? yesterday.rain : undefined;
  let gentle = outcome === 'wet' && yesterday.gentle;
  if (outcome === 'turning' && bringsRain(dice, season)) {
    rain = rollRainType(dice, { humidityPct, seasonalPct, days: spellDays(accumulator, day), wetSeason });
    gentle = fallsGently(dice, rain, season);
  }
  const shortfallPct = rain ? drain(dice, rain, humidityPct, seasonalPct) : lostPct;
  const humiditySign = signOf(humidityChangePct);
  return {
    accumulator,
    humiditySign,
    shortfallPct,
    rain,
    gentle,
    outcome,
    changeC,
    humidityChangePct,
    humidityPct,
  };
}
