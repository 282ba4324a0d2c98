/** The five kinds of rain, and what they do to humidity (4.8.7.13). */
import { defineThrow, type Dice } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { clamp, round2 } from '../../core/maths.ts';
import { counted } from '../../core/measures.ts';

export interface RainType {
  readonly type: number;
  readonly name: string;
  readonly whenCold: string;
  /** The share of the humidity that one day of it takes. */
  readonly dailyLoss: number;
}

// prettier-ignore
export const RAIN_TYPES: readonly RainType[] = [
  { type: 1, name: 'showers',       whenCold: 'snow flurries',       dailyLoss: 1 / 3 },
  { type: 2, name: 'drizzle',       whenCold: 'light snow',          dailyLoss: 0.4 },
  { type: 3, name: 'thunderstorms', whenCold: 'snow or hail',        dailyLoss: 0.5 },
  { type: 4, name: 'soaking rain',  whenCold: 'heavy snow or sleet', dailyLoss: 0.6 },
  { type: 5, name: 'downpour',      whenCold: 'a burst of snow',     dailyLoss: 0.75 },
];

/** The long threshold is this much higher until the humidity is back to the season's. */
export const RECOVERY_BONUS = 2;

const RAIN_DIE = defineThrow('threshold/rain', 'Rain type', 1, 8);

/** What decides the kind of rain. */
export interface Spell {
  /** Before the rain. */
  readonly humidityPct: number;
  readonly seasonalPct: number;
  readonly days: number;
  /** In a tropical wet season. */
  readonly wetSeason: boolean;
}

export const scoreOf = ({ humidityPct, seasonalPct, days }: Spell): number =>
  (4 * humidityPct - seasonalPct / 2) / days;

/** The post's table was a picture, now lost. This is reconstructed, and fits all seven of its examples. */
export function rainTypeOf(score: number, d8: number, wetSeason: boolean): RainType {
  const type = clamp(Math.floor((score + 20 * d8 - 30) / 50), 1, 5);
  return at(RAIN_TYPES, Math.min(wetSeason ? type + 2 : type, 5) - 1);
}

export function rollRainType(dice: Dice, spell: Spell): RainType {
  dice.say?.(
    `Rain score: (4 × ${round2(spell.humidityPct)} - ${round2(spell.seasonalPct)} / 2) / ` +
      `${counted(spell.days, 'day')} = ${round2(scoreOf(spell))}`,
  );
  const rain = rainTypeOf(scoreOf(spell), dice.roll(RAIN_DIE), spell.wetSeason);
  dice.say?.(`Type ${rain.type}${spell.wetSeason ? ', with 2 for the wet season' : ''}: ${rain.name}`);
  return rain;
}

export const humidityAfter = (rain: RainType, humidityPct: number): number =>
  humidityPct * (1 - rain.dailyLoss);

/** The points of humidity that come back on each day without rain. */
export const recoveryOf = (wetSeason: boolean): number => (wetSeason ? 10 : 5);
