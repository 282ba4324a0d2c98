import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { azgaarSave, BURGS } from './support/azgaar.ts';
import { DONJON } from './support/calendar-files.ts';
import { newFolder } from './support/command.ts';

test('two commands lead from a gzipped map to a voyage between its ports', () => {
  const { save, json } = newFolder();
  save(gzipSync(azgaarSave()), 'isles.gz');
  expect(json('import', 'isles.gz', '--hex-miles', '20', '--seed', 'isles')).toMatchObject({
    kind: 'map',
    hexes: 525,
    waterPct: expect.closeTo(66, -1),
  });
  expect(json('voyage', '--from', 'Firthhead', '--to', 'Farport').outcome).toBe('arrived');
});

test('a calendar that would move a pin asks for --force, and then keeps the pin and a copy', () => {
  const { save, read, attempt, json } = newFolder();
  const campaign = 'today: 1492-03-04\npins:\n  - { date: 1492-03-05, highC: -5 } # mine\n';
  save(campaign);
  save(JSON.stringify(DONJON), 'calendar.txt');
  expect(attempt('import', 'calendar.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(read()).toBe(campaign);
  expect(json('import', 'calendar.txt', '--force')).toMatchObject({
    kind: 'calendar',
    yearDays: 40,
    moons: 1,
  });
  expect(json('forecast')[1]).toMatchObject({ date: '5-01-02', highC: -5 });
  expect([read().includes('# mine'), read('campaign.yaml.1.bak')]).toEqual([true, campaign]);
});

test('the names of towns stay text', () => {
  const { save, run, json } = newFolder();
  const names = ['<script>', '=1+1', 'a|b', '@everyone', '../x', 'a: b # c', '\u001b[31mred'];
  save(azgaarSave({ burgs: names.map((name) => ({ ...BURGS[0], name })) }), 'isles.map');
  expect(run('import', 'isles.map', '--format', 'md')).not.toMatch(/(?<!\\)<script|\p{Cc}\[31m/u);
  expect(json('forecast', '--at', 'a: b # c')).toHaveLength(7);
  expect(run('import', 'isles.map', '--format', 'csv')).not.toMatch(/(^|,)"?=/m);
});

test.each([
  ['cut short', () => azgaarSave().slice(0, -30)],
  ['cut short', () => JSON.stringify(DONJON).slice(0, -9)],
  ['cut short', () => gzipSync(azgaarSave()).subarray(0, 300)],
  ['unpacks to over the limit of 100 MB', () => gzipSync(Buffer.alloc(101e6), { level: 1 })],
  ['Export, JSON, Full', () => '{"type":"FeatureCollection","features":[]}'],
  ['climate fit', () => 'date,tmax,tmin\n2020-01-01,3,1\n'],
  ['not a calendar or a map', () => '{"name":"weatherglass"}'],
])('a bad file is refused, and starts no campaign: %s', (message, content) => {
  const { cwd, save, attempt } = newFolder();
  save(content(), 'file');
  expect(attempt('import', 'file')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, 'campaign.yaml'))).toBe(false);
});
