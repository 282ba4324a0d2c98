import { Command, CommanderError } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { unknownName } from '../core/names.ts';
import { plainText } from '../report/escape.ts';
import { COMMANDS } from './commands.ts';
import { codeOf } from './files.ts';
import { addSharedFlags } from './flags.ts';
import { locate } from './session.ts';

const BAD_INPUT = 2;

/** Commander's messages, where they speak of its own workings. */
const reworded = (message: string): string =>
  message
    .replace(/^error: /, '')
    .replace(/^command-argument value ('.*') is invalid for argument '(.*?)'\./, '$2: $1 will not do.')
    .replace(
      /^too many arguments.*/,
      '$& Put quotes round a name with spaces, and a flag before each other value.',
    );

function buildProgram(): Command {
  const program = new Command('weatherglass')
    .description('Weather, seas, storms and voyages for tabletop RPGs.')
    .version(version)
    .helpCommand(false)
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 16 })
    .configureOutput({
      writeOut: (help) => process.stdout.once('error', () => undefined).write(help),
      outputError: (message, write) => write(reworded(message)),
    })
    .exitOverride();
  addSharedFlags(program);
  for (const { name, summary } of COMMANDS)
    program.command(name, { isDefault: name === at(COMMANDS, 0).name }).description(summary);

  return program.hook('preSubcommand', async (_, command) => {
    const [word] = program.args;
    const names = COMMANDS.map(({ name }) => name);
    if (word && !word.startsWith('-') && !names.includes(word))
      throw new InputError(unknownName('command', word, names, 'weatherglass --help'));
    const { define } = await at(COMMANDS, names.indexOf(command.name())).load();
    define(command.showHelpAfterError(`See: weatherglass ${command.name()} --help`));
  });
}

/** Runs the command, and gives its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  // Messages that nobody is reading must not stop the work.
  process.stderr.on('error', () => undefined);
  try {
    await buildProgram().parseAsync(args[0] === 'help' ? [...args.slice(1), '--help'] : args, {
      from: 'user',
    });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    // The reader has seen enough, as `| head` has.
    if (codeOf(error) === 'EPIPE') return 0;
    const located = locate(error);
    if (!(located instanceof InputError)) throw error;
    process.stderr.write(`${located.message.split('\n').map(plainText).join('\n')}\n`);
    return BAD_INPUT;
  }
}
