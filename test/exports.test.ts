import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { createWorld, parseCampaign } from '../src/index.ts';
import { almanacHtml } from '../src/report/almanac/almanac.ts';
import { discordMessage } from '../src/report/export/discord.ts';
import { foundryJournal } from '../src/report/export/foundry.ts';
import { chartSvg } from '../src/report/map/chart.ts';
import { sheetHtml } from '../src/report/sheet/sheet.ts';
import { newFolder } from './support/command.ts';

const NAMES = ['<script>', '=1+1', 'a|b', '@everyone', '../x'];

/** A campaign in which the place, month, weekday, moon, effect and storm all have one name. */
function named(name) {
  const folder = newFolder();
  folder.save(
    stringify({
      today: '1-1-2',
      calendar: { months: [{ name, days: 30 }], weekdays: [name, 'Rest'], moons: [{ name, periodDays: 2 }] },
      effects: { rules: [{ name, when: { highC: 'above -90' }, say: `Beware ${name}` }] },
      home: name,
      places: { [name]: { hex: '0101' } },
      map: { hexKm: 100, terrain: '..\n..\n' },
    }),
  );
  folder.run('storm', name, '--over', '0101', '--date', '1-1-2');
  return folder;
}

const unescaped = (html) => html.replaceAll('\u200b', '').replaceAll('&lt;', '<').replaceAll('&gt;', '>');

test.each(NAMES)('%s stays text in every export', (name) => {
  const { run, read, cwd } = named(name);
  const world = createWorld(parseCampaign(read()));
  const [site, day] = [world.site(), world.today];
  const almanac = almanacHtml(world);
  expect(unescaped(almanac)).toContain(`Storm ${name},`);
  const journal = foundryJournal(world, site, { firstDay: day, days: 2 }).pages[0].text.content;
  for (const markup of [almanac, sheetHtml(world), chartSvg(world, { time: day + 0.5 }), journal]) {
    expect(markup).not.toContain('<script');
    expect(unescaped(markup)).toContain(name);
  }
  expect(journal).not.toMatch(/@\w/);

  const cells = Papa.parse(run('forecast', '--format', 'csv')).data.flat();
  expect(cells.filter((cell) => /^[=@]/.test(cell))).toEqual([]);

  run('export', 'obsidian', '--days', '1', '--out', 'vault');
  const files = readdirSync(join(cwd, 'vault'));
  expect(files).toEqual([expect.stringMatching(/^1-01-02 [^<>|/.]+\.md$/)]);
  expect(readdirSync(cwd).sort()).toEqual(['campaign.yaml', 'examples', 'vault']);
  const [, front, body] = read(`vault/${files[0]}`).split('---\n');
  expect(parse(front)).toMatchObject({ place: name, effects: expect.arrayContaining([name]) });
  for (const markdown of [body, discordMessage(world, site, day)]) {
    expect(markdown).not.toMatch(/(?<!\\)(<script|\|)|@everyone/);
    expect(markdown.replace(/[\\\u200b]/g, '')).toContain(`Beware ${name}`);
  }
});

test('a second export updates our notes, keeps the GM’s additions, and leaves the GM’s own notes alone', () => {
  const { run, attempt, read, save, cwd } = newFolder();
  run('init', '--climate', 'bergen', '--date', '1492-03-04');
  mkdirSync(join(cwd, 'vault'));
  const [ours, theirs] = ['vault/1492-03-04 Bergen.md', 'vault/1492-03-05 Bergen.md'];
  save('The duke dies.\n', theirs);
  run('export', 'obsidian', '--out', 'vault');
  save(`${read(ours)}The party sails.\n`, ours);
  run('pin', 'highC=30');

  const { status, stderr } = attempt('export', 'obsidian', '--out', 'vault');
  expect(status).toBe(0);
  expect(stderr.replace(/\s+/g, ' ')).toContain(`${theirs}: Weatherglass did not write it.`);
  expect(read(ours)).toMatch(/highC: 30\n.*The party sails/s);
  expect(read(theirs)).toBe('The duke dies.\n');
});

test.each([
  [['almanac', '--out', 'year.pdf'], '.html'],
  [['almanac', 'Marhc'], 'Did you mean "March"'],
  [['sheet', 'pip'], 'Did you mean "pips"'],
  [['export', 'obsidian'], '--out'],
  [['export', 'obsidian', '--out', 'examples/paris.yaml'], 'not a folder'],
  [['export', 'foundry-journal', '--date', '1492-03-04', '--to', '1492-03-01'], 'before the first day'],
  [['export', 'foundry-journal', '--date', '1492-03-04', '--to', '9999-01-01'], 'limit is 5000'],
])('%j is refused, with the mend', (args, mend) => {
  const { status, stderr } = newFolder().attempt(...args);
  expect([status, stderr.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(mend)]);
});
