import { accessSync, createWriteStream } from 'node:fs';
import { dirname, extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../core/errors.ts';
import { findName } from '../../core/names.ts';
import type { Table } from '../../report/table.ts';
import { isSameFile, onFile } from '../files.ts';
import { DEFAULT_CAMPAIGN, FORMATS, type Format, type SharedFlags } from '../flags.ts';
import { screenOf, type Screen } from './screen.ts';
import { terminalTable } from './terminal-table.ts';

/** A command's result, in each of the forms that `--format` can ask for. */
export interface Result {
  /** Always metric. */
  readonly json: unknown;
  /** CSV holds the first alone. */
  readonly tables: readonly Table[];
  /** For the terminal, in place of the tables. */
  readonly text?: (screen: Screen) => string;
}

/** `--format`, or else what the name of the `--out` file implies. */
export const formatOf = (flags: SharedFlags): Format =>
  flags.format ?? findName(extname(flags.out ?? '').slice(1), FORMATS) ?? 'table';

export const screenFor = ({ out }: SharedFlags): Screen =>
  screenOf(out === undefined ? process.stdout : undefined);

/** Says something to the user that is not the result. Its later lines are set in, so that each message stands out. */
export function tell(message: string): void {
  process.stderr.write(screenOf(process.stderr).paragraph(message, '  ', ''));
}

/** What is written, and how to name a file of it. */
const KINDS = {
  text: 'this is saved as text. End the name in .txt, .csv, .md or .json.',
  svg: 'a chart is saved as SVG. End the name in .svg; any browser opens and prints it.',
  html: 'this is saved as HTML. End the name in .html; any browser prints it, to paper or PDF.',
};
type Kind = keyof typeof KINDS;

const PICTURE = /\.(svg|png|jpe?g|webp|pdf)$/i;

/** Undefined if the name promises nothing. */
function kindNamed(path: string): Kind | 'other' | undefined {
  if (/\.svg$/i.test(path)) return 'svg';
  if (/\.html?$/i.test(path)) return 'html';
  if (/\.(csv|md|json)$/i.test(path)) return 'text';
  return PICTURE.test(path) || /\.(docx?|xlsx?)$/i.test(path) ? 'other' : undefined;
}

export const wantsChart = ({ svg = false, out = '' }: SharedFlags & { svg?: boolean }): boolean =>
  svg || PICTURE.test(out);

/** Refuses an `--out` that is named for another kind of file, is in no folder, or would overwrite a campaign. */
export async function checkOut(
  { out, campaign = DEFAULT_CAMPAIGN }: SharedFlags,
  kind: Kind = 'text',
): Promise<void> {
  if (out === undefined) return;
  if ((kindNamed(out) ?? kind) !== kind) throw new InputError(`--out: ${KINDS[kind]}`);
  await onFile(out, () => accessSync(dirname(out)));
  if ([campaign, DEFAULT_CAMPAIGN].some((path) => isSameFile(path, out)))
    throw new InputError(`--out ${out} would overwrite the campaign. Choose another name.`);
}

/** Writes to `--out` or standard output, a chunk at a time, no faster than the reader takes it. */
export async function write(
  flags: SharedFlags,
  content: string | Iterable<string>,
  kind?: Kind,
): Promise<void> {
  const { out } = flags;
  const chunks = typeof content === 'string' ? [content] : content;
  if (out === undefined)
    return onFile('standard output', () => pipeline(chunks, process.stdout, { end: false }));
  await checkOut(flags, kind);
  await onFile(out, () => pipeline(chunks, createWriteStream(out)));
}

async function render(result: Result, flags: SharedFlags): Promise<string> {
  const screen = screenFor(flags);
  switch (formatOf(flags)) {
    case 'json':
      return `${JSON.stringify(result.json, undefined, 2)}\n`;
    case 'csv':
      return result.tables
        .slice(0, 1)
        .map((await import('../../report/csv.ts')).csvTable)
        .join('');
    case 'md':
      return result.tables.map((await import('../../report/markdown.ts')).markdownTable).join('\n');
    case 'table':
      return result.text?.(screen) ?? result.tables.map((table) => terminalTable(table, screen)).join('\n');
  }
}

export async function print(flags: SharedFlags, result: Result): Promise<void> {
  await write(flags, await render(result, flags));
}
