/** Users' text stays text, wherever it is shown. */
import { escape as markupText } from 'html-escaper';

export { markupText };

/** One line, with nothing that a terminal would obey. */
export const plainText = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');

/** One line for HTML or SVG, without the two characters that XML forbids. */
export const markupLine = (text: string): string =>
  markupText(plainText(text).replace(/[\ufffe\uffff]/g, ''));

/** One line, with nothing that Markdown, Obsidian or Discord would take for markup, a link or a mention. */
export function markdownText(text: string): string {
  return plainText(text)
    .replace(/[\\`*_[\]<>|#~$&]|([=%])(?=\1)|^[-+](?= )|(?<=^\d+)[.)](?= )|:(?=\/\/)/g, '\\$&')
    .replaceAll('@', '@\u200b');
}
