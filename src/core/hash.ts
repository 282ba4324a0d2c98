/** Integer hashing: the only source of chance. Every function gives the same 32 bits on every engine. */

const { imul } = Math;

/**
 * Folds a whole number (a day, a column, another key) into a key. Order matters. It ends with Chris Wellons's
 * `lowbias32` finaliser, in which each input bit flips about half of the output bits.
 */
export function mix(key: number, value: number): number {
  key = (key + imul(value ^ (value >>> 15), 0x9e3779b1) + 0x6d2b79f5) | 0;
  key = imul(key ^ (key >>> 16), 0x7feb352d);
  key = imul(key ^ (key >>> 15), 0x846ca68b);
  return key ^ (key >>> 16);
}

/** The key of a seed or a stable id. */
export function keyOf(text: string): number {
  let key = text.length;
  for (let index = 0; index < text.length; index++) key = mix(key, text.charCodeAt(index));
  return key;
}

/** A key as a fraction in [0, 1). */
export function unit(key: number): number {
  return (key >>> 0) / 0x1_0000_0000;
}

/** A key as a bell-shaped draw of mean 0 and variance 1 (its four bytes, summed), within ±3.5. */
export function bell(key: number): number {
  return ((key & 255) + ((key >>> 8) & 255) + ((key >>> 16) & 255) + (key >>> 24) - 510) / 147.8;
}
