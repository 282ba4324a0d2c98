import { resolve } from 'node:path';

/** For every bundle. The portable maths would bring 7 kB of stand-in for engines that lack `Object.defineProperty`. */
export const ALIASES = {
  '@stdlib/utils-define-property': resolve('node_modules/@stdlib/utils-define-property/lib/builtin.js'),
};
