import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { parseCampaign } from '../src/index.ts';
import { newFolder } from './support/command.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Git may check a page out with Windows line ends. */
const readPage = (page) => readFileSync(page, 'utf8').replaceAll('\r\n', '\n');

/** The manual's commands use only words, double quotes and comments, which every shell reads alike. */
function argumentsIn(line) {
  const words = line.replace(/ +# .*/, '').match(/("[^"]*"|[^\s"])+/g);
  expect(
    words.filter((word) => /^[^"]*[|<>&;*$'()\\]/.test(word)),
    line,
  ).toEqual([]);
  return words.slice(1).map((word) => word.replaceAll('"', ''));
}

/** Gives what the last command printed. */
function runCommands(folder, code) {
  const lines = code.split('\n').filter((line) => line.startsWith('weatherglass'));
  return lines.map((line) => folder.run(...argumentsIn(line))).at(-1);
}

function runProgram(folder, code) {
  folder.save(
    ts.transpile(code, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 }),
    'example.mjs',
  );
  const { status, stderr } = spawnSync(process.execPath, ['example.mjs'], {
    cwd: folder.cwd,
    encoding: 'utf8',
  });
  expect(status, `${code}\n${stderr}`).toBe(0);
}

const RUNNERS = {
  sh: runCommands,
  ts: runProgram,
  yaml: (_, code) => expect(() => parseCampaign(code), code).not.toThrow(),
};

test.each(PAGES)('the examples in %s run', (page) => {
  const folder = newFolder();
  mkdirSync(join(folder.cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(folder.cwd, 'node_modules/weatherglass'), 'junction');
  for (const [, language, code] of readPage(page).matchAll(/^```(.*)\n([^]*?)^```/gm))
    RUNNERS[language]?.(folder, code);
});

test("the README's forecast is what its commands print", () => {
  const [, commands, printed] = /```sh\n([^`]*)```\n\n```text\n([^`]*)```/.exec(readPage('README.md'));
  expect(runCommands(newFolder(), commands)).toBe(printed);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
