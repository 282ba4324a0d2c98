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
import { at } from '../core/lists.ts';
import { pairOf, Source, startOf } from './source.ts';

/** Sets the value at a path, making its parents. Undefined removes it; an index past a list's end adds to the list. */
export type Change = readonly [path: Path, value: unknown];

/** As the last step of a path: a new item at the end of a list. */
export const END = Number.MAX_SAFE_INTEGER;

/** As a value: a new end for a block of text, such as years of log, whose first `kept` lines are not written again. */
export class Tail {
  readonly rows: string;
  readonly kept: number;

  constructor(rows: string, kept = Infinity) {
    this.rows = rows;
    this.kept = kept;
  }

  after(old: unknown): string {
    const lines = (typeof old === 'string' && old.match(/[^\n]*\n|[^\n]+/g)) || [];
    return (
      lines
        .slice(0, this.kept)
        .join('')
        .replace(/[^\n]$/, '$&\n') + this.rows
    );
  }
}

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
  if (step === undefined) return value instanceof Tail ? value.after(current) : value;
  if (current === undefined && value === undefined) return undefined;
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
  // Taking the newline before it leaves the one after, at which a new last item would be added.
  if (kept.length === 0 && alone)
    return { from: Math.max(0, lineStart(text, from) - 1), to: lineEnd, text: '' };
  return { from, to, text: kept.join(newline) };
}

/** Text that is just how a number or a flag is written becomes one, so that it is written back without quotes. */
function unquoted(_: unknown, value: unknown): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return typeof value === 'string' && /^-?\d/.test(value) && String(Number(value)) === value
    ? Number(value)
    : value;
}

/** Some changes that all end in one item of an indented block, with their paths counted from that item. */
interface Target {
  readonly block: YAMLMap | YAMLSeq;
  readonly step: string | number;
  /** Undefined if it is not there yet. */
  readonly item: unknown;
  readonly changes: Change[];
}

/** Follows a change's path down through indented blocks, to the item in which it ends. */
function targetOf(block: YAMLMap | YAMLSeq, [[step = '', ...rest], value]: Change): Target {
  const item = isMap(block) ? pairOf(block, step) : block.items[Number(step)];
  const child = isPair(item) ? item.value : item;
  return rest.length > 0 && isBlock(child) && isSeq(child) === (typeof rest[0] === 'number')
    ? targetOf(child, [rest, value])
    : { block, step, item, changes: [[rest, value]] };
}

/** An item is rewritten once, however many changes fall within it. */
function targetsOf(root: YAMLMap | YAMLSeq, changes: readonly Change[]): Target[] {
  const byBlock = new Map<unknown, Map<unknown, Target>>();
  for (const change of changes) {
    const target = targetOf(root, change);
    const targets = byBlock.get(target.block) ?? new Map<unknown, Target>();
    const key = target.item ?? (target.step === END ? target : target.step);
    const known = targets.get(key);
    if (known) known.changes.push(...target.changes);
    else byBlock.set(target.block, targets.set(key, target));
  }
  return [...byBlock.values()].flatMap((targets) => [...targets.values()]);
}

/** A node as plain data, with the changes made. */
function changed(document: Document, node: unknown, changes: readonly Change[]): unknown {
  const kept = isNode(node) && changes.some(([path, value]) => path.length > 0 || value instanceof Tail);
  const before: unknown = kept ? node.toJS(document, { reviver: unquoted }) : undefined;
  return changes.reduce((current, [path, value]) => withValue(current, path, value), before);
}

/** Plain rows go straight in below a plain block. Anything else needs YAML's own care. */
function tailSplice(text: string, node: unknown, changes: readonly Change[]): Splice | undefined {
  const [path, tail] = at(changes, 0);
  if (!(tail instanceof Tail) || path.length > 0 || changes.length > 1 || !isScalar(node)) return undefined;
  const indent = /^\|\n( +)\S/.exec(text.slice(startOf(node), startOf(node) + 200))?.[1];
  if (!indent || /[^\P{C}\n]|^\s|\n\s/u.test(tail.rows)) return undefined;
  const to = text.indexOf('\n', endOf(node, text));
  let from = startOf(node);
  for (let line = 0; line <= tail.kept && from < to; line++) from = text.indexOf('\n', from + 1);
  return { from, to, text: `\n${tail.rows}`.slice(0, -1).replaceAll('\n', `\n${indent}`) };
}

function spliceFor({ text, document }: Source, { block, step, item, changes }: Target): Splice[] {
  if (!item && changes.every(([, value]) => value === undefined)) return [];
  const node = isPair(item) ? item.value : item;
  const tail = tailSplice(text, node, changes);
  if (tail) return [tail];
  const whole = changed(document, node, changes);
  const key = isPair(item) && isScalar(item.key) ? String(item.key.value) : step;
  const entry = isSeq(block) ? [whole] : { [key]: whole };
  return [spliceItem(text, block, item, whole === undefined ? undefined : entry)];
}

function applySplices(text: string, splices: readonly Splice[]): string {
  let cursor = 0;
  const parts = splices
    .toSorted((a, b) => a.from - b.from || b.text.search(/\S/) - a.text.search(/\S/))
    .flatMap((splice) => {
      const before = text.slice(cursor, splice.from);
      cursor = splice.to;
      return [before, splice.text];
    });
  return [...parts, text.slice(cursor)].join('');
}

/** Makes changes to a YAML text, which is parsed once. Only one of them may remove from a list. */
export function edit(yaml: string, ...changes: Change[]): string {
  const plain = yaml.replaceAll('\r\n', '\n').replace(/^\ufeff/, '');
  const source = new Source(/[\n\r]$/.test(plain) ? plain : `${plain}\n`);
  const { text, document } = source;
  const root = document.contents;
  const edited = isBlock(root)
    ? applySplices(
        text,
        targetsOf(root, changes).flatMap((target) => spliceFor(source, target)),
      )
    : [...commentsIn(text), toYaml(changed(document, root, changes))].join('\n');
  return yaml.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
}
