#!/usr/bin/env node
/**
 * The installed command. Compiling its chunks takes longer than a forecast does, so the build saves V8's compiled code
 * beside each, for the Node that made it. Any other compiles as usual.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Body = (exports: object, require: (id: string) => unknown, filename: string) => void;

/** V8 cannot be left to check: it takes one Node 20's code in another, and then runs it wrongly. */
const RUNTIME = `${process.version}-${process.platform}-${process.arch}`;

const loaded = new Map<string, object>();

function load(id: string): unknown {
  if (!id.startsWith('./')) return module.require(id);
  const known = loaded.get(id);
  if (known) return known;
  const filename = join(__dirname, id);
  const compiled = `${filename}.${RUNTIME}.compiled`;
  const script = new Script(
    `(function (exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`,
    {
      filename,
      cachedData: existsSync(compiled) ? readFileSync(compiled) : undefined,
    },
  );
  if (process.env.WEATHERGLASS_SAVE_COMPILED)
    process.setMaxListeners(0).on('exit', () => writeFileSync(compiled, script.createCachedData()));
  const exports = {};
  // Hundreds of getters make a slow table of an object, but V8 turns any prototype back into a quick one.
  const imported = Object.create(exports) as object;
  loaded.set(id, imported);
  (script.runInThisContext() as Body)(exports, load, filename);
  return imported;
}

load('./main.cjs');
