/** Chooses among phrases with no memory of yesterday, yet so that near days never share one. */
import { keyOf, mix } from '../core/hash.ts';
import { at, memo } from '../core/lists.ts';
import { mod } from '../core/maths.ts';
import { capital } from '../core/text.ts';

/** In a phrase, `[a|b]` is a choice and `{name}` is a slot. */
export type Phrases = readonly string[];

/** A slot is filled with a word, or with one of some phrases. */
export type Slots = Readonly<Record<string, string | Phrases>>;

const keyOfList = memo(keyOf, 2000);

export class Voice {
  readonly #key: number;
  readonly #day: number;

  constructor(key: number, day: number) {
    this.#key = key;
    this.#day = day;
  }

  /**
   * The days take the items in turn, so none returns for a whole round less a day. Each round swaps some neighbours,
   * or two lists of one length would keep step for ever.
   */
  turn(id: string, count: number): number {
    const key = mix(this.#key, keyOfList(id));
    const step = this.#day + (key >>> 8);
    const place = mod(step, count);
    const swaps = count > 2 && (place ^ 1) < count && mix(mix(key, Math.floor(step / count)), place >> 1) < 0;
    return swaps ? place ^ 1 : place;
  }

  pick(phrases: Phrases): string {
    return at(phrases, this.turn(at(phrases, 0), phrases.length));
  }

  /** One of the phrases, with its choices made, its slots filled, and "a icy" or "sets in in the evening" mended. */
  say(phrases: Phrases, slots: Slots = {}): string {
    const phrase = this.pick(phrases);
    // A phrase comes up once a round, so its choices move on by the round and not by the day.
    const round = new Voice(this.#key, Math.floor(this.#day / phrases.length));
    return phrase
      .replace(/\[(.*?)\]/g, (_, choices: string) => round.pick(choices.split('|')))
      .replace(/\{(\w+)\}/g, (_, name: string) => {
        const slot = slots[name];
        if (slot === undefined) throw new Error(`nothing fills {${name}} in "${phrase}"`);
        return typeof slot === 'string' ? slot : this.say(slot, slots);
      })
      .replace(/\ba (?=[aeiou])/g, 'an ')
      .replace(/\bin in (?=the|mid)/, 'in during ');
  }
}

/** Gives words their capital and their full stop. */
export const sentence = (words: string): string =>
  capital(words) + (/[.!?…。]["'”’]?$/.test(words) ? '' : '.');

/** The last entry whose heading a value has reached, or else the first. */
export const fromHeading = <T>(table: readonly (readonly [number, T])[], value: number): T =>
  (table.findLast(([heading]) => heading <= value) ?? at(table, 0))[1];
