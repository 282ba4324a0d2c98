/** A rule is written once, against `Dice`, and runs with keyed dice, recorded dice or the GM's own. */
import { InputError } from './errors.ts';
import { keyOf, mix, unit } from './hash.ts';
import { at, times } from './lists.ts';
import { sum } from './maths.ts';

/** One named throw that a rule calls for, such as the 4d6 of wind speed. Declare it once, beside its table. */
export interface Throw {
  readonly key: number;
  readonly label: string;
  readonly count: number;
  readonly sides: number;
}

/** The id keys the throw, so changing it changes every campaign's weather. The label is free to change. */
export function defineThrow(id: string, label: string, count: number, sides: number): Throw {
  return { key: keyOf(id) | 1, label, count, sides };
}

/** Single dice that a rule reads together, such as a table's column and row. One draw serves them all. */
export interface Handful {
  readonly key: number;
  readonly dice: readonly Throw[];
  /** A whole number for each of the ways that they can fall, at most 1,024, with the first die changing fastest. */
  readonly results: Int16Array;
}

export const defineHandful = (dice: readonly Throw[], results: ArrayLike<number>): Handful => ({
  key: at(dice, 0).key,
  dice,
  results: new Int16Array(results),
});

export interface Dice {
  /** The total of a throw. A rule that makes the same throw more than once numbers them with `nth`. */
  roll(dice: Throw, nth?: number): number;
  /** A handful's result. */
  read(handful: Handful, nth?: number): number;
  /** A fraction in [0, 1), for a choice that no printed die makes. It never uses up the GM's dice. */
  chance(key: number): number;
  /** Tells one step of the working. Call it as `dice.say?.(...)`: unless recording, the text is never built. */
  readonly say?: (step: string) => void;
}

const { imul } = Math;

/** The top 22 bits, scaled in whole numbers, which is quicker and serves up to 1,024 sides. */
const face = (bits: number, sides: number): number => (imul(bits >>> 10, sides) >>> 22) + 1;

/** A key is well mixed already, so one multiplication by the throw's own odd key is hash enough for its top bits. */
const firstDie = (key: number, throwKey: number): number => imul(key ^ throwKey, throwKey);

/** Each number has an odd multiplier of its own: 1, and then steps of twice the golden ratio. */
const nthKey = (key: number, nth: number): number => imul(key, imul(nth, 0x3c6ef372) | 1);

/** Each further die of a throw takes a congruential step from the last (Steele and Vigna's multiplier). */
const nextDie = (bits: number): number => (imul(bits, 0x915f77f5) + 1) | 0;

function totalOf(bits: number, { count, sides }: Throw): number {
  let total = 0;
  for (let die = 0; die < count; die++, bits = nextDie(bits)) total = (total + face(bits, sides)) | 0;
  return total;
}

/** Each throw is a hash of the key, its id and its number, so adding a throw to a rule moves no other. */
export class KeyedDice implements Dice {
  readonly key: number;

  /** `key` mixes the seed, the place and the day. */
  constructor(key: number) {
    this.key = key;
  }

  roll(dice: Throw, nth = 0): number {
    const bits = firstDie(nthKey(this.key, nth), dice.key);
    return dice.count === 1 ? face(bits, dice.sides) : totalOf(bits, dice);
  }

  read({ key, results }: Handful, nth = 0): number {
    return results[face(firstDie(nthKey(this.key, nth), key), results.length) - 1] ?? 0;
  }

  chance(key: number): number {
    return unit(mix(this.key, key));
  }
}

/** One line of a rule's working: a throw with its faces, or a step in words. */
export interface Step {
  readonly text: string;
  readonly dice?: { readonly sides: number; readonly faces: readonly number[]; readonly own: boolean };
}

/** Keyed dice that write down every throw and step. The GM's `own` faces are used first, in order. */
export class RecordedDice extends KeyedDice {
  readonly steps: Step[] = [];
  readonly #own: readonly number[];
  #used = 0;

  constructor(key: number, own: readonly number[] = []) {
    super(key);
    this.#own = own;
  }

  readonly say = (text: string): void => {
    this.steps.push({ text });
  };

  override roll(dice: Throw, nth = 0): number {
    let bits = firstDie(nthKey(this.key, nth), dice.key);
    const faces = times(dice.count, (index) => face(index > 0 ? (bits = nextDie(bits)) : bits, dice.sides));
    return this.#record(dice, faces);
  }

  override read({ key, dice, results }: Handful, nth = 0): number {
    const keyed = face(firstDie(nthKey(this.key, nth), key), results.length) - 1;
    let way = 0;
    let ways = 1;
    for (const die of dice) {
      way += ways * (this.#record(die, [(Math.floor(keyed / ways) % die.sides) + 1]) - 1);
      ways *= die.sides;
    }
    return at(results, way);
  }

  /** Refuses the GM's dice if the rule has finished without calling for them all. */
  checkAllUsed(): void {
    if (this.#used === this.#own.length) return;
    const spare = this.#own.slice(this.#used).join(', ');
    throw new InputError(`this roll takes ${this.#used} dice, not ${this.#own.length}. Leave out ${spare}.`);
  }

  #record(dice: Throw, keyed: readonly number[]): number {
    const own = this.#used < this.#own.length;
    const faces = keyed.map((face) => (this.#used < this.#own.length ? this.#takeOwn(dice) : face));
    this.steps.push({ text: dice.label, dice: { sides: dice.sides, faces, own } });
    return sum(faces);
  }

  #takeOwn({ label, sides }: Throw): number {
    const given = at(this.#own, this.#used++);
    // A d10 shows its ten as 0, and a d% its hundred as 00.
    const shown = given === 0 && (sides === 10 || sides === 100) ? sides : given;
    if (Number.isInteger(shown) && shown >= 1 && shown <= sides) return shown;
    throw new InputError(
      `die ${this.#used} (${label}) is a d${sides}, which cannot show ${given}. Give 1 to ${sides}.`,
    );
  }
}
