/** At most `most` characters, with an ellipsis for any that are lost. It never cuts a character in two. */
export const clipped = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
