import { InputError, quote } from '../core/errors.ts';
import type { Range } from './spec.ts';

const NUMBER = String.raw`([+-]?\d+(?:\.\d+)?)`;

// prettier-ignore
const FORMS: readonly (readonly [string, (value: number, a: number, b: number) => boolean])[] = [
  [`(?:above|over|more than|>) ?${NUMBER}`,                   (value, a) => value > a],
  [`(?:below|under|less than|<) ?${NUMBER}`,                  (value, a) => value < a],
  [`(?:at least|from|>=) ?${NUMBER}`,                         (value, a) => value >= a],
  [`(?:at most|up to|<=) ?${NUMBER}`,                         (value, a) => value <= a],
  [`${NUMBER} ?(?:\\+|or more)`,                              (value, a) => value >= a],
  [`${NUMBER} or less`,                                       (value, a) => value <= a],
  [`(?:from |between )?${NUMBER} ?(?:to|and|-) ?${NUMBER}`,   (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b)],
];

export function rangeTest(range: Range): (value: number) => boolean {
  const text = range.trim().toLowerCase().replace(/[−–]/g, '-').replace(/\s+/g, ' ');
  for (const [form, fits] of FORMS) {
    const match = new RegExp(`^${form}$`).exec(text);
    if (!match) continue;
    const [a, b] = [Number(match[1]), Number(match[2])];
    return (value) => fits(value, a, b);
  }
  throw new InputError(
    `${quote(range)} is not a range. Write "above 30", "below 0", "at least 8", "at most 1" or "10 to 20", with no unit.`,
  );
}
