/** Colours and paragraphs, to suit wherever the text is going. */
import colours from 'picocolors';
import { clamp } from '../../core/maths.ts';
import { plainText } from '../../report/escape.ts';
import { wrapLines } from './wrap.ts';

const [LEAST_COLUMNS, MOST_COLUMNS] = [40, 80];

export interface Screen extends ReturnType<typeof colours.createColors> {
  readonly columns: number;
  /** Within the screen's width, and ending in a newline. */
  readonly paragraph: (text: string, indent?: string, firstIndent?: string) => string;
}

/**
 * A file or a pipe gets the same text on every machine. A pipe's `isTTY` is undefined, whatever its type says, and
 * picocolors takes undefined as leave to guess: it would colour pipes on Windows and wherever CI is set.
 */
export function screenOf(stream: NodeJS.WriteStream | undefined): Screen {
  const terminal = stream?.isTTY ? stream : undefined;
  const columns = terminal?.columns ? clamp(terminal.columns, LEAST_COLUMNS, MOST_COLUMNS) : MOST_COLUMNS;
  return {
    ...colours.createColors(terminal?.hasColors() ?? false),
    columns,
    paragraph: (text, indent = '', firstIndent = indent) =>
      wrapLines(plainText(text), columns - indent.length)
        .map((line, index) => `${index === 0 ? firstIndent : indent}${line}\n`)
        .join(''),
  };
}
