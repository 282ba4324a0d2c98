/** Bearings are degrees clockwise from north. */
import { at } from './lists.ts';
import { mod, round } from './maths.ts';

export const COMPASS_POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');
const QUARTERS = 'north north-east east south-east south south-west west north-west'.split(' ');

export const opposite = (bearingDeg: number): number => mod(bearingDeg + 180, 360);

/** The shortest turn from one bearing to another, in [−180, 180); clockwise is positive. */
export const turnBetween = (fromDeg: number, toDeg: number): number => mod(toDeg - fromDeg + 180, 360) - 180;

/** The nearest of sixteen points: `SSW`. */
export const compassPoint = (bearingDeg: number): string =>
  at(COMPASS_POINTS, mod(round(bearingDeg / 22.5), 16));

/** The nearest of eight points, in words: `south-west`. */
export const compassWords = (bearingDeg: number): string => at(QUARTERS, mod(round(bearingDeg / 45), 8));

/** Reads `225`, `SW` or `south-west`. */
export function parseBearing(text: string): number | undefined {
  const letters = text.toUpperCase().replace(/ORTH|OUTH|AST|EST|[\s°-]/g, '');
  if (COMPASS_POINTS.includes(letters)) return COMPASS_POINTS.indexOf(letters) * 22.5;
  const degrees = Number(text.replace('°', ''));
  return letters !== '' && Number.isFinite(degrees) ? mod(degrees, 360) : undefined;
}
