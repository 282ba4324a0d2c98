import type { Landing } from './landing.ts';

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
