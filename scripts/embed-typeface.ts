/** Writes the app's typeface out as text, so that an almanac can carry it wherever the library runs. */
import { readFileSync, writeFileSync } from 'node:fs';

const PACKAGE = 'node_modules/@fontsource/crimson-pro';

const face = (name: string) => readFileSync(`${PACKAGE}/files/crimson-pro-latin-${name}.woff2`, 'base64');

const typeface = {
  licence: readFileSync(`${PACKAGE}/LICENSE`, 'utf8'),
  roman: face('400-normal'),
  italic: face('400-italic'),
  bold: face('700-normal'),
};

writeFileSync('src/report/almanac/typeface.json', `${JSON.stringify(typeface, undefined, 2)}\n`);
