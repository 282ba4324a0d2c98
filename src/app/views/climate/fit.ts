import { InputError } from '../../../core/errors.ts';
import { sum } from '../../../core/maths.ts';
import { fitFiles, MOST_RECORDS_MB, type RecordsFile } from '../../../formats/records/read.ts';
import { textOf } from '../../../formats/unpack.ts';

/** The readers' messages name the command's flags. Here those are fields. */
// prettier-ignore
const FIELDS: readonly (readonly [flag: RegExp, words: string])[] = [
  [/Add --units.*/,      'Choose the units below.'],
  [/by --units/g,        'as you chose'],
  [/--columns:/g,        'Columns:'],
  [/: --columns/g,       ' under Columns:'],
  [/with --columns/g,    'under Columns:'],
  [/with --station/g,    'under Station'],
  [/with --latitude/g,   'under Latitude, when you read the records'],
];

const reworded = (message: string) =>
  FIELDS.reduce((text, [flag, words]) => text.replace(flag, words), message);

async function read(file: File): Promise<RecordsFile> {
  try {
    return { name: file.name, text: await textOf(file) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file.name}: ${error.message}`) : error;
  }
}

export async function fitDropped(files: readonly File[], options: Parameters<typeof fitFiles>[1]) {
  if (sum(files.map(({ size }) => size)) > MOST_RECORDS_MB * 1_000_000)
    throw new InputError(`these files are over the limit of ${MOST_RECORDS_MB} MB. Thirty years are plenty.`);
  const texts = await Promise.all(files.map(read));
  try {
    const { spec, notes } = fitFiles(texts, options);
    return { spec, notes: notes.map(reworded) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(reworded(error.message)) : error;
  }
}
