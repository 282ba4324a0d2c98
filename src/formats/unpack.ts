import { InputError } from '../core/errors.ts';
import { damaged } from './json.ts';

/** For a file, and for what it unpacks to. A usual Azgaar save is under 5 MB. */
export const MOST_IMPORT_MB = 100;

export function checkSize(bytes: number, mostMb: number, is = 'is'): void {
  if (bytes > mostMb * 1e6) throw new InputError(`this ${is} over the limit of ${mostMb} MB.`);
}

async function gunzip(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; ;) {
    const { value } = await reader.read().catch(() => damaged('this gzip does not unpack'));
    if (!value) return new Blob(chunks);
    checkSize((bytes += value.length), MOST_IMPORT_MB, 'unpacks to');
    chunks.push(value);
  }
}

/** The text of a file, gzipped or not. */
export async function textOf(file: Blob): Promise<string> {
  checkSize(file.size, MOST_IMPORT_MB);
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes = await (first === 0x1f && second === 0x8b ? await gunzip(file) : file).arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('this is not UTF-8 text. Save it as UTF-8, or export it again.');
  }
}
