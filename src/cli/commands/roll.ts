import { Option, type Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { keyOf, mix } from '../../core/hash.ts';
import { chooseName } from '../../core/names.ts';
import { rollRule, rulesOf } from '../../report/rules.ts';
import { stepPhrase } from '../../report/forecast/phrases.ts';
import type { RollRule, RuleInput } from '../../weather/roll-rule.ts';
import { bearingFrom, choiceOption, facesFrom, flagsOf, numberFrom } from '../flags.ts';
import { stepsText } from '../output/forecast-text.ts';
import { formatOf, print } from '../output/print.ts';
import { openSession } from '../session.ts';

interface Flags {
  dice?: number[];
  explain?: boolean;
}

function optionFor(name: string, input: RuleInput): Option {
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  switch (input.kind) {
    case 'flag':
      return new Option(flag, input.help);
    case 'text':
      return new Option(`${flag} <text>`, input.help).default(input.usual);
    case 'choice':
      return choiceOption(`${flag} <choice>`, name, input.choices, input.help).default(input.usual);
    case 'bearing':
      return new Option(`${flag} <bearing>`, input.help).argParser(bearingFrom).default(input.usual);
    case 'number':
      return new Option(`${flag} <${input.unit ?? 'number'}>`, input.help)
        .argParser(numberFrom(input.least, input.most, input.whole))
        .default(input.usual);
  }
}

async function run(command: Command, id: string): Promise<void> {
  const flags = flagsOf<Flags>(command);
  const session = await openSession(flags);
  // A roll at the table is a fresh one each time, unless a seed asks for the same again.
  const key = mix(keyOf(flags.seed ?? crypto.randomUUID()), session.day);
  const units = formatOf(flags) === 'json' ? 'metric' : session.units;
  const { text, values, steps } = rollRule(id, command.opts(), { ...session, units, key, faces: flags.dice });
  const cells = Object.values(values).map((value: unknown) =>
    typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value),
  );
  await print(flags, {
    json: { ...values, steps },
    tables: [{ headings: Object.keys(values), rows: [cells], notes: [text, ...steps.map(stepPhrase)] }],
    text: (screen) =>
      screen.dim(stepsText(steps, screen)) +
      screen.bold(
        text
          .split('\n')
          .map((line) => screen.paragraph(line))
          .join(''),
      ),
  });
}

function defineRule(parent: Command, rule: RollRule): void {
  const command = parent.command(rule.id).summary(rule.help).description(`${rule.help}\nDice: ${rule.dice}`);
  for (const [name, input] of Object.entries(rule.inputs)) command.addOption(optionFor(name, input));
  command.action(() => run(command, rule.id));
}

export function define(command: Command): void {
  const rules = rulesOf({});
  command
    .usage('<rule> [options]')
    .option('--dice <faces>', "your own dice, in the post's order; the rest are rolled", facesFrom)
    .addOption(new Option('--explain').hideHelp())
    .on('command:*', ([name = '']: string[]) => {
      const id = chooseName(
        'rule',
        name,
        rules.map((rule) => rule.id),
        'weatherglass roll --help',
      );
      throw new InputError(`write the rule as ${id}.`);
    });
  for (const rule of rules) defineRule(command, rule);
}
