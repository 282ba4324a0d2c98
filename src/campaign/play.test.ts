import { describe, expect, test } from 'vitest';
import { SYSTEM_IDS } from '../map/site.ts';
import { openCampaign } from './campaign.ts';
import { edit } from './edit.ts';
import { rollToday } from './own-roll.ts';
import { addPin, reroll } from './pinning.ts';
import { advance, rewind } from './play.ts';

const start = (system, more = '') => `# Our game
seed: saltmarsh # secret
system: ${system}
climate: manila
today: 1492-08-01
places:
  Oasis: cairo
${more}`;
const advanced = async (text, days) => (await advance(openCampaign(text), { days })).text;
const daysOf = (text, count, where?) =>
  openCampaign(text)
    .world.days('1492-08-01', count, where)
    .map((day) => ({ ...day.toJSON(), hours: day.hours }));

describe.each(SYSTEM_IDS)('under %s', (system) => {
  test('played days are logged as they were, and outlive a change of seed, climate and system', async () => {
    const played = await advanced(start(system), 90);
    const changed = edit(
      played,
      [['seed'], 'ghosts'],
      [['climate'], 'arctic'],
      [['system'], 'pips'],
      [['places', 'Oasis'], 'perth'],
    );
    for (const place of [undefined, 'Oasis'])
      expect(daysOf(changed, 90, place)).toEqual(daysOf(start(system), 90, place));
    expect(daysOf(changed, 91).at(-1).highC).toBeLessThan(10);
  });

  test('the log changes no day that is still to come', async () => {
    expect(daysOf(await advanced(start(system), 5), 20)).toEqual(daysOf(start(system), 20));
  });

  test('rewinding undoes advancing, to the letter', async () => {
    const once = await advanced(start(system), 40);
    expect(await rewind(openCampaign(await advanced(once, 50)), 50)).toBe(once);
    expect(await rewind(openCampaign(once), 40)).toBe(start(system));
  });
});

test('advancing day by day writes the same file as advancing at once', async () => {
  let text = start('natural');
  for (let day = 0; day < 25; day++) text = await advanced(text, 1);
  expect(text).toBe(await advanced(start('natural'), 25));
});

test('a pin or a reroll on a played day amends that day of the log, and no other', async () => {
  const played = await advanced(start('natural'), 3);
  const scope = { date: '1492-08-02', at: 'Oasis' };
  for (const text of [
    addPin(openCampaign(played), { ...scope, highC: -5 }),
    reroll(openCampaign(played), scope),
  ]) {
    const [before, after] = [played, edit(text, [['pins'], undefined])].map((each) =>
      daysOf(each, 3, 'Oasis'),
    );
    expect(after[1].highC).not.toBe(before[1].highC);
    expect(after.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    expect(daysOf(text, 3)).toEqual(daysOf(played, 3));
  }
});

test("each of the GM's own rolls carries on from the last, and stands whatever the seed", async () => {
  const dice = [
    [2, 4, 14, 5, 2, 12, 2, 3, 2],
    [1, 2, 9, 5, 4, 6, 6, 4, 14],
    [2, 5, 8, 5, 1, 18, 1, 6, 16],
  ];
  let text = start('threshold', 'threshold: { long: 5.2, short: 2.5 }\n');
  const memories = [];
  for (const faces of dice) {
    const open = openCampaign(text);
    text = await advanced(rollToday(open, open.world.site(), { faces }).text, 1);
    const { own, memory } = openCampaign(text).world.layers.log.rolled(
      open.world.site().region,
      open.world.today,
    );
    memories.push({ before: own.memory, after: memory });
  }
  expect(memories.map(({ before }) => before)).toEqual([undefined, memories[0].after, memories[1].after]);
  const highs = (each) => daysOf(each, 3).map((day) => day.highC);
  expect(highs(edit(text, [['seed'], 'ghosts'], [['log', 'days'], undefined]))).toEqual(highs(text));
});

test('a damaged row of the log is an error that names its line', async () => {
  const played = await advanced(start('natural'), 3);
  const lines = played.split('\n');
  const line = lines.findIndex((each) => each.includes('1492-08-02 ['));
  const open = openCampaign(lines.with(line, lines[line].slice(0, 60)).join('\n'));
  expect(() => open.world.day('1492-08-02')).toThrow(
    expect.objectContaining({ path: ['log', 'days', 'home', 1] }),
  );
});

describe('played days are not lost by a slip', () => {
  test('rewinding past the first of them is refused, with the way to forget them all', async () => {
    const played = openCampaign(await advanced(start('natural'), 3));
    await expect(rewind(played, 30)).rejects.toThrow(/began on 1 August 1492.*rewind by 3/);
    expect(await rewind(played, 3)).toBe(start('natural'));
  });

  test('with today typed back, rewinding is refused, and advancing keeps the later days and storms', async () => {
    const played = await advanced(
      start('natural', 'storms: { placed: [{ date: 1492-08-06, at: home }] }\n'),
      9,
    );
    const back = edit(played, [['today'], '1492-08-02']);
    await expect(rewind(openCampaign(back), 1)).rejects.toThrow(/Set it to 1492-08-10/);
    expect(openCampaign(await advanced(back, 5)).campaign.log).toEqual(openCampaign(played).campaign.log);
  });

  test('a ship does not sail the same days twice', async () => {
    const played = await advanced(start('natural', 'ships:\n  Gull: { at: home }\n'), 3);
    await expect(advanced(edit(played, [['today'], '1492-08-02']), 1)).rejects.toThrow(/set back/);
  });
});
