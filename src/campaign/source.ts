/** A YAML text with its nodes, for reading values, naming lines and making edits. */
import {
  Composer,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  visit,
  type CST,
  type Document,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import { InputError, quote, type Path } from '../core/errors.ts';
import { fold } from '../core/names.ts';
import { joinBlocks } from '../world/log-lines.ts';
import { takeEvenBlock } from './even-block.ts';

/** Each is far above real use: ten years' log of one place is about 1 MB and counts as one value. */
export const LIMITS = {
  megabytes: 64,
  lines: 500_000,
  tokens: 1_000_000,
  quotedMegabytes: 4,
  nesting: 40,
  aliases: 100,
};

const DEFAULT_NAME = 'campaign.yaml';

/** Mends for the YAML mistakes that people make most. */
const MENDS: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'Put quotes around text that has ": " in it, and check the indentation.',
  MISSING_CHAR: 'Check the colons, quotes and brackets on this line and the one before.',
};

const indexes = new WeakMap<YAMLMap, Map<string, Pair>>();

function indexOf(map: YAMLMap): Map<string, Pair> {
  const named = map.items.flatMap((pair) =>
    isScalar(pair.key) ? [[String(pair.key.value), pair] as const] : [],
  );
  return new Map([...named.map(([name, pair]) => [fold(name), pair] as const), ...named]);
}

/** The pair of a mapping that has this key, in any letter case. */
export function pairOf(map: YAMLMap, key: string | number): Pair | undefined {
  const index = indexes.get(map) ?? indexOf(map);
  indexes.set(map, index);
  return index.get(String(key)) ?? index.get(fold(String(key)));
}

/** The line ends of old Macs, and the no-break spaces of text pasted from a web page, which look like any others. */
const asTyped = (text: string): string =>
  (text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text).replaceAll('\u00a0', ' ');

function linesIn(text: string, end = text.length): number {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

export const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** An edit starts from the text that was opened last, which need not be parsed twice. */
let last: Pick<Source, 'text' | 'document'> | undefined;

export class Source {
  readonly text: string;
  readonly name: string;
  readonly document: Document;

  constructor(typed: string, name = DEFAULT_NAME) {
    this.name = name;
    this.text = typed === last?.text ? typed : asTyped(typed);
    this.document = this.text === last?.text ? last.document : this.#parse();
    last = { text: this.text, document: this.document };
  }

  /** The whole text as plain data, in which every single value is a string. */
  read(): unknown {
    try {
      return this.document.toJS({ maxAliasCount: LIMITS.aliases });
    } catch (error) {
      if (!(error instanceof ReferenceError)) throw error;
      throw this.#errorAt(
        0,
        `${error.message}. An alias needs its &anchor above it, and the limit is ${LIMITS.aliases} uses.`,
      );
    }
  }

  /** A single value at the top of the text, unchecked. */
  valueAt(key: string): unknown {
    const { contents } = this.document;
    const node = isMap(contents) ? pairOf(contents, key)?.value : undefined;
    return isScalar(node) ? node.value : undefined;
  }

  /** Gives a mistake that has a path its file and line. Anything else comes back as it is. */
  locate(error: unknown): unknown {
    if (!(error instanceof InputError) || error.path.length === 0) return error;
    return new InputError(`${this.name}:${this.#lineOf(error.path)}: ${error.message}`);
  }

  /** Runs `work`, and locates any mistake that it finds. */
  within<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.locate(error);
    }
  }

  #parse(): Document {
    const { text } = this;
    if (text.length > LIMITS.megabytes * 1e6)
      throw this.#errorAt(0, `this is over the limit of ${LIMITS.megabytes} MB.`);
    if (linesIn(text) > LIMITS.lines)
      throw this.#errorAt(0, `this is over the limit of ${LIMITS.lines} lines.`);
    // YAML's usual schema would read hex 0101 as 101 and 3.10 as 3.1. Its own check of keys is quadratic.
    const composer = new Composer({
      schema: 'failsafe',
      uniqueKeys: false,
      stringKeys: true,
      logLevel: 'error',
    });
    const blocks = new Map<number, string[]>();
    const [document, second] = composer.compose(this.#tokens(blocks), true, text.length);
    if (!document) throw this.#errorAt(0, 'this is empty.');
    const [broken] = document.errors;
    if (broken) {
      const fence = text.search(/^```/m);
      if (fence >= 0)
        throw this.#errorAt(fence, 'this ``` line is Markdown, not YAML. Delete every such line.');
      const mend = MENDS[broken.code] ?? 'Check the indentation and punctuation here.';
      throw this.#errorAt(broken.pos[0], `broken YAML: ${broken.message}. ${mend}`);
    }
    if (second) throw this.#errorAt(second.range[0], 'a second document starts here. Remove the "---" line.');
    const texts = joinBlocks(blocks);
    visit(document, {
      Scalar(_, node) {
        if (node.type === 'BLOCK_LITERAL') node.value = texts.get(startOf(node)) ?? node.value;
      },
      Map: (_, map) => this.#checkKeys(map),
    });
    return document;
  }

  /** The lines of even blocks go into `blocks`, by where they start. */
  *#tokens(blocks: Map<number, string[]>): Generator<CST.Token> {
    const parser = new Parser();
    let count = 0;
    for (const lexeme of new Lexer().lex(this.text)) {
      // Quoted text is read a letter at a time, at many times its size in memory.
      if (lexeme.length > LIMITS.quotedMegabytes * 1e6 && /^["']/.test(lexeme))
        throw this.#errorAt(
          parser.offset,
          `this quoted text is over the limit of ${LIMITS.quotedMegabytes} MB. Check its closing quote.`,
        );
      const open = parser.stack.at(-1);
      yield* parser.next(lexeme);
      if (open?.type === 'block-scalar') {
        const lines = takeEvenBlock(open);
        if (lines) blocks.set(open.offset, lines);
      }
      if (++count > LIMITS.tokens)
        throw this.#errorAt(parser.offset, `this is over the limit of ${LIMITS.tokens} YAML tokens.`);
      if (parser.stack.length > LIMITS.nesting)
        throw this.#errorAt(parser.offset, `this is nested deeper than the limit of ${LIMITS.nesting}.`);
    }
    yield* parser.end();
  }

  #checkKeys(map: YAMLMap): void {
    const seen = new Set<string>();
    for (const { key } of map.items) {
      const name = isScalar(key) ? String(key.value) : '';
      // Keys of one letter are a map's symbols, where case matters.
      const plain = name.length > 1 ? name.toLowerCase() : name;
      if (seen.has(plain)) throw this.#errorAt(startOf(key), `${quote(name)} is here twice. Keep one.`);
      seen.add(plain);
    }
  }

  /** The line of the deepest part of the path that is in the text. */
  #lineOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = startOf(node);
    for (const step of path) {
      if (isScalar(node) && node.type === 'BLOCK_LITERAL' && typeof step === 'number')
        return linesIn(this.text, startOf(node)) + 1 + step;
      const pair = isMap(node) ? pairOf(node, step) : undefined;
      const marker = (pair?.key ?? (isSeq(node) ? node.items[Number(step)] : undefined)) as Node | undefined;
      if (marker) offset = startOf(marker);
      // One item by itself stands for a list of one.
      else if (step === 0) continue;
      else break;
      node = pair ? pair.value : marker;
    }
    return linesIn(this.text, offset);
  }

  #errorAt(offset: number, message: string): InputError {
    return new InputError(`${this.name}:${linesIn(this.text, offset)}: ${message}`);
  }
}
