/** How alike the weather of two places is, and which way it drifts. */
import { mean } from '../../src/core/maths.ts';
import { KM_PER_NMI } from '../../src/core/units.ts';
import type { Day } from '../../src/world/day.ts';
import { createWorld } from '../../src/world/world.ts';
import { correlation } from './statistics.ts';

export interface Likeness {
  /** The lesser of the figures to the east and to the north, at 60 nautical miles. */
  readonly nearCorrelation: number;
  readonly nearSameState: number;
  /** The greater, at 1,200. */
  readonly farCorrelation: number;
  /** Positive if weather reaches a place 700 km to the east a day later, and negative if a day sooner. */
  readonly eastwardDrift: number;
}

const NEAR_KM = 60 * KM_PER_NMI;
const FAR_KM = 1200 * KM_PER_NMI;

const anomalies = (days: readonly Day[]): number[] => days.map((day) => day.highC - day.normals.highC);

const isWet = (day: Day | undefined): boolean => (day?.precipitationMm ?? 0) >= 1;

export function likeness(climate: string, year: number, years: number, mirrored = false): Likeness {
  const places = {
    east: { eastKm: NEAR_KM },
    north: { northKm: NEAR_KM },
    downwind: { eastKm: 700 },
    farEast: { eastKm: FAR_KM },
    farSouth: { northKm: -FAR_KM },
  };
  const world = createWorld({ seed: 'space', climate, places, mirrored });
  const from = world.calendar.dayOf({ year, month: 1, day: 1 });
  const daysAt = (place?: keyof typeof places) => world.days(from, 365 * years, place);
  const home = daysAt();
  const near = [daysAt('east'), daysAt('north')];
  const [here, downwind] = [anomalies(home), anomalies(daysAt('downwind'))];
  const alike = (days: readonly Day[]) => correlation(here, anomalies(days));
  return {
    nearCorrelation: Math.min(...near.map(alike)),
    nearSameState: Math.min(
      ...near.map((days) => mean(days.map((day, n) => Number(isWet(day) === isWet(home[n]))))),
    ),
    farCorrelation: Math.max(alike(daysAt('farEast')), alike(daysAt('farSouth'))),
    eastwardDrift:
      correlation(here.slice(0, -1), downwind.slice(1)) - correlation(here.slice(1), downwind.slice(0, -1)),
  };
}
