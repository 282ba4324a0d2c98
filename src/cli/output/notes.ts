/** Saves notes into a folder of a vault, and leaves alone whatever is not ours. */
import { mkdir, writeFile } from 'node:fs/promises';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { noteText, updatedNote, type Note } from '../../report/export/note.ts';
import { counted } from '../../core/measures.ts';
import { onFile, readText, writeWhole } from '../files.ts';
import { tell } from './print.ts';

const MOST_NOTE_MB = 20;
const MOST_NAMED = 10;

type Outcome = 'new' | 'updated' | 'unchanged' | { readonly kept: string };

async function update(path: string, note: Note): Promise<Outcome> {
  const saved = await readText(path, MOST_NOTE_MB);
  const result = updatedNote(note, saved);
  if ('kept' in result) return { kept: `${path}: ${result.kept}.` };
  if (result.text === saved) return 'unchanged';
  await writeWhole(path, result.text);
  return 'updated';
}

async function save(path: string, note: Note): Promise<Outcome> {
  if (lstatSync(path, { throwIfNoEntry: false }))
    return update(path, note).catch((error: unknown) => {
      if (error instanceof InputError) return { kept: error.message };
      throw error;
    });
  await onFile(path, () => writeFile(path, noteText(note), { flag: 'wx' }));
  return 'new';
}

export async function saveNotes(folder: string, notes: readonly Note[]): Promise<void> {
  // With the slash, a file in the folder's place is reported as one.
  await onFile(folder, () => mkdir(`${folder}/.`, { recursive: true }));
  const outcomes: Outcome[] = [];
  for (const note of notes) outcomes.push(await save(join(folder, note.name), note));
  const kept = outcomes.flatMap((outcome) => (typeof outcome === 'string' ? [] : outcome.kept));
  const tallies = ['new', 'updated', 'unchanged'].flatMap((kind) => {
    const count = outcomes.filter((outcome) => outcome === kind).length;
    return count > 0 ? `${count} ${kind}` : [];
  });
  if (tallies.length > 0) tell(`Notes in ${folder}: ${tallies.join(', ')}.`);
  if (kept.length === 0) return;
  tell(
    `Left ${counted(kept.length, 'file')} alone. To have a note written afresh, rename or delete the file.`,
  );
  for (const reason of kept.slice(0, MOST_NAMED)) tell(reason);
  if (kept.length > MOST_NAMED) tell(`And ${kept.length - MOST_NAMED} more.`);
}
