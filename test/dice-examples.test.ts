import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openCampaign } from '../src/campaign/campaign.ts';
import { times } from '../src/core/lists.ts';
import { shareWith } from './support/dice-system.ts';
import { impossibilities } from './support/impossible.ts';

const CENTURY = 36_525;
const worldOf = (name) => openCampaign(readFileSync(`examples/${name}.yaml`, 'utf8')).world;

describe.each(['alakran', 'paris'])('examples/%s.yaml', (name) => {
  it('runs for a century with no impossible day', () => {
    const world = worldOf(name);
    expect(times(CENTURY, (day) => impossibilities(world.day(world.today + day))).flat()).toEqual([]);
  });

  it('gives the same days forwards, backwards and alone', () => {
    const world = worldOf(name);
    const forwards = times(150, (day) => world.day(day).weather);
    const other = worldOf(name);
    expect(times(150, (day) => other.day(149 - day).weather).reverse()).toEqual(forwards);
    expect(worldOf(name).day(128).weather).toEqual(forwards[128]);
  });
});

it("replays the post's three days of Nisannu in Alakran", () => {
  const world = worldOf('alakran');
  const site = world.site();
  const system = world.layers.systemOf(site.region);
  const first = world.dayNumber('4 Nisannu 1');
  const fourth = system.work(site, first, { faces: [5, 1, 1] });
  const fifth = system.work(site, first + 1, { faces: [4, 5, 4, 5], memory: fourth.memory });
  const sixth = system.work(site, first + 2, { faces: [5, 6, 5, 6], memory: fifth.memory });
  expect([fourth, fifth, sixth]).toMatchObject([
    { memory: '5-1-1', weather: { highC: 27, lowC: 20, precipitation: 'none' } },
    { memory: '5-5-4', weather: { highC: 12, precipitation: 'none' } },
    { memory: '5-6-5', weather: { highC: 12, precipitation: 'none' } },
  ]);
  expect([fourth, fifth, sixth].map(({ weather }) => Math.floor(weather.cloudPct / 45))).toEqual([0, 2, 1]);
});

it('has 10 wet days in 36 in Paris', () => {
  const world = worldOf('paris');
  expect(
    shareWith(
      times(CENTURY, (day) => world.day(day)),
      (day) => day.precipitationMm > 0,
    ),
  ).toBeCloseTo(10 / 36, 2);
});
