/** The library speaks of keys, flags and commands. The app has a labelled box for each, and names that instead. */
import { InputError } from '../../core/errors.ts';
import { labelOf, unitOf } from '../form/wording.ts';

const QUOTED = /("(?:[^"\\]|\\.)*")/;
const COMMAND = / See: weatherglass .*|(?: with|, use): weatherglass .*/;
/** `--station` or `highC`, but not part of a file's name. */
const FLAG_OR_KEY = /(?<![\w-])(?:--([a-z][a-z-]*)|([a-z]+[A-Z]\w*)\b(?!\.\w))/g;

/** Enough for a mistake in a file, whose keys the GM must find as they are written. */
export const withoutCommands = (message: string): string =>
  message.replace(COMMAND, (command) => (command.startsWith(' See') ? '' : '.'));

/** A key's unit stays, since the library's figures are metric whatever the box is in. */
function boxOf(_: string, flag = '', key = ''): string {
  const unit = unitOf(key, 'metric');
  return `“${labelOf(key || flag.replaceAll('-', ' '))}”${unit ? ` (${unit.name})` : ''}`;
}

/** The GM's own words, which the library quotes, stay as they are. */
export function inAppWords(message: string): string {
  return withoutCommands(message)
    .split(QUOTED)
    .map((part, index) => (index % 2 ? part : part.replace(FLAG_OR_KEY, boxOf)))
    .join('');
}

/** `Ships › Gull › Hull points: a sound sloop has 60.` */
export function forForm({ message, path }: InputError): string {
  const words = inAppWords(
    message
      .replace(/^campaign\.yaml:\d+: /, '')
      .replace(`${String(path.findLast((step) => typeof step === 'string'))}: `, ''),
  );
  const where = path
    .filter((step) => step !== '')
    .map((step) =>
      typeof step === 'number' ? `no. ${step + 1}` : /^[a-z]\w*$/.test(step) ? labelOf(step) : step,
    );
  return where.length > 0 ? `${where.join(' › ')}: ${words}` : words;
}

export const reworded = (error: unknown): unknown =>
  error instanceof InputError ? new InputError(forForm(error)) : error;
