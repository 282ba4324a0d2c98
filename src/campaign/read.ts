import * as z from 'zod/mini';
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Source } from './source.ts';

type Issue = z.core.$ZodIssue;

/** How far into the value a form got before it failed. Having the wrong kind of value is no way in at all. */
function reach(issue: Issue): number {
  return (
    2 * issue.path.length +
    (issue.code === 'invalid_type' ? 0 : 1) +
    (issue.code === 'unrecognized_keys' ? 1 : 0)
  );
}

/** A misspelt key comes first, since it also causes others. Of several forms, the nearest miss is the one meant. */
function mostTelling(issues: readonly Issue[]): Issue {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? at(issues, 0);
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return issue;
  const nearest = issue.errors
    .map(mostTelling)
    .reduce((best, each) => (reach(each) > reach(best) ? each : best));
  return { ...nearest, path: [...issue.path, ...nearest.path] };
}

/** Checks the form of a value, converting its text. */
export function check<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const result = z.safeParse(schema, value);
  if (result.success) return result.data;
  const issue = mostTelling(result.error.issues);
  const path = issue.path.filter((step) => typeof step !== 'symbol');
  if (issue.code === 'unrecognized_keys') throw new InputError(issue.message, [...path, at(issue.keys, 0)]);
  const key = path.findLast((step) => typeof step === 'string');
  // The empty step keeps a mistake in the whole value locatable.
  throw key === undefined
    ? new InputError(issue.message, [''])
    : new InputError(`${key}: ${issue.message}`, path);
}

/** Reads a YAML text that `schema` describes. */
export function readAs<T>(schema: z.ZodMiniType<T>, source: Source): T {
  return source.within(() => check(schema, source.read()));
}
