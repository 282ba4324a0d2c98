import { isUtf8 } from 'node:buffer';
import {
  chmodSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../core/errors.ts';

const MB = 1_000_000;

/** The causes of a failed read or write that the user can mend. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the name.',
  ENOTDIR: 'part of that path is a file, not a folder. Check the name.',
  ENAMETOOLONG: 'that name is too long.',
  EEXIST: 'there is already a file of that name. Choose another.',
  EISDIR: 'that is a folder. Name a file.',
  EACCES: 'permission was denied. Check that it is not read-only.',
  EPERM: 'permission was denied. Check that it is not read-only, or open in another program.',
  EBUSY: 'another program has it open. Close it there, and try again.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full. Nothing was changed; free some space and try again.',
  EDQUOT: 'the disk quota is used up. Nothing was changed; free some space and try again.',
  EFBIG: 'the file would be larger than the system allows. Nothing was changed.',
  ELOCKED: 'another weatherglass command is changing it. Try again in a moment.',
};

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Does some work on a file, and turns a failure of the file system into a message that names the file. */
export async function onFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const refused = error instanceof Error && 'syscall' in error && codeOf(error) !== 'EPIPE';
    const cause = CAUSES[codeOf(error)] ?? (refused && `the system refused it (${error.message}).`);
    throw cause ? new InputError(`${path}: ${cause}`) : error;
  }
}

/** Under any names. Windows numbers its files past what a plain number can tell apart. */
export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}

export function readBytes(path: string, mostMb: number): Promise<Uint8Array<ArrayBuffer>> {
  return onFile(path, () => {
    // A pipe has no size to ask for, so the limit is the room that it is read into. Unused room costs nothing.
    const room = Buffer.allocUnsafe(mostMb * MB + 1);
    const file = openSync(path, 'r');
    let size = 0;
    try {
      for (let read = 1; read > 0; size += read) read = readSync(file, room, { offset: size });
    } finally {
      closeSync(file);
    }
    if (size === room.length) throw new InputError(`${path}: this is over the limit of ${mostMb} MB.`);
    return room.subarray(0, size);
  });
}

export async function readText(path: string, mostMb: number): Promise<string> {
  const bytes = await readBytes(path, mostMb);
  if (!isUtf8(bytes)) throw new InputError(`${path}: this is not UTF-8 text. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}

// Past a limit on file size, the lock's clean-up would otherwise end the process before it can say why.
process.on('SIGXFSZ', () => undefined);

/**
 * Replaces a file whole or not at all. The write-file-atomic package will not do: it takes the short write of a disk
 * that is filling for a whole one, and puts the cut file in place.
 */
export function writeWhole(path: string, content: string): Promise<void> {
  return onFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // The new file is renamed over the old, which would otherwise succeed on a read-only one.
    if (old && !(old.mode & constants.S_IWUSR))
      throw new InputError(`${path}: this file is read-only, so nothing was changed.`);
    const target = old ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}`;
    try {
      writeFileSync(draft, content, { mode: old?.mode, flush: true });
      if (old) chmodSync(draft, old.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
