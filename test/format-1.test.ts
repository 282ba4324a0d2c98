/** A campaign that an earlier release saved. Neither fixture is ever edited: a change here breaks GMs' campaigns. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createWorld, parseCampaign } from '../src/index.ts';
import { newFolder } from './support/command.ts';

const TEXT = readFileSync('test/fixtures/format-1.yaml', 'utf8');
const PLAYED = JSON.parse(readFileSync('test/fixtures/format-1.played.json', 'utf8'));

/** Every key and item, without the values. */
const outline = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, item]) => [`${path}/${key}`, ...outline(item, `${path}/${key}`)])
    : [];

function saved() {
  const folder = newFolder();
  folder.save(TEXT);
  return folder;
}

test('it opens with every key that it has', () => {
  expect(outline(parseCampaign(TEXT))).toEqual(
    expect.arrayContaining(outline(parse(TEXT, { schema: 'failsafe' }))),
  );
});

test.each([
  ['as it is', {}],
  ['under another seed, climate and system', { seed: 'other', climate: 'arctic', system: 'events' }],
])('its logged days are as they were played, %s', (_, changes) => {
  const world = createWorld({ ...parseCampaign(TEXT), ...changes });
  for (const { at, hours, ...day } of PLAYED.days) {
    const now = world.day(day.date, at);
    expect(now.toJSON()).toMatchObject(day);
    expect(
      now.hours
        .map((hour) => `${hour.temperatureC} ${hour.precipitation} ${hour.precipitationMm} ${hour.windKmh}`)
        .join(),
    ).toBe(hours);
  }
});

test("its ship's log, and its storm's track, are as they were played", () => {
  const { json } = saved();
  expect(json('ship', 'log', 'Sea Wolf').log).toMatchObject(PLAYED.shipLog);
  const { track } = json('storm', 'Wrath', '--seed', 'other', '--system', 'pips');
  expect(track.slice(0, PLAYED.stormTrack.length)).toMatchObject(PLAYED.stormTrack);
});

test('it can be played on and taken back, and keeps its comments', () => {
  const folder = saved();
  folder.run('advance', '--dice', '4,5,4,5', '--at', 'Sunspire', '--no-stops');
  expect(folder.json('rewind', '5')[0].date).toBe('412-05-07');
  expect(folder.read()).toContain('# a comment that must outlive every edit');
});
