import { expect, test } from 'vitest';
import { findSpells } from './find.ts';
import { createWorld } from './world.ts';

const ash = (date, to) => ({ date, to, events: ['ash'] });
const world = createWorld({
  today: '2000-01-01',
  pins: [ash('2000-01-03', '2000-01-05'), ash('2000-01-09', '2000-01-10'), ash('2000-02-01')],
});

function spellsOf(condition, days, mostSpells) {
  const search = findSpells(world, condition, { site: world.site(), fromDay: world.today, days, mostSpells });
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value.map(({ day, days: length }) => [day - world.today, length]);
}

test('days running that fit are one spell, and the last spell is given whole', () => {
  expect(spellsOf({ event: ['ash'] }, 100, 2)).toEqual([
    [2, 3],
    [8, 2],
  ]);
});

test('a search looks no further than it is told to', () => {
  expect(spellsOf({ event: ['ash'] }, 31, 5)).toHaveLength(2);
  expect(spellsOf({ event: ['ash'] }, 32, 5)).toHaveLength(3);
});
