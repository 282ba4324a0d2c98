import { resolve } from 'node:path';

const BUILT_IN = {
  'utils-define-property': 'builtin',
  'array-uint8': 'main',
  'array-uint16': 'main',
  'array-uint32': 'main',
  'array-float64': 'main',
};

/** For every bundle. The portable maths would bring tests and stand-ins for engines that lack these built-in things. */
export const ALIASES = Object.fromEntries(
  Object.entries(BUILT_IN).map(([name, file]) => [
    `@stdlib/${name}`,
    resolve(`node_modules/@stdlib/${name}/lib/${file}.js`),
  ]),
);
