/** Wind direction (4.8.7.14.3). As in the post, a heading is where the wind blows to, in 16 points from north. */
import { COMPASS_POINTS } from '../../core/compass.ts';
import { defineThrow, type Dice } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';
import { counted } from '../../core/measures.ts';
import type { Site } from '../../map/site.ts';
import { rollSign, type Sign } from './variation.ts';

// prettier-ignore
export const STEPS_BY_D20: readonly number[] = [
  0, 0, 0, 0, 0, 0, //  1-6
  1, 1, 1, 1, 1,    //  7-11
  2, 2, 2,          // 12-14
  3, 3,             // 15-16
  4, 4,             // 17-18
  5,                // 19
  6,                // 20
];

const SIDE = defineThrow('wind/direction/side', 'Wind direction: side', 1, 6);
const STEPS = defineThrow('wind/direction/steps', 'Wind direction: steps', 1, 20);

/** More cloud than this weakens the land's pull. */
export const WEAKENING_CLOUD_PCT = 50;

const POINT_DEG = 22.5;
const [NORTH, EAST, SOUTH, WEST] = [0, 4, 8, 12];
const ABOUT = 8;

/** What steers the wind at a place. */
export interface Surroundings extends Pick<Site, 'latitudeDeg' | 'largeLand'> {
  readonly mirrored: boolean;
}

export const pointOf = (bearingDeg: number): number => round(bearingDeg / POINT_DEG) & 15;

/** The fewest points from one heading to another, clockwise positive. A half turn goes round by the west. */
function pointsBetween(from: number, to: number): number {
  const points = ((to - from + ABOUT) & 15) - ABOUT;
  return points === -ABOUT && from > EAST && from <= WEST ? ABOUT : points;
}

const turnTowards = (from: number, to: number, share: number): number =>
  (from + round(pointsBetween(from, to) * share)) & 15;

const stepTowards = (from: number, to: number): number => (from + Math.sign(pointsBetween(from, to))) & 15;

/** Reconstructed: poleward at 45°, and westward at the equator and the poles. */
const openSeaHeading = (latitudeDeg: number): number =>
  turnTowards(latitudeDeg < 0 ? SOUTH : NORTH, WEST, Math.abs(Math.abs(latitudeDeg) - 45) / 45);

/** The heading that the dice count from, after its step away from the next land and its step westward. */
export function baseHeading(
  { latitudeDeg, largeLand, mirrored }: Surroundings,
  night: boolean,
  cloudPct: number,
): number {
  // A world that turns the other way is worked out in a mirror.
  const hand = mirrored ? -1 : 1;
  let heading = openSeaHeading(latitudeDeg);
  if (largeLand) {
    const { bearingDeg, nextDeg, forested } = largeLand;
    // House rule: cloud and forest each hand a quarter of the land's pull to the open sea.
    const weakening = (cloudPct > WEAKENING_CLOUD_PCT ? 0.25 : 0) + (forested ? 0.25 : 0);
    heading = turnTowards(pointOf(hand * bearingDeg + (night ? 0 : 180)), heading, weakening);
    if (nextDeg !== undefined) heading = stepTowards(heading, pointOf(hand * nextDeg + 180));
  }
  return (hand * stepTowards(heading, WEST)) & 15;
}

/** Minus is anticlockwise. Each wind has eight numbers to itself, in case it must roll again. */
export const rollSide = (dice: Dice, nth: number, last: Sign): Sign => rollSign(dice, SIDE, last, 8 * nth);

export const rollSteps = (dice: Dice, nth: number): number => STEPS_BY_D20[dice.roll(STEPS, nth) - 1] ?? 0;

/** We store and show where the wind blows from. `offset` is in steps clockwise. */
export const fromDegOf = (base: number, offset: number): number => ((base + offset + ABOUT) & 15) * POINT_DEG;

const nameOf = (heading: number): string => at(COMPASS_POINTS, heading & 15);

export function baseWorking({ largeLand }: Surroundings, night: boolean, cloudPct: number): string {
  if (!largeLand)
    return "With no large land to steer it, the base is the open sea's, stepped by the world's turning";
  const causes = [cloudPct > WEAKENING_CLOUD_PCT && 'cloud', largeLand.forested && 'forest'].filter(Boolean);
  return (
    `The base blows ${night ? 'onto' : 'off'} the land to the ${nameOf(pointOf(largeLand.bearingDeg))}` +
    `${causes.length > 0 ? `, weakened by ${causes.join(' and ')}` : ''}, stepped by ` +
    `${largeLand.nextDeg === undefined ? '' : 'the next land and '}the world's turning`
  );
}

export function directionWorking(base: number, offset: number): string {
  const turn =
    offset === 0 ? 'no step' : `${counted(Math.abs(offset), 'step')} ${offset < 0 ? 'anti' : ''}clockwise`;
  const heading = base + offset;
  return `Base to the ${nameOf(base)}, ${turn}: to the ${nameOf(heading)}, so from the ${nameOf(heading + ABOUT)}`;
}

export const surroundingsOf = ({ latitudeDeg, largeLand }: Site, mirrored: boolean): Surroundings => ({
  latitudeDeg,
  largeLand,
  mirrored,
});

/** Where the wind most likely blows from under a clear sky, by day or from 4 PM. */
export const baseWindFromDeg = (site: Site, night: boolean, mirrored: boolean): number =>
  fromDegOf(baseHeading(surroundingsOf(site, mirrored), night, 0), 0);
