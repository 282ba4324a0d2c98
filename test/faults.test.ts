import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, watch } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { parseCampaign } from '../src/index.ts';
import { COMMAND, newFolder } from './support/command.ts';

const START = 'today: 1492-03-04\n';
const posix = process.platform !== 'win32';

function started() {
  const folder = newFolder();
  folder.save(START);
  return { ...folder, start: (...args) => spawn(process.execPath, [COMMAND, ...args], { cwd: folder.cwd }) };
}

test('advances that run at once all count', async () => {
  const folder = started();
  await Promise.all([1, 2, 3, 4].map(() => once(folder.start('advance'), 'close')));
  expect(parseCampaign(folder.read()).today).toBe('1492-03-08');
});

test('a change made while a command runs is not written over', async () => {
  const folder = started();
  const edited = `${START}# The dragon wakes.\n`;
  const child = folder.start('advance', '20000');
  // The lock comes just before the file is read, and the days take far longer than this wait.
  const watcher = watch(folder.cwd, (_, name) => {
    if (name !== 'campaign.yaml.lock') return;
    watcher.close();
    setTimeout(() => folder.save(edited), 300);
  });
  await once(child, 'close');
  expect(folder.read()).toContain(edited.slice(START.length));
});

test('a command killed as it writes leaves a whole campaign, and the next one carries on', async () => {
  const folder = started();
  const child = folder.start('advance', '3653');
  const watcher = watch(folder.cwd, (_, name) => /^campaign\.yaml\.\d+$/.test(name) && child.kill('SIGKILL'));
  await once(child, 'close');
  watcher.close();
  expect(['1492-03-04', '1502-03-06']).toContain(parseCampaign(folder.read()).today);
  expect(folder.json('advance')[0].date).toMatch(/^(1492-03-05|1502-03-07)$/);
});

test.runIf(posix)('a disk that takes no more is an error, and the campaign stays whole', () => {
  const folder = started();
  const limited = [
    '-c',
    'trap "" XFSZ; ulimit -f 8; exec "$@"',
    'sh',
    process.execPath,
    COMMAND,
    'advance',
    '100',
  ];
  const { status, stderr } = spawnSync('sh', limited, { cwd: folder.cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Nothing was changed')]);
  expect(folder.read()).toBe(START);
  expect(readdirSync(folder.cwd).sort()).toEqual(['campaign.yaml', 'examples']);
});

test('a read-only campaign is not replaced', () => {
  const folder = started();
  chmodSync(join(folder.cwd, 'campaign.yaml'), 0o444);
  expect(folder.attempt('advance')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('read-only'),
  });
  expect(folder.read()).toBe(START);
});

test('a reader that closes the pipe ends the command quietly', async () => {
  const child = started().start('--days', '1000000');
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
});

test('help that nobody reads ends quietly too', async () => {
  const child = started().start('storm', '--help');
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
});

test('a command whose messages nobody reads still succeeds', async () => {
  const child = started().start('init', '--force');
  child.stderr.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
});

test.runIf(posix)('any refusal by the system names the file, with no stack trace', () => {
  const folder = started();
  symlinkSync('loop', join(folder.cwd, 'loop'));
  const { status, stderr } = folder.attempt('--campaign', 'loop');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^loop: .*ELOOP.*\n$/)]);
});

test.runIf(posix && process.getuid() !== 0)('a read-only folder is named as the fault', () => {
  const folder = started();
  chmodSync(folder.cwd, 0o555);
  const { stderr } = folder.attempt('advance');
  chmodSync(folder.cwd, 0o755);
  expect(stderr).toContain(`${basename(folder.cwd)}: permission was denied`);
});

test('init --force keeps a copy of what it replaces', () => {
  const folder = started();
  folder.run('init', '--force');
  expect(folder.read('campaign.yaml.1.bak')).toBe(START);
});

test.each([
  ['advance', '--out', 'campaign.yaml'],
  ['advance', '--out', 'nowhere/day.txt'],
  ['forecast', '-c', 'examples/paris.yaml', '--out', 'campaign.yaml'],
])('%s with a bad --out changes nothing', (...args) => {
  const folder = started();
  expect([folder.attempt(...args).status, folder.read()]).toEqual([2, START]);
});

test('an emptied campaign is not taken for a new one', () => {
  const folder = newFolder();
  folder.save('');
  expect(folder.attempt('forecast')).toMatchObject({ status: 2, stderr: expect.stringContaining('empty') });
});

test.runIf(posix)('a campaign behind a link is changed where it is, and stays private', () => {
  const folder = started();
  const [file, link] = [join(folder.cwd, 'campaign.yaml'), join(folder.cwd, 'link.yaml')];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  folder.run('advance', '-c', 'link.yaml');
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
  expect(parseCampaign(folder.read()).today).toBe('1492-03-05');
});

test('a campaign with a no-break space, which is read as a space, can be changed', () => {
  const folder = newFolder();
  folder.save('seed: saltmarsh\ntoday:\u00a01492-03-04\n');
  folder.run('advance');
  expect(folder.read()).toContain('today: 1492-03-05');
});
