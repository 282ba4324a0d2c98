/** Small turns of text that every layer needs. */

export const capital = (text: string): string => text.replace(/^./u, (letter) => letter.toUpperCase());

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `06:30` */
export function clock(hour: number): string {
  const minutes = Math.round(hour * 60);
  return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** At most `most` characters, with an ellipsis for any that are lost. It never cuts a character in two. */
export const clipped = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
