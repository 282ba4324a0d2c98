import { InputError } from '../../../core/errors.ts';
import { sum } from '../../../core/maths.ts';
import { fitFiles, MOST_RECORDS_MB, type RecordsFile } from '../../../formats/records/read.ts';
import { textOf } from '../../../formats/unpack.ts';
import { inAppWords } from '../../engine/refusal.ts';
import { climateIn, isClimateFile } from './climate-file.ts';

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
  const ready = texts.find(({ text }) => isClimateFile(text));
  if (ready) return { spec: climateIn(ready.text, ready.name), notes: [`Read from ${ready.name}.`] };
  const { spec, notes } = fitFiles(texts, options);
  return { spec, notes: notes.map(inAppWords) };
}
