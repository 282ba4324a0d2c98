import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { periodOf } from '../../calendar/period.ts';
import { createWorld } from '../../world/world.ts';
import { discordMessage } from './discord.ts';
import { foundryJournal, foundryTable } from './foundry.ts';
import { noteText, updatedNote } from './note.ts';
import { dayNotes, monthNotes } from './obsidian.ts';

const spec = { seed: 'saltmarsh', climate: 'bergen', today: '1492-03-30' };
const world = createWorld(spec);
const [site, today] = [world.site(), world.today];
const noteIn = (each, readers) => dayNotes(each, each.site(), { firstDay: today, days: 1 }, readers)[0];
const [note, hotter] = [world, createWorld({ ...spec, pins: [{ date: spec.today, highC: 30 }] })].map(
  (each) => noteIn(each),
);
const frontOf = (text) => parse(text.split('---')[1]);

test('Discord gets today as it is, and a day to come as its outlook unless the GM says otherwise', () => {
  const pinned = createWorld({ ...spec, pins: [{ date: '1492-04-02', highC: 44 }] });
  const message = (day, readers) => discordMessage(pinned, pinned.site(), day, readers);
  expect(message(today)).toContain(pinned.day().summary);
  expect(message(today + 3)).toContain('(outlook)');
  expect(message(today + 3, { players: undefined })).not.toContain('44 /');
  expect(message(today + 3, { players: false })).toContain('44 /');
});

test('a Discord message never tells of an encounter', () => {
  const dice = createWorld({ ...spec, system: 'events', events: { encounterFrom: 1 } });
  expect(dice.layers.encounterAt(dice.site(), today)).toContain('An encounter');
  expect(discordMessage(dice, dice.site(), today, { players: false })).not.toContain('An encounter');
});

test('a Discord message stays under 2,000 characters, and says how many effects it left out', () => {
  const rules = Array.from({ length: 30 }, (_, index) => ({
    name: `Curse ${index}`,
    when: {},
    say: '*'.repeat(900),
  }));
  const cursed = createWorld({ ...spec, effects: { rules }, places: { ['_'.repeat(900)]: {} } });
  const message = discordMessage(cursed, cursed.geography.places[0], today);
  expect(message.length).toBeLessThan(2000);
  expect(message).toMatch(/- and \d+ more$/);
});

test('a journal has a page for each month, and a heading for each day', () => {
  const { pages } = foundryJournal(world, site, { firstDay: today, days: 5 });
  expect(pages.map(({ name, text }) => [name, text.content.match(/<h2>/g).length])).toEqual([
    ['March 1492', 2],
    ['April 1492', 3],
  ]);
  expect(pages[0]).toMatchObject({ type: 'text', text: { format: 1 } });
});

test.each(['bergen', 'cairo', 'mumbai', 'tundra'])(
  'a roll table for %s gives one result for every face',
  (climate) => {
    const each = createWorld({ climate });
    for (const name of ['winter', 'summer', 'April', 'July']) {
      const period = periodOf(each.calendar, each.site().latitudeDeg, each.today, name);
      const { formula, results } = foundryTable(each, each.site(), period);
      expect(results.map(({ range }) => range[0])).toEqual([
        1,
        ...results.slice(0, -1).map(({ range }) => range[1] + 1),
      ]);
      expect(`1d${results.at(-1).range[1]}`).toBe(formula);
    }
  },
);

test('a note’s front matter has the day’s figures, with their units', () => {
  expect(note.name).toBe('1492-03-30 Bergen.md');
  expect(frontOf(noteText(hotter))).toMatchObject({
    date: spec.today,
    place: 'Bergen',
    highC: 30,
    tags: ['weather'],
  });
  expect(noteIn(world, { units: 'imperial' }).properties).toHaveProperty('highF');
  const months = monthNotes(world, site, { firstDay: today, days: 3 }, { players: true });
  expect(months.map(({ name }) => name)).toEqual([
    '1492-03 Bergen (players).md',
    '1492-04 Bergen (players).md',
  ]);
  expect(months[1].body.match(/^## .*\(outlook\)$/gm)).toHaveLength(30);
});

test.each(['\n', '\r\n'])(
  'an update keeps the GM’s text, properties, tags and comments, with %j',
  (lineEnd) => {
    const added = (text) =>
      `${text.replace('tags: [weather]\n---\n', '# mine\ntags:\n  - weather\n  - war\nhex: 0304\n---\nAbove $&.\n')}\n---\nBelow.\n`.replaceAll(
        '\n',
        lineEnd,
      );
    expect(updatedNote(hotter, added(noteText(note)))).toEqual({ text: added(noteText(hotter)) });
  },
);

test('front matter rewritten in another style is still ours, and a change of units leaves no stale property', () => {
  const [, front, ...rest] = noteText(note).split('---\n');
  const restyled = ['', stringify(parse(front)), ...rest].join('---\n');
  expect(updatedNote(note, restyled)).toEqual({ text: restyled });
  const imperial = noteIn(world, { units: 'imperial' });
  expect(frontOf(updatedNote(imperial, restyled).text)).toEqual(frontOf(noteText(imperial)));
});

test('a note whose spacing has been restyled is still ours', () => {
  const spaced = `${noteText(note)}Mine.\n`.replaceAll('\n', '  \n').replace('\n> ', '\n\n>\u00a0');
  const { text } = updatedNote(hotter, spaced);
  expect(text).toContain(hotter.body);
  expect(text).toContain('highC: 30\n');
  expect(text).toContain('Mine.  \n');
});

test.each([
  ['marks', (text) => text.replace(/<!-- \/weatherglass.*/, '')],
  ['did not write', () => '---\ntags: [weather]\n---\nMy own notes.\n'],
  ['did not write', () => ''],
  ['edited', (text) => text.replace('\n\n>', '\n\nThe orcs attack.\n\n>')],
  ['edited', (text) => text.replace(/highC: .*/, 'highC: 99')],
  ['comment', (text) => text.replace(/highC: .*/, '$& # too warm?')],
  ['cannot be read', (text) => text.replace('tags: [weather]', 'tags: [weather')],
  ['another place', () => noteText({ ...note, properties: { ...note.properties, place: 'Bergen?' } })],
])('a file is kept as it is, with the reason: %s', (reason, change) => {
  expect(updatedNote(hotter, change(noteText(note))).kept).toContain(reason);
});
