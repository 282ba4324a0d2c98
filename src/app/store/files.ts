import { slugOf } from '../../core/names.ts';
import { joined, type Pieces } from '../engine/pieces.ts';

/** Hands the GM a file. Only the letters and digits of `name` go into its file name. */
export function download(name: string, extension: string, content: BlobPart, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = `${slugOf(name).replace(/[^\p{L}\p{N}-]/gu, '') || 'weatherglass'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadCampaign = ({ name, pieces }: { name: string; pieces: Pieces }): void =>
  download(name, 'yaml', joined(pieces), 'application/yaml');

/** Safari copies only during the tap itself, so the text is promised and not awaited. */
export async function copy(text: Promise<string> | string): Promise<void> {
  if (!isSecureContext) throw new Error('A browser lets a page copy only if its address starts with https.');
  const blob = Promise.resolve(text).then((words) => new Blob([words], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}
