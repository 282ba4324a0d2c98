/** From a campaign as the GM now wants it to the fewest edits of its text. */
import { isMap, isScalar } from 'yaml';
import type { Campaign, OpenCampaign } from './campaign.ts';
import { edit, END, toYaml, type Change } from './edit.ts';
import { pairOf, Source } from './source.ts';
import type { Path } from '../core/errors.ts';
import { findName } from '../core/names.ts';
import { isKeys, same, valueAt } from './plain.ts';

function listChanges(path: Path, written: unknown[], before: unknown[], after: unknown[]): Change[] {
  if (after.length === before.length)
    return after.flatMap((item, index) => changesOf([...path, index], written[index], before[index], item));
  if (same(after.slice(0, -1), before)) return [[[...path, END], after.at(-1)]];
  const gone = before.findIndex((item, index) => !same(item, after[index]));
  const oneGone = after.length > 0 && same(before.toSpliced(gone, 1), after);
  return [oneGone ? [[...path, gone], undefined] : [path, after]];
}

/** Goes as deep as the file is `written` in full. A shorthand, such as `storms: off`, is replaced whole. */
function changesOf(path: Path, written: unknown, before: unknown, after: unknown): Change[] {
  // Comparing by value comes last, since the whole campaign holds megabytes of log.
  if (before === after) return [];
  if (isKeys(written) && isKeys(before) && isKeys(after) && Object.keys(after).length > 0) {
    const inFile = (key: string) => written[findName(key, Object.keys(written)) ?? key];
    if (Object.keys(before).every((key) => inFile(key) !== undefined))
      return Object.keys({ ...before, ...after }).flatMap((key) =>
        changesOf([...path, key], inFile(key), valueAt(before, [key]), valueAt(after, [key])),
      );
  }
  if (same(before, after)) return [];
  const lists = Array.isArray(written) && Array.isArray(before) && Array.isArray(after);
  return lists && written.length === before.length
    ? listChanges(path, written, before, after)
    : [[path, after]];
}

export function revised({ text, campaign }: Omit<OpenCampaign, 'world'>, next: Campaign): string {
  const changes = changesOf([], new Source(text).read(), campaign, next);
  const sets = changes.filter(([, value]) => value !== undefined);
  return edit(edit(text, ...sets), ...changes.filter(([, value]) => value === undefined));
}

/** Renames the last key of `path` where it stands, so that its order and comments stay. */
export function withKeyRenamed(text: string, path: Path, name: string): string {
  let node: unknown = new Source(text).document.contents;
  let key: unknown;
  for (const step of path)
    ({ key, value: node } = (isMap(node) && pairOf(node, step)) || { key: 0, value: 0 });
  if (!isScalar(key) || !key.range) return text;
  const written = /^[\p{L}][\p{L}\p{N} '’.-]*$/u.test(name) ? toYaml(name).trim() : JSON.stringify(name);
  return text.slice(0, key.range[0]) + written + text.slice(key.range[1]);
}
