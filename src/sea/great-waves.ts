/** Violent and extreme waves, by 4.8.8.5 and 4.8.8.6 of the threshold post. */
import { defineThrow, type Dice } from '../core/dice.ts';
import { round1 } from '../core/maths.ts';
import type { Sea } from './sea.ts';

export const WAVE_SHAPES = ['gentle', 'pushed', 'breaking'] as const;
export type WaveShape = (typeof WAVE_SHAPES)[number];

// prettier-ignore
const SHAPES = {
  // a triangle with a base of so many metres, moving at the wind's speed
  gentle:   { baseM: [2, 5],     speedMs: 5.4 },
  pushed:   { baseM: [2.5, 3.5], speedMs: 13.9 },
  breaking: { baseM: [2.5, 3.5], speedMs: 17 },
} as const;

const TONNES_PER_M3 = 1.025;

const ROGUES_IN_10_000 = { open: 3, focusing: 30 };

export const TSUNAMI_KMH = 800;
/** House rules: a tsunami keeps its full height this far, and is this share of it in deep water or behind land. */
const TSUNAMI = { fullKm: 300, deepShare: 0.03, shadowShare: 0.25 };

const HUNDREDS = defineThrow('rogue.hundreds', 'first percentile', 1, 100);
const UNITS = defineThrow('rogue.units', 'second percentile', 1, 100);
const ROGUE_HEIGHT = defineThrow('rogue.height', 'tenths over twice the height of the sea', 1, 6);
const ROGUE_HOUR = defineThrow('rogue.hour', 'hour', 1, 24);

/** The least and the most. */
export interface WaveForce {
  readonly massTonnes: readonly number[];
  readonly energyKj: readonly number[];
}

export function waveForce(shape: WaveShape, heightM: number, lengthM: number, speedMs?: number): WaveForce {
  const speed = speedMs ?? SHAPES[shape].speedMs;
  const massTonnes = SHAPES[shape].baseM.map((baseM) => ((baseM * heightM) / 2) * lengthM * TONNES_PER_M3);
  return { massTonnes, energyKj: massTonnes.map((tonnes) => (tonnes * speed * speed) / 2) };
}

/** One day at sea. It takes 00 on the first percentile and high on the second. */
export function rollRogueWave(
  dice: Dice,
  seaHeightM: () => number,
  focuses: () => boolean,
): Sea['rogueWave'] {
  if (dice.roll(HUNDREDS) < 100) return undefined;
  if (dice.roll(UNITS) <= 100 - ROGUES_IN_10_000[focuses() ? 'focusing' : 'open']) return undefined;
  const heightM = Math.ceil(seaHeightM() * (20 + dice.roll(ROGUE_HEIGHT))) / 10;
  return heightM > 0 ? { hour: dice.roll(ROGUE_HOUR) - 1, heightM } : undefined;
}

/** Its energy spreads round a widening circle, so its height falls as the root of the distance. */
export function tsunamiHeightM(
  sourceM: number,
  km: number,
  where: { deep: boolean; shadowed: boolean },
): number {
  const coastM =
    sourceM * Math.sqrt(Math.min(TSUNAMI.fullKm / km, 1)) * (where.shadowed ? TSUNAMI.shadowShare : 1);
  return round1(where.deep ? Math.min(coastM * TSUNAMI.deepShare, 0.4) : coastM);
}
