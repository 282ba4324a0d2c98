import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { expect, test } from 'vitest';
import { createWorld } from '../src/index.ts';
import { COMMAND, newFolder } from './support/command.ts';

const FLAGS = ['--seed', 'saltmarsh', '--climate', 'bergen', '--date', '1492-03-04'];

test('with no arguments it prints a week, within 80 columns and without colour', () => {
  const text = newFolder().run();
  expect(text.match(/ °C /g)).toHaveLength(7);
  expect(text).not.toContain('\u001b');
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('a pipe gets no colour, even where the environment asks tools for it', () => {
  const env = { ...process.env, CI: 'true', FORCE_COLOR: '1' };
  const text = execFileSync(process.execPath, [COMMAND], { cwd: newFolder().cwd, env, encoding: 'utf8' });
  expect(text).toContain(' °C ');
  expect(text).not.toContain('\u001b');
});

test("its JSON is the library's, and metric whatever the units", () => {
  const days = createWorld({ seed: 'saltmarsh', climate: 'bergen' }).days('1492-03-04', 3);
  const json = newFolder().json('forecast', ...FLAGS, '--days', '3', '--hourly', '--units', 'imperial');
  expect(json).toEqual(
    JSON.parse(JSON.stringify(days.map((day) => ({ ...day.toJSON(), hours: day.hours })))),
  );
});

test('imperial units are °F and mph on land, and knots at sea', () => {
  const { run } = newFolder();
  expect(run(...FLAGS, '--units', 'imperial')).toMatch(/°F.* mph/);
  expect(run('--climate', 'open-ocean')).toMatch(/°C.* kn/);
  expect(run(...FLAGS, '--units', 'imperial', '--format', 'csv')).toMatch(/^date,highF,lowF,.*,windMph,/);
});

test('a campaign is started, pinned, played and taken back, with its comments kept', () => {
  const folder = newFolder();
  folder.run('init', ...FLAGS);
  folder.save(`${folder.read()}# The dragon wakes in spring.\n`);
  folder.run('pin', '--date', '1492-03-05', 'highC=-5');
  const pinned = folder.read();
  expect(folder.json('advance', '3')[0].date).toBe('1492-03-07');
  expect(folder.json('--date', '1492-03-05', '--seed', 'other')[0].highC).toBe(-5);
  folder.run('rewind', '3');
  expect(folder.read()).toBe(pinned);
  expect(pinned).toContain('# The dragon wakes in spring.');
});

test('a campaign started under another name is named in the next step', () => {
  expect(newFolder().attempt('init', 'isles.yaml').stderr).toContain('advance --campaign "isles.yaml"');
});

test('the three Nisannu days come from the dice of the post, each carrying on from the last', () => {
  const { json } = newFolder();
  const highs = ['5,1,1', '4,5,4,5', '5,6,5,6'].map(
    (dice) => json('advance', '--campaign', 'examples/alakran.yaml', '--dice', dice)[0].highC,
  );
  expect(highs).toEqual([27, 12, 12]);
});

test("the players' forecast has no hours, sea or ground of a day to come", () => {
  const [, tomorrow] = newFolder().json(...FLAGS, '--players', '--hourly');
  expect(tomorrow).toMatchObject({ date: '1492-03-05', confidence: 0.86 });
  expect(Object.keys(tomorrow).filter((key) => /hours|sea|ground|events|steps/.test(key))).toEqual([]);
});

test("the GM's text stays text in a terminal, a spreadsheet and Markdown", () => {
  const folder = newFolder();
  const name = '=1+1 <b>|\u001b[2J@all';
  folder.save(
    stringify({ places: { [name]: 'cairo' }, effects: { rules: [{ name, when: {}, say: name }] } }),
  );
  expect(folder.run('--at', name)).not.toContain('\u001b');
  expect(folder.run('--at', name, '--format', 'csv')).toContain(`"'=1+1`);
  expect(folder.run('--at', name, '--format', 'md')).not.toMatch(/<b>|@all/);
});

test.each([
  [['forcast'], 'Did you mean "forecast"?'],
  [['--climate', 'bergan'], 'no climate "bergan". Did you mean "bergen"?'],
  [['--date', '1492-02-30'], /^--date: .*February/],
  [['--at', 'Atlantis'], '--at: no place "Atlantis"'],
  [['--days', '0'], 'from 1 to'],
  [['--campaign', 'lost.yaml'], 'lost.yaml: there is no such file'],
  [['--out', 'campaign.yaml'], 'would overwrite the campaign'],
  [['init'], 'already a file'],
  [['advance', '--dice', '7,1,1'], '--dice: die 1'],
  [['advance', '--seed', 'other'], 'as it is saved'],
  [['pin', 'hihgC=5'], 'Did you mean "highC"?'],
  [['pin', 'highC=30', 'precipitation=snow'], 'contradicts itself'],
  [['advance', '2', '--date', '1492-03-09'], 'only one of them'],
  [['rewind', '2', '--date', '1492-03-01'], 'not both'],
  [['pin', '--days', '2', '--to', '1492-03-09', 'highC=5'], 'cannot be used with'],
  [['pin', '--clear', '--days', '3'], 'cannot be used with'],
  [['forecast', '3'], 'See: weatherglass forecast --help'],
  [['advance', '--out', 'day.xlsx'], 'saved as text'],
  [['almanac', '--out', 'year.pdf'], 'saved as HTML'],
  [['voyage', '-c', 'examples/archipelago.yaml', '--to', 'Eastport', '--out', 'track.png'], 'saved as SVG'],
  [['roll', 'pipz'], 'Did you mean "pips"?'],
])('%j exits 2 with a message, and leaves the file as it was', (args, message) => {
  const folder = newFolder();
  folder.save('system: pips\n');
  const { status, stdout, stderr } = folder.attempt(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(folder.read()).toBe('system: pips\n');
});

test('code that another release of Node compiled is never run', () => {
  const { cwd, save } = newFolder();
  cpSync(dirname(COMMAND), join(cwd, 'cli'), { recursive: true });
  // V8 checks only the length of the source, so the old word shows that the compiled code was used.
  for (const name of readdirSync(join(cwd, 'cli')).filter((each) => each.endsWith('.cjs')))
    save(readFileSync(join(cwd, 'cli', name), 'utf8').replaceAll('tabletop', 'TABLETOP'), `cli/${name}`);
  save("Object.defineProperty(process, 'version', { value: 'v20.0.0' })", 'other.cjs');
  const help = (...flags) =>
    execFileSync(process.execPath, [...flags, 'cli/weatherglass.cjs', '--help'], { cwd, encoding: 'utf8' });
  expect(help()).toContain('tabletop');
  expect(help('--require', './other.cjs')).toContain('TABLETOP');
});
