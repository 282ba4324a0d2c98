/** Recognises a file of weather records by what is in it, and fits a climate to any number of them. */
import { InputError } from '../../core/errors.ts';
import { sum } from '../../core/maths.ts';
import { type Fit, fitClimate, type FitOptions } from '../../fit/fit.ts';
import type { Records } from '../../fit/records.ts';
import { lineAt, refuseTooManyRows } from './cells.ts';
import type { ReadOptions } from './choose.ts';
import { readCsv } from './csv.ts';
import { isGhcn, readGhcn } from './ghcn.ts';
import { hasMonthsAcross, readMonthsAcross } from './months-across.ts';
import { isOpenMeteoCsv, readOpenMeteo, readOpenMeteoCsv } from './open-meteo.ts';
import { isWeatherBox, readWeatherBox } from './weather-box.ts';

/** For all the files together. The widest daily layout that we know takes about 25 MB for 150 years, and an hourly one 1 MB a year. */
export const MOST_RECORDS_MB = 50;

export function readRecords(original: string, options: ReadOptions = {}): Records {
  const text = original
    .normalize('NFKC')
    .replace(/^\uFEFF|^```.*$/gm, '')
    .replace(/\r+\n?/g, '\n');
  if (!/\S/.test(text)) throw new InputError('this is empty.');
  if (text.includes('\0')) throw new InputError('this is not plain text. Save it as CSV, in UTF-8.');
  if (isWeatherBox(text)) return readWeatherBox(text, options);
  if (/^\s*[[{]\s*["{}\]]/.test(text)) return readOpenMeteo(text, options);
  if (isOpenMeteoCsv(text)) return readOpenMeteoCsv(text, options);
  if (isGhcn(text)) return readGhcn(text);
  return hasMonthsAcross(text) ? readMonthsAcross(text, options) : readCsv(text, options);
}

export interface RecordsFile {
  /** For messages. */
  readonly name: string;
  readonly text: string;
}

export function refuseTooMuch(files: readonly RecordsFile[]): void {
  if (sum(files.map(({ text }) => text.length)) <= MOST_RECORDS_MB * 1_000_000) return;
  throw new InputError(`these records are over the limit of ${MOST_RECORDS_MB} MB. Thirty years are plenty.`);
}

/** Runs `work`, and starts any mistake that it finds with the name of the file. */
function inFile<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name}: ${error.message}`.replace(/: line (\d+):/, ':$1:'));
  }
}

/** The notes say which columns and units were used, how much was missing, and what was estimated. */
export function fitFiles(files: readonly RecordsFile[], options: ReadOptions & FitOptions = {}): Fit {
  const [first] = files;
  if (!first) throw new InputError('there is nothing to fit. Give a file of weather records.');
  refuseTooMuch(files);
  refuseTooManyRows(sum(files.map(({ text }) => lineAt(text, text.length))));
  const records = files.map(({ name, text }) => inFile(name, () => readRecords(text, options)));
  const names = files.length > 1 ? `${first.name} and ${files.length - 1} more` : first.name;
  const { spec, notes } = inFile(names, () => fitClimate(records, options));
  return { spec, notes: [...new Set(records.flatMap((each) => each.notes)), ...notes] };
}
