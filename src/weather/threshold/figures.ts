/** Numbers as the working shows them. */
import { round } from '../../core/maths.ts';

/** The threshold table has three decimals, so no figure needs more. */
export const round3 = (value: number): number => round(value * 1000) / 1000;

/** `+ 1.9` or `- 1.9`, to follow another figure. */
export const plus = (value: number): string => `${value < 0 ? '-' : '+'} ${round3(Math.abs(value))}`;

/** `11:30 PM`, from the hours since a midnight. */
export function clock(hour: number): string {
  const whole = Math.floor(hour);
  return `${whole % 12 || 12}${hour > whole ? ':30' : ''} ${whole % 24 < 12 ? 'AM' : 'PM'}`;
}
