/** The layers of the air, and how a place mixes them. */
import { keyOf } from '../../core/hash.ts';
import { memo } from '../../core/lists.ts';
import { clamp, smoothstep } from '../../core/maths.ts';
import { persistence, type Layer } from './field.ts';

/** Layers that move together. Those of the two belts cross as many cells a day, so they persist alike. */
export interface Belt {
  /** Fronts and showers, gone in a day. */
  readonly passing: Layer;
  /** Highs and lows, which stay for several. */
  readonly spell: Layer;
}

// No speed or span is a simple fraction of a cell, or some days would always fall between corners.
// prettier-ignore
export const WESTERLIES: Belt = {
  passing: { key: keyOf('westerly passing'), cellKm: 800,  cellDays: 3.137, kmPerDay: 800 * 1.1873 },
  spell:   { key: keyOf('westerly spell'),   cellKm: 1400, cellDays: 4.271, kmPerDay: 1400 * 0.2719 },
};

// prettier-ignore
export const EASTERLIES: Belt = {
  passing: { key: keyOf('easterly passing'), cellKm: 720,  cellDays: 3.137, kmPerDay: -720 * 1.1873 },
  spell:   { key: keyOf('easterly spell'),   cellKm: 1200, cellDays: 4.271, kmPerDay: -1200 * 0.2719 },
};

/** Hard winters and wet summers. */
export const LINGERING: Layer = { key: keyOf('lingering'), cellKm: 1700, cellDays: 31.73, kmPerDay: 0 };

/** Weights for the three kinds of layer. Their squares sum to 1. */
export interface Mix {
  readonly passing: number;
  readonly spell: number;
  readonly lingering: number;
}

/** The correlation of each kind of layer with itself, some days later. */
const lagsAfter = memo((days: number) => ({
  passing: persistence(WESTERLIES.passing, days),
  spell: persistence(WESTERLIES.spell, days),
  lingering: persistence(LINGERING, days),
}));

const { passing: PASSING_LAG1, spell: SPELL_LAG1, lingering: LINGERING_LAG1 } = lagsAfter(1);

/** The mix whose correlation from one day to the next is `lag1`, or as near as the layers allow. */
export function mixFor(lag1: number): Mix {
  const abovePassing = clamp(lag1, PASSING_LAG1, LINGERING_LAG1) - PASSING_LAG1;
  const needed = (abovePassing + PASSING_LAG1 - SPELL_LAG1) / (LINGERING_LAG1 - SPELL_LAG1);
  const lingering = Math.max(0.2 * abovePassing, needed);
  const spell =
    Math.max(0, abovePassing - lingering * (LINGERING_LAG1 - PASSING_LAG1)) / (SPELL_LAG1 - PASSING_LAG1);
  return {
    passing: Math.sqrt(Math.max(0, 1 - spell - lingering)),
    spell: Math.sqrt(spell),
    lingering: Math.sqrt(lingering),
  };
}

/** Pressure, wind and haze persist alike everywhere. */
export const PRESSURE_MIX = mixFor(0.55);

/** The correlation of a mix with itself, some days later. */
export function persistenceOf({ passing, spell, lingering }: Mix, days: number): number {
  const lags = lagsAfter(days);
  return (
    passing * passing * lags.passing + spell * spell * lags.spell + lingering * lingering * lags.lingering
  );
}

/** The belts move 4° towards the pole in summer and away in winter. */
export const beltShiftDeg = (seasonPhase: number): number =>
  8 * smoothstep(0.5, 0, Math.abs(seasonPhase - 0.5)) - 4;

/** 1 where systems ride the westerlies, and 0 in the trades and round the poles, as the belts lie in spring. */
export const westerliness = (fromEquatorDeg: number): number =>
  fromEquatorDeg < 50 ? smoothstep(21, 35, fromEquatorDeg) : smoothstep(78, 64, fromEquatorDeg);
