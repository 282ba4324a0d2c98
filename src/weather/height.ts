import type { Site } from '../map/site.ts';

const LAPSE_C_PER_M = 0.0065;

/** How much colder a site is than its climate, which holds at another height. */
export const coolingByHeightC = ({ heightM, climate }: Site): number =>
  (heightM - climate.heightM) * LAPSE_C_PER_M;
