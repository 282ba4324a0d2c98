import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { createWorld } from '../../src/index.ts';
import { newFolder } from '../support/command.ts';

const PROGRAM = `
import { createWorld, parseCampaign, type Day } from 'weatherglass';
const day: Day = createWorld(parseCampaign('seed: saltmarsh\\nclimate: bergen')).day('1492-03-04');
const highC: number = day.highC;
// @ts-expect-error The types are real ones.
day.highF;
console.log(highC);
`;
const { highC } = createWorld({ seed: 'saltmarsh', climate: 'bergen' }).day('1492-03-04');

const SOURCES = {
  'the packed tarball': (cwd) => {
    const packed = execFileSync('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', cwd], {
      encoding: 'utf8',
    });
    return join(cwd, JSON.parse(packed)[0].filename);
  },
  'a git URL': () => `git+${pathToFileURL(resolve('.')).href}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, the command and the typed library work',
  async (source) => {
    const folder = newFolder();
    const run = (command, ...args) => execFileSync(command, args, { cwd: folder.cwd, encoding: 'utf8' });
    folder.save('{ "type": "module" }', 'package.json');
    run('npm', 'install', '--no-audit', '--no-fund', SOURCES[source](folder.cwd));

    const week = run(
      'npx',
      'weatherglass',
      'forecast',
      '--seed',
      'saltmarsh',
      '--climate',
      'bergen',
      '--date',
      '1492-03-04',
      '--format',
      'json',
    );
    expect(JSON.parse(week)[0].highC).toBe(highC);

    folder.save(PROGRAM, 'program.ts');
    run(
      resolve('node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'program.ts',
    );
    expect(Number(run(process.execPath, 'program.js'))).toBe(highC);

    // Bundled for a browser, it runs where there is nothing of Node's.
    const lib = { entry: 'program.js', formats: ['iife'], name: 'program' };
    const [{ output }] = await build({
      root: folder.cwd,
      configFile: false,
      logLevel: 'error',
      build: { write: false, lib },
    });
    const logged = [];
    runInNewContext(output[0].code, { console: { log: (value) => logged.push(value) } });
    expect(logged).toEqual([highC]);
  },
);
