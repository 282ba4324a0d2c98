/** The library's messages name keys, for which the app has labelled boxes, and flags and commands, which it leaves out. */
import { InputError } from '../../core/errors.ts';
import { labelOf, unitOf } from '../form/wording.ts';

const QUOTED = /("(?:[^"\\]|\\.)*")/;
const COMMAND = / See: weatherglass .*|(?: with|, use): weatherglass .*/;
/** A message names a flag only in brackets, and reads as well without it. */
const FLAGS = / \(--[^)]*\)/g;
/** `highC`, but not part of a file's name. */
const KEY = /(?<![\w-])[a-z]+[A-Z]\w*\b(?!\.\w)/g;

/** Enough for a mistake in a file, whose keys the GM must find as they are written. */
export const withoutCommands = (message: string): string =>
  message.replace(COMMAND, (command) => (command.startsWith(' See') ? '' : '.'));

/** A key's unit stays, since the library's figures are metric whatever the box is in. */
function boxOf(key: string): string {
  const unit = unitOf(key, 'metric');
  return `“${labelOf(key)}”${unit ? ` (${unit.name})` : ''}`;
}

/** The GM's own words, which the library quotes, stay as they are. */
export function inAppWords(message: string): string {
  return withoutCommands(message)
    .split(QUOTED)
    .map((part, index) => (index % 2 ? part : part.replace(FLAGS, '').replace(KEY, boxOf)))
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
