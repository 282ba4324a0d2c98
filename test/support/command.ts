import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const COMMAND = resolve('dist/cli/weatherglass.cjs');

/** A GM's folder, with the examples in it, that is removed when the test ends. */
export function newFolder() {
  const cwd = mkdtempSync(join(tmpdir(), 'weatherglass-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  cpSync('examples', join(cwd, 'examples'), { recursive: true });
  const attempt = (...args) =>
    spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8', maxBuffer: 1e9 });
  const run = (...args) => {
    const { status, stdout, stderr } = attempt(...args);
    expect(status, `${args.join(' ')}\n${stderr}`).toBe(0);
    return stdout;
  };
  return {
    cwd,
    attempt,
    run,
    json: (...args) => JSON.parse(run(...args, '--format', 'json')),
    read: (name = 'campaign.yaml') => readFileSync(join(cwd, name), 'utf8'),
    save: (text, name = 'campaign.yaml') => writeFileSync(join(cwd, name), text),
  };
}
