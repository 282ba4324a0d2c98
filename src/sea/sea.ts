import { round, round1 } from '../core/maths.ts';
import { landingIn, type Landing } from './landing.ts';
import type { Waves } from './waves.ts';

/** A day's sea at one site: plain and rounded, as the log stores it. Hours are 24ths of the day. */
export interface Sea {
  /** The significant height: the mean of the highest third of the waves. In a storm, the day's worst. */
  readonly heightM: number;
  /** 0 on a flat sea. */
  readonly periodS: number;
  readonly landing: Landing;
  readonly rogueWave?: { readonly hour: number; readonly heightM: number };
  /** Under half a metre and harmless on the open sea. */
  readonly tsunami?: { readonly hour: number; readonly heightM: number };
}

/** Waves as they are reported. No boat lands while a tsunami of a metre or more is running. */
export function seaOf(waves: Waves, tsunami: Sea['tsunami']): Sea {
  const heightM = round1(waves.heightM);
  const periodS = heightM > 0 ? round(waves.periodS) : 0;
  const swept = tsunami !== undefined && tsunami.heightM >= 1;
  return { heightM, periodS, landing: swept ? 'impossible' : landingIn(heightM, periodS) };
}
