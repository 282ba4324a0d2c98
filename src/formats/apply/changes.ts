import type { Change } from '../../campaign/edit.ts';
import type { Path } from '../../core/errors.ts';

/** What an import does to a campaign. */
export interface Refit {
  readonly changes: readonly Change[];
  readonly notes: readonly string[];
  /** Ways in which the GM's own entries would come to mean something else. They need the GM's leave. */
  readonly warnings: readonly string[];
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A change for each item of a list, or value of a set of names, that `revise` makes different. */
export function revised<T>(
  path: Path,
  items: readonly T[] | Readonly<Record<string, T>> | undefined,
  revise: (item: T) => T,
): Change[] {
  return Object.entries(items ?? {}).flatMap(([key, item]): Change[] => {
    const after = revise(item);
    return isSame(item, after) ? [] : [[[...path, Array.isArray(items) ? Number(key) : key], after]];
  });
}
