import { at } from '../core/lists.ts';
import { mod } from '../core/maths.ts';

const STARTS =
  'Ald Bel Cor Dav Esm Fen Gal Hal Is Jor Kes Lor Mar Ner Od Per Quin Ros Sel Tam Ul Ver Wyn Yar Zor';
const ENDS = 'a en ith ian ora ick ella and ys ette ard ine o wen ias una ric eth imar ey is';
const [FIRST, LAST] = [STARTS.split(' '), ENDS.split(' ')];

/** One name for each of 525 turns. The lists' lengths share no factor, so no two of those turns get the same one. */
export const stormName = (turn: number): string =>
  at(FIRST, mod(turn, FIRST.length)) + at(LAST, mod(turn, LAST.length));
