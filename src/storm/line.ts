/** A storm as one line of the log: `"Aldora" map round anticlockwise 80% 13078512:310,-820,55,26,25  6:-101,...`. */
import { InputError, quote } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { chooseName } from '../core/names.ts';
import { STORM_SHAPES, type Fix, type Storm } from './storm.ts';

const FIELDS = ['hour', 'xKm', 'yKm', 'windKmh', 'eyeKm', 'bandKm'] as const;
const LINE =
  /^("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4})*") (\S+) (\w+) (anti)?clockwise (\d+)%((?: -?\d+:-?\d+(?:,-?\d+){4}){2,})$/u;

/** Each fix but the first is the change from the one before. The track stops at the first fix from `untilTime` on. */
export function stormToLine(
  { name, basin, shape, clockwise, rainPct, fixes }: Storm,
  untilTime: number,
): string {
  const played = fixes.filter((_, index) => index < 2 || at(fixes, index - 1).hour < untilTime * 24);
  const track = played.map((fix, index) => {
    const [hour, ...rest] = FIELDS.map((field) => fix[field] - (played[index - 1]?.[field] ?? 0));
    return `${hour ?? 0}:${rest.join(',')}`;
  });
  const spin = clockwise ? 'clockwise' : 'anticlockwise';
  return [JSON.stringify(name), basin, shape, spin, `${rainPct}%`, ...track].join(' ');
}

export function lineToStorm(line: string): Storm {
  const [, name, basin = '', shape = '', anti, rainPct, track = ''] = LINE.exec(line.trim()) ?? [];
  if (name === undefined)
    throw new InputError(`the logged storm ${quote(line)} is damaged. Restore the line, or delete it.`);
  const fixes: Fix[] = [];
  const numbers = track.trim().split(/[ :,]/).map(Number);
  for (let index = FIELDS.length; index < numbers.length; index++)
    numbers[index] = at(numbers, index) + at(numbers, index - FIELDS.length);
  for (let first = 0; first < numbers.length; first += FIELDS.length)
    fixes.push({
      hour: at(numbers, first),
      xKm: at(numbers, first + 1),
      yKm: at(numbers, first + 2),
      windKmh: at(numbers, first + 3),
      eyeKm: at(numbers, first + 4),
      bandKm: at(numbers, first + 5),
    });
  return {
    name: JSON.parse(name) as string,
    basin,
    shape: chooseName('shape of storm', shape, STORM_SHAPES),
    clockwise: anti === undefined,
    rainPct: Number(rainPct),
    fixes,
  };
}
