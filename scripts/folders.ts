/** Real files, which are not part of the project, come in a folder that is named on the command line. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { RecordsFile } from '../src/formats/records/read.ts';

/** A path within the folder that was given. */
export function inFolder(...path: string[]): string {
  const [folder] = process.argv.slice(2);
  if (folder === undefined) throw new Error('Name the folder of files to read, after the script.');
  return join(folder, ...path);
}

/** A file, or every file in a folder. */
export function filesAt(path: string): RecordsFile[] {
  const names = statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path];
  return names.map((name) => ({ name, text: readFileSync(name, 'utf8') }));
}
