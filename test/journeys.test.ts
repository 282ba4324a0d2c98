import { expect, test } from 'vitest';
import { newFolder } from './support/command.ts';

const CROSSING = ['voyage', '-c', 'examples/archipelago.yaml', '--from', 'Westhaven', '--to', 'Eastport'];

test('roll sail gives the efficiency, the trimmed speed, the damage dice and the resistance', () => {
  expect(
    newFolder().json('roll', 'sail', '--ship', 'merchantman', '--wind', '55', '--angle', '60'),
  ).toMatchObject({
    efficiencyPct: 65,
    speedKmh: 11.11,
    damageDice: 6,
    resistance: 34,
  });
});

test('voyage gives a passage’s outcome and log, its odds, and its track on the map', () => {
  const { json, run } = newFolder();
  const { outcome, hours, distanceNmi, log } = json(...CROSSING);
  expect(outcome).toBe('arrived');
  expect(distanceNmi).toBeGreaterThan(950);
  expect(log.length).toBeGreaterThan(hours / 24);
  const { arrivedPct, days } = json(...CROSSING, '--runs', '30');
  expect(arrivedPct).toBeGreaterThan(90);
  expect(days.p10 < days.p50 && days.p50 < days.p90).toBe(true);
  expect(run(...CROSSING, '--svg')).toMatch(/<svg[^]*merchantman/);
});

test('a landlocked port is refused with the flag, the cause and the mend', () => {
  const { status, stderr } = newFolder().attempt(...CROSSING.slice(0, -1), '0206');
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^--to: .* is landlocked.*weatherglass travel/),
  ]);
});

test('waypoints may be given with commas between', () => {
  const { json } = newFolder();
  expect(json(...CROSSING, '--via', '1010,1110')).toEqual(
    json(...CROSSING, '--via', '1010', '--via', '1110'),
  );
});

test('a march of many years is refused at once', () => {
  const { status, stderr } = newFolder().attempt('travel', '--distance', '30000', '--km-per-day', '0.1');
  expect([status, stderr]).toEqual([2, expect.stringContaining('over 1000 days')]);
});

test('--at takes the name of a ship or party, for wherever it has got to', () => {
  const { json, run } = newFolder();
  run('init', '--seed', 'wolf', '--climate', 'tropical-ocean');
  run('ship', 'add', 'Sea Wolf', '--distance', '900', '--heading', 'W');
  const shown = json('advance', '2', '--no-stops', '--at', 'sea wolf');
  const today = (...args) => json('forecast', '--days', '1', ...args);
  expect(shown).toEqual(today('--at', 'Sea Wolf'));
  expect(shown).not.toEqual(today());
  run('pin', '--at', 'Sea Wolf', 'windKmh=77');
  expect(today('--at', 'Sea Wolf')[0].windKmh).toBe(77);
  expect(today()[0].windKmh).not.toBe(77);
});
