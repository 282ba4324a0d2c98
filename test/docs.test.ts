import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { parseCampaign } from '../src/index.ts';
import { COMMAND, newFolder } from './support/command.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Gives what the last command printed. */
function runShell(folder, code) {
  let printed;
  for (const line of code
    .replaceAll('\\\n', ' ')
    .split('\n')
    .filter((each) => each.startsWith('weatherglass'))) {
    const script = `weatherglass() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`;
    const { status, stdout, stderr } = spawnSync('sh', ['-c', script], {
      cwd: folder.cwd,
      encoding: 'utf8',
      maxBuffer: 1e9,
    });
    expect(status, `${line}\n${stderr}`).toBe(0);
    printed = stdout;
  }
  return printed;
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
  sh: runShell,
  ts: runProgram,
  yaml: (_, code) => expect(() => parseCampaign(code), code).not.toThrow(),
};

test.each(PAGES)('the examples in %s run', (page) => {
  const folder = newFolder();
  mkdirSync(join(folder.cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(folder.cwd, 'node_modules/weatherglass'), 'junction');
  for (const [, language, code] of readFileSync(page, 'utf8').matchAll(/^```(.*)\n([^]*?)^```/gm))
    RUNNERS[language]?.(folder, code);
});

test("the README's forecast is what its commands print", () => {
  const [, commands, printed] = /```sh\n([^`]*)```\n\n```text\n([^`]*)```/.exec(
    readFileSync('README.md', 'utf8'),
  );
  expect(runShell(newFolder(), commands)).toBe(printed);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(
    ([, target]) => target,
  );
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
