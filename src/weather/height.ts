import { LAPSE_C_PER_M } from '../climate/estimate.ts';
import type { Site } from '../map/site.ts';

/** How much colder a site is than its climate, which holds at another height. */
export const coolingByHeightC = ({ heightM, climate }: Site): number =>
  (heightM - climate.heightM) * LAPSE_C_PER_M;
