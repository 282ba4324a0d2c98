import { InputError } from '../core/errors.ts';
import { tidyName } from './imported.ts';

/** Well above the export of a 100,000-cell map. Each costs memory, however few bytes it takes in the file. */
const MOST_BRACKETS = 8_000_000;

export function damaged(what: string): never {
  throw new InputError(`${what}, so the file is cut short or damaged. Export it again.`);
}

/** A part of another tool's JSON. Any part may be missing, and a number may come as text. */
export class Json {
  readonly #value: unknown;
  readonly #path: string;

  constructor(value: unknown, path = '') {
    this.#value = value ?? undefined;
    this.#path = path;
  }

  get exists(): boolean {
    return this.#value !== undefined;
  }

  get isList(): boolean {
    return Array.isArray(this.#value);
  }

  get count(): number {
    return this.#values.length;
  }

  get(key: string | number, ...deeper: (string | number)[]): Json {
    const value = this.#value;
    const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    const part = new Json(has ? Reflect.get(value, key) : undefined, this.#pathTo(key));
    return deeper.reduce((inner, step) => inner.get(step), part);
  }

  or(other: Json): Json {
    return this.exists ? this : other;
  }

  /** Of a list, or of an object keyed by ids. */
  items(most = 1000): Json[] {
    const values = this.#values;
    if (values.length > most)
      throw new InputError(`"${this.#path}" has over ${most} items, which is the limit.`);
    return values.map((value, index) => new Json(value, this.#pathTo(index)));
  }

  /** With no `usual` value, it must be there. */
  number(usual?: number): number {
    const value = this.#value;
    const given = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (typeof given === 'number' && Math.abs(given) < 1e12) return given;
    return usual ?? damaged(`"${this.#path}" is ${this.exists ? 'not a number' : 'missing'}`);
  }

  whole(usual?: number): number {
    return Math.trunc(this.number(usual));
  }

  text(usual = ''): string {
    const value = this.#value;
    return (typeof value === 'string' || typeof value === 'number' ? tidyName(String(value)) : '') || usual;
  }

  /** Numbers in one text, with commas between. */
  commaList(): number[] {
    return typeof this.#value === 'string' ? this.#value.split(',').map(Number) : [];
  }

  flag(usual = false): boolean {
    return this.exists ? !['', '0', 'false'].includes(this.text(String(this.#value !== false))) : usual;
  }

  get #values(): readonly unknown[] {
    const value = this.#value;
    return typeof value === 'object' && value !== null ? Object.values(value as Record<string, unknown>) : [];
  }

  #pathTo(key: string | number): string {
    return this.#path ? `${this.#path}.${key}` : String(key);
  }
}

/** `name` says which part of the file this is. */
export function parseJson(text: string, name = ''): Json {
  const brackets = /[[{]/g;
  for (let count = 0; brackets.test(text); count++)
    if (count > MOST_BRACKETS) throw new InputError('this has too many parts to be a calendar or a map.');
  try {
    return new Json(JSON.parse(text), name);
  } catch (error) {
    return damaged(
      `its ${name ? `${name} record` : 'JSON'} is not valid (${(error as SyntaxError).message})`,
    );
  }
}
