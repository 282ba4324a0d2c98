import { accessSync, createWriteStream, existsSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../core/errors.ts';
import { findName } from '../core/names.ts';
import type { Table } from '../report/table.ts';
import { onFile } from './files.ts';
import { FORMATS, type Format, type SharedFlags } from './flags.ts';
import { paintFor, paragraph, terminalTable, type Paint } from './terminal.ts';

export const DEFAULT_CAMPAIGN = 'campaign.yaml';

/** A command's result, in each of the forms that `--format` can ask for. */
export interface Result {
  /** Always metric. */
  readonly json: unknown;
  /** CSV holds the first alone. */
  readonly tables: readonly Table[];
  /** For the terminal, in place of the tables. */
  readonly text?: (paint: Paint) => string;
}

/** `--format`, or else what the name of the `--out` file implies. */
export const formatOf = (flags: SharedFlags): Format =>
  flags.format ?? findName(extname(flags.out ?? '').slice(1), FORMATS) ?? 'table';

/** Says something to the user that is not the result. Its later lines are set in, so that each message stands out. */
export function tell(message: string): void {
  process.stderr.write(paragraph(message, '  ', ''));
}

/** Refuses an `--out` that would overwrite a campaign, or that is in no folder. */
export async function checkOut({ out, campaign = DEFAULT_CAMPAIGN }: SharedFlags): Promise<void> {
  if (out === undefined) return;
  await onFile(out, () => accessSync(dirname(out)));
  const isOut = (path: string) => existsSync(path) && statSync(path).ino === statSync(out).ino;
  if (existsSync(out) && [campaign, DEFAULT_CAMPAIGN].some(isOut))
    throw new InputError(`--out ${out} would overwrite the campaign. Choose another name.`);
}

/** Writes to `--out` or standard output, a chunk at a time, no faster than the reader takes it. */
export async function write(flags: SharedFlags, content: string | Iterable<string>): Promise<void> {
  const { out } = flags;
  const chunks = typeof content === 'string' ? [content] : content;
  if (out === undefined)
    return onFile('standard output', () => pipeline(chunks, process.stdout, { end: false }));
  await checkOut(flags);
  await onFile(out, () => pipeline(chunks, createWriteStream(out)));
}

async function render(result: Result, flags: SharedFlags): Promise<string> {
  const paint = paintFor(flags.out);
  switch (formatOf(flags)) {
    case 'json':
      return `${JSON.stringify(result.json, undefined, 2)}\n`;
    case 'csv':
      return result.tables
        .slice(0, 1)
        .map((await import('../report/csv.ts')).csvTable)
        .join('');
    case 'md':
      return result.tables.map((await import('../report/markdown.ts')).markdownTable).join('\n');
    case 'table':
      return result.text?.(paint) ?? result.tables.map((table) => terminalTable(table, paint)).join('\n');
  }
}

export async function print(flags: SharedFlags, result: Result): Promise<void> {
  await write(flags, await render(result, flags));
}
