/**
 * The pieces that the campaign's schema is made of. YAML hands us every value as text (or hex `0101` would be 101),
 * so each piece reads text as people type it, and also takes the finished value. Most are built on first use, since
 * a campaign uses few of them and building them all would slow every command.
 */
import * as z from 'zod/mini';
import { parseBearing } from '../../core/compass.ts';
import { quote } from '../../core/errors.ts';
import { findName, unknownName } from '../../core/names.ts';

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isMapping(value) ? 'a set of keys' : typeof value === 'string' ? quote(value) : String(value);
}

const expecting = (wanted: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined ? `this is missing. Give ${wanted}.` : `${shown(input)} is not ${wanted}.`,
});

/** Converts text with `read` before `schema` checks it; text that `read` cannot make out is left for the error. */
export function fromText<T extends z.ZodMiniType>(read: (text: string) => unknown, schema: T) {
  return z.pipe(
    z.transform((value: unknown) => (typeof value === 'string' ? (read(value) ?? value) : value)),
    schema,
  );
}

/** Takes a true minus sign and a decimal comma, but not `1,200`, which could be either. */
function readNumber(text: string): number | undefined {
  const plain = text.trim().replace('−', '-');
  return /^[+-]?(\d+(\.\d*|,\d\d?)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)
    ? Number(plain.replace(',', '.'))
    : undefined;
}

export function number(least: number, most: number) {
  return z.lazy(() => {
    const message = expecting(`a number from ${least} to ${most}`);
    return fromText(readNumber, z.number(message).check(z.gte(least, message), z.lte(most, message)));
  });
}

export function whole(least: number, most: number) {
  return z.lazy(() => {
    const message = expecting(`a whole number from ${least} to ${most}`);
    return fromText(readNumber, z.int(message).check(z.gte(least, message), z.lte(most, message)));
  });
}

export const bearing = fromText(parseBearing, z.number(expecting('a bearing, such as 225 or SW')));

export const flag = fromText(
  (text) => (/^(true|yes|on)$/i.test(text) ? true : /^(false|no|off)$/i.test(text) ? false : undefined),
  z.boolean(expecting('true or false')),
);

export const text = z.string(expecting('text'));

export function choice<const T extends readonly string[]>(kind: string, choices: T) {
  const error = ({ input }: { input?: unknown }) =>
    typeof input === 'string'
      ? unknownName(kind, input, choices)
      : expecting(`one of ${choices.join(', ')}`).error({ input });
  return z.lazy(() => fromText((name) => findName(name, choices), z.enum(choices, { error })));
}

/** A list. One item by itself is a list of one. */
export function list<T extends z.ZodMiniType>(item: T, most = 10_000) {
  return z.pipe(
    z.transform((value: unknown) => (value === undefined || Array.isArray(value) ? value : [value])),
    z.array(item, expecting('a list')).check(z.maxLength(most, `the limit is ${most} items.`)),
  );
}

/** A list of names, which may also be typed on one line with commas and no brackets. */
export const commaList = <T extends z.ZodMiniType>(item: T) =>
  fromText(
    (typed) =>
      typed
        .split(',')
        .map((each) => each.trim())
        .filter(Boolean),
    list(item, 1000),
  );

/** Keys that the GM chooses, such as the names of places. */
export function named<T extends z.ZodMiniType>(item: T) {
  return z.record(z.string(), item, expecting('a set of "name: value" lines'));
}

/** Fixed keys, in any letter case. A key with nothing after it counts as left out, and an unknown key is refused. */
export const fields = <Shape extends z.core.$ZodLooseShape>(shapeOf: () => Shape) =>
  z.lazy(() => withKeys(shapeOf()));

function withKeys<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const keys = Object.keys(shape);
  const tidy = (value: unknown) => {
    if (value === '' || value === null) return {};
    if (!isMapping(value)) return value;
    const given = Object.entries(value).map(([key, item]) => [findName(key, keys) ?? key, item] as const);
    return Object.fromEntries(
      given.filter(([key, item]) => (item !== '' && item !== null) || !keys.includes(key)),
    );
  };
  const error = (issue: z.core.$ZodRawIssue) =>
    issue.code === 'unrecognized_keys'
      ? unknownName('key', issue.keys[0] ?? '', keys)
      : expecting(`a set of keys (${keys.slice(0, 4).join(', ')})`).error(issue);
  return z.pipe(z.transform(tidy), z.strictObject(shape, { error }));
}

/** Gives a key the help that editors and the app show from the JSON Schema. */
function described<T extends z.ZodMiniType>(description: string, schema: T): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

export function required<T extends z.ZodMiniType>(help: string, schema: T): T {
  return described(help, z.clone(schema));
}

export function optional<T extends z.ZodMiniType>(help: string, schema: T) {
  return described(help, z.optional(schema));
}

/** One of several forms. Mistakes are reported from the form that the value came closest to. */
export const either = z.union;
