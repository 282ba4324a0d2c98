import type { Dice } from '../core/dice.ts';
import type { Units } from '../core/units.ts';
import type { Site } from '../map/site.ts';
import type { SystemContext } from './system.ts';

/** Something that a rule asks the GM: a flag of the command, a field in the app. `fromDeg` is `--from-deg`. */
export type RuleInput = { readonly help: string } & (
  | {
      readonly kind: 'number';
      readonly least: number;
      readonly most: number;
      readonly whole?: boolean;
      /** The app takes it in the campaign's units. `C°` is a difference of temperature. */
      readonly unit?: 'km/h' | '°C' | 'C°' | 'm' | 'km';
      readonly usual?: number;
    }
  | { readonly kind: 'bearing'; readonly usual?: number }
  | { readonly kind: 'choice'; readonly choices: readonly string[]; readonly usual?: string }
  | { readonly kind: 'text'; readonly usual?: string }
  | { readonly kind: 'flag' }
);

type Given<I extends RuleInput> = I extends { kind: 'number' | 'bearing' }
  ? number
  : I extends { choices: readonly (infer Choice)[] }
    ? Choice
    : string;

/** The checked answers. One with no `usual` value is undefined if the GM left it out. */
export type Answers<Inputs extends Record<string, RuleInput>> = {
  readonly [Name in keyof Inputs]: Inputs[Name] extends { kind: 'flag' }
    ? boolean
    : Inputs[Name] extends { usual: unknown }
      ? Given<Inputs[Name]>
      : Given<Inputs[Name]> | undefined;
};

/** Where and when the rule is rolled, for whatever the GM leaves out. */
export interface RollContext extends SystemContext {
  readonly site: Site;
  readonly day: number;
  readonly units: Units;
}

export interface RollResult {
  /** The result in a sentence or two. */
  readonly text: string;
  /** The result as JSON. */
  readonly values: object;
}

/** One published rule that the GM can roll by itself. */
export interface RollRule<Inputs extends Record<string, RuleInput> = Record<string, RuleInput>> {
  readonly id: string;
  readonly help: string;
  /** The dice that it takes, in the post's order: `4d6, then d6`. */
  readonly dice: string;
  readonly inputs: Inputs;
  run(answers: Answers<Inputs>, dice: Dice, context: RollContext): RollResult;
}

/** Infers the type of a rule's answers from its inputs. */
export function defineRule<const Inputs extends Record<string, RuleInput>>(rule: RollRule<Inputs>): RollRule {
  return rule;
}
