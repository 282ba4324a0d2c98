/** Edits from text to text. Each replaces only the characters that it must, so the GM's comments and layout stay. */
import {
  Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Path } from '../core/errors.ts';
import { pairOf, Source, startOf } from './source.ts';

/** Sets the value at a path, making its parents. Undefined removes it; an index past a list's end adds to the list. */
export type Change = readonly [path: Path, value: unknown];

/** As the last step of a path: a new item at the end of a list. */
export const END = Number.MAX_SAFE_INTEGER;

const WIDEST_INLINE = 80;

interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** YAML for a value, with short lists and sets of plain values on one line. */
export function toYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      const plain = node.items.every((item) => isScalar(isPair(item) ? item.value : item));
      const json = plain && node !== document.contents ? JSON.stringify(node) : '\\n';
      if (json.length <= WIDEST_INLINE && !json.includes('\\n')) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: 'literal' });
}

const isBlock = (node: unknown): node is YAMLMap | YAMLSeq => isCollection(node) && !node.flow;

/** `current` with `value` at `path`, as plain data. */
function withValue(current: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'string') {
    const fields =
      typeof current === 'object' && current !== null ? (current as Record<string, unknown>) : {};
    const key = Object.keys(fields).find((each) => each.toLowerCase() === step.toLowerCase()) ?? step;
    return { ...fields, [key]: withValue(fields[key], rest, value) };
  }
  const items: unknown[] = Array.isArray(current) ? current : current ? [current] : [];
  const item = withValue(items[step], rest, value);
  return items.toSpliced(step, 1, ...(item === undefined ? [] : [item]));
}

/** Where a node's own text ends, before any comment or blank line that follows it. */
function endOf(node: unknown, text: string): number {
  if (isPair(node)) return Math.max(endOf(node.value, text), text.indexOf(':', endOf(node.key, text)) + 1);
  if (isBlock(node)) return endOf(node.items.at(-1), text);
  let end = isNode(node) ? (node.range?.[1] ?? 0) : 0;
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--;
  return end;
}

const lineStart = (text: string, offset: number) =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

/** Where an item of a block starts: at its key, or at the dash before it. */
const itemStart = (item: unknown, text: string) =>
  isPair(item) ? startOf(item.key) : text.lastIndexOf('-', startOf(item) - 1);

function commentsIn(yaml: string): string[] {
  return yaml.includes('#') ? [...new Lexer().lex(yaml)].filter((lexeme) => lexeme.startsWith('#')) : [];
}

/** Puts `entry`, a block of one item, in place of `item` or else after the block's last item. */
function spliceItem(
  text: string,
  block: YAMLMap | YAMLSeq,
  item: unknown,
  entry: object | undefined,
): Splice {
  const first = itemStart(block.items[0], text);
  const newline = `\n${' '.repeat(first - lineStart(text, first))}`;
  const lines = entry ? toYaml(entry).trimEnd().split('\n') : [];
  const end = endOf(item ?? block, text);
  const lineEnd = text.indexOf('\n', end);
  if (!item) return { from: lineEnd, to: lineEnd, text: lines.map((line) => newline + line).join('') };

  const from = itemStart(item, text);
  // A comment at the end of the line can stay there only if the new value is one line too.
  const to = lines.length === 1 ? end : lineEnd;
  const kept = [...commentsIn(`${text.slice(from, to)}\n`), ...lines];
  const alone = text.slice(lineStart(text, from), from).trim() === '';
  if (kept.length === 0 && alone) return { from: lineStart(text, from), to: lineEnd + 1, text: '' };
  return { from, to, text: kept.join(newline) };
}

/** Text that is just how a number or a flag is written becomes one, so that it is written back without quotes. */
function unquoted(_: unknown, value: unknown): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return typeof value === 'string' && /^-?\d/.test(value) && String(Number(value)) === value
    ? Number(value)
    : value;
}

/** Follows the path down through indented blocks, and rewrites the one item in which it ends. */
function spliceFor({ text, document }: Source, [path, value]: Change): Splice | undefined {
  const plain = (node: unknown): unknown =>
    isNode(node) ? node.toJS(document, { reviver: unquoted }) : undefined;
  let block: unknown = document.contents;
  for (const [depth, step] of path.entries()) {
    if (!isBlock(block)) break;
    const pair = isMap(block) ? pairOf(block, step) : undefined;
    const item = isSeq(block) ? block.items[Number(step)] : pair;
    const child = pair ? pair.value : item;
    const rest = path.slice(depth + 1);
    const suits = typeof rest[0] === 'number' ? isSeq(child) : isMap(child);
    if (rest.length > 0 && isBlock(child) && suits) {
      block = child;
      continue;
    }
    const whole = rest.length === 0 ? value : withValue(plain(child), rest, value);
    if (!item && value === undefined) return undefined;
    const key = isScalar(pair?.key) ? String(pair.key.value) : step;
    return spliceItem(
      text,
      block,
      item,
      whole === undefined ? undefined : isSeq(block) ? [whole] : { [key]: whole },
    );
  }
  const comments = commentsIn(text).map((comment) => `${comment}\n`);
  return { from: 0, to: text.length, text: comments.join('') + toYaml(withValue(plain(block), path, value)) };
}

/** Whether the parent of the path's last step is an indented block, so that a change there is a splice of its own. */
function standsAlone({ document }: Source, path: Path): boolean {
  let node: unknown = document.contents;
  for (const step of path.slice(0, -1))
    node = isMap(node) ? pairOf(node, step)?.value : isSeq(node) ? node.items[Number(step)] : undefined;
  return isBlock(node) && isSeq(node) === (typeof path.at(-1) === 'number');
}

function applySplices(text: string, splices: readonly Splice[]): string {
  let cursor = 0;
  const parts = splices
    .toSorted((a, b) => a.from - b.from || b.text.search(/\S/) - a.text.search(/\S/))
    .map((splice) => {
      const before = text.slice(cursor, splice.from);
      cursor = splice.to;
      return before + splice.text;
    });
  return parts.join('') + text.slice(cursor);
}

/**
 * Makes changes to a YAML text. No path may lie within another, and only one change may remove from a list. The text
 * is parsed once, and again only after a change that had to make a parent.
 */
export function edit(yaml: string, ...changes: Change[]): string {
  let text = yaml.replaceAll('\r\n', '\n').replace(/^\ufeff/, '');
  if (!text.endsWith('\n')) text += '\n';
  for (let left = changes; left.length > 0;) {
    const source = new Source(text);
    const together = left.findIndex(([path]) => !standsAlone(source, path));
    const batch = left.slice(0, together === -1 ? left.length : Math.max(1, together));
    text = applySplices(
      text,
      batch.flatMap((change) => spliceFor(source, change) ?? []),
    );
    left = left.slice(batch.length);
  }
  return yaml.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
