/**
 * A campaign's text, cut wherever its log begins a month. Ten years of play are megabytes, of which a change touches a
 * few pieces: only those pass between the page and the worker, go to the browser's store, or are kept for undo.
 */
import { at } from '../../core/lists.ts';

export type Pieces = readonly string[];

/** Each piece that the other side has already is given by its index there. */
export type Packed = readonly (string | number)[];

/** The end of a row's date. Saved campaigns are joined with it, so it must never change. */
const SEAM = '-01 ';

export const cut = (text: string): Pieces => text.split(SEAM);

export const joined = (pieces: Pieces): string => pieces.join(SEAM);

export function packed(pieces: Pieces, known: Pieces): Packed {
  let next = 0;
  return pieces.map((piece) => {
    const index = known.indexOf(piece, next);
    if (index < 0) return piece;
    next = index + 1;
    return index;
  });
}

export const unpacked = (pieces: Packed, known: Pieces): Pieces =>
  pieces.map((piece) => (typeof piece === 'number' ? at(known, piece) : piece));

export const samePieces = (a: Pieces, b: Pieces): boolean =>
  a.length === b.length && a.every((piece, index) => piece === b[index]);
