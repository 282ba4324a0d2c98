/** Keeps each figure on the same line as its unit. */
export const unbroken = (text: string): string =>
  text.replace(/(\d°?) (?=°|(?:[kmc]?m|mph|mi|kn|ft|N|S)\b)/g, '$1\u00a0');
