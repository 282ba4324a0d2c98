import { expect, test } from 'vitest';
import { times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { createWorld } from './world.ts';

const SPEC = { seed: 'saltmarsh', climate: 'chicago', today: '1492-07-01' };
const world = createWorld(SPEC);

test('today and the days before it are as they happened', () => {
  for (const day of [world.today - 3, world.today])
    expect({ ...world.day(day).toJSON(), confidence: 1, sky: expect.any(String) }).toMatchObject(
      world.outlook(day),
    );
});

test('the outlook is less right with each day ahead', () => {
  const error = (ahead) =>
    mean(
      times(1500, (day) => Math.abs(world.outlook(day, undefined, day - ahead).highC - world.day(day).highC)),
    );
  const errors = times(8, error);
  expect(errors).toEqual(errors.toSorted((a, b) => a - b));
  expect(errors[1]).toBeLessThan(errors[7] / 4);
});

test('from a week ahead it owes nothing to the truth', () => {
  const pin = {
    date: '1492-07-08',
    to: '1492-07-30',
    highC: -30,
    precipitation: 'snow',
    windKmh: 150,
    events: ['ash-fall'],
  };
  const pinned = createWorld({ ...SPEC, pins: [pin] });
  for (let ahead = 7; ahead < 30; ahead++)
    expect(pinned.outlook(world.today + ahead)).toEqual(world.outlook(world.today + ahead));
});

test("a pin that is impossible for the season does not show in tomorrow's outlook", () => {
  const pins = [{ date: '1492-07-02', highC: -30, precipitation: 'snow', events: ['ash-fall'] }];
  const outlook = createWorld({ ...SPEC, pins }).outlook('1492-07-02');
  expect(outlook.highC).toBeGreaterThan(15);
  expect(JSON.stringify(outlook)).not.toMatch(/snow|ash-fall|saltmarsh/);
});
