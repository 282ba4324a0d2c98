import { distance } from 'fastest-levenshtein';
import { InputError, quote } from './errors.ts';

const MOST_LISTED = 12;

/** A name without its case, accents, spaces and joining marks, so that `São Tomé` matches `sao-tome`. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\p{M}\s_'’-]/gu, '')
    .toLowerCase();
}

/** A name as an id: `Rain of Fish` is `rain-of-fish`. */
export const slugOf = (name: string): string =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [name]).join('-');

/** The one of `known` that the user means by `name`, if any. */
export function findName<T extends string>(name: string, known: readonly T[]): T | undefined {
  const wanted = fold(name);
  return known.find((each) => each === name) ?? known.find((each) => fold(each) === wanted);
}

/** `no climate "bergan". Did you mean "bergen"? See: weatherglass climate list` */
export function unknownName(kind: string, name: string, known: readonly string[], see?: string): string {
  const wanted = fold(name).slice(0, 100);
  const [nearest] = known
    .map((each) => ({ each, edits: distance(wanted, fold(each)) }))
    .filter(({ each, edits }) => edits <= Math.max(2, wanted.length / 3) || fold(each).startsWith(wanted))
    .sort((a, b) => a.edits - b.edits);
  const listed = known.slice(0, MOST_LISTED).join(', ') + (known.length > MOST_LISTED ? ', ...' : '');
  const mends = [
    nearest && `Did you mean ${quote(nearest.each)}?`,
    see ? `See: ${see}` : !nearest && known.length > 0 && `Choose from: ${listed}.`,
  ];
  return [`no ${kind} ${quote(name)}.`, ...mends].filter(Boolean).join(' ');
}

/** The one of `known` that the user means by `name`, or an error that suggests one. */
export function chooseName<T extends string>(
  kind: string,
  name: string,
  known: readonly T[],
  see?: string,
): T {
  const found = findName(name, known);
  if (found === undefined) throw new InputError(unknownName(kind, name, known, see));
  return found;
}
