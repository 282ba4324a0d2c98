/** Reading and changing a campaign as plain data, by path. */
import type { Path } from '../core/errors.ts';

export type Keys = Readonly<Record<string, unknown>>;

export const isKeys = (value: unknown): value is Keys =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): readonly unknown[] => (value === undefined ? [] : [value].flat());

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce(
    (value, step) => (value && Object.hasOwn(value, step) ? (value as Keys)[step] : undefined),
    root,
  );

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** `current` with `value` at `path`. Undefined removes it, and any parent that it leaves empty. */
export function put(current: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number') {
    const items = listOf(current);
    const item = put(items[step], rest, value);
    const next = items.toSpliced(step, 1, ...(item === undefined ? [] : [item]));
    return next.length > 0 ? next : undefined;
  }
  const keys = isKeys(current) ? current : {};
  const next = Object.entries({ ...keys, [step]: put(keys[step], rest, value) }).filter(
    ([, item]) => item !== undefined,
  );
  return next.length > 0 ? Object.fromEntries(next) : undefined;
}

/** `value` with `swap` applied to each text whose path, joined with slashes, fits `where`. */
export function swapped<T>(value: T, where: RegExp, swap: (text: string) => string, path = ''): T {
  const inner = (item: unknown, step: string | number) => swapped(item, where, swap, `${path}/${step}`);
  if (typeof value === 'string') return (where.test(path) ? swap(value) : value) as T;
  if (Array.isArray(value)) return value.map(inner) as T;
  if (!isKeys(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)])) as T;
}
