import { expect, test } from 'vitest';
import { createWorld } from '../world/world.ts';
import { dayFrom } from './session.ts';

const world = createWorld({ today: '1492-12-31' });

test.each([
  [undefined, '1492-12-31'],
  ['yesterday', '1492-12-30'],
  ['Tomorrow', '1493-01-01'],
  ['+32', '1493-02-01'],
  ['-31', '1492-11-30'],
  ['4 March', '1492-03-04'],
  ['-12-03-04', '-12-03-04'],
])('a flag that says %j means %s', (text, date) => expect(dayFrom(world, text)).toBe(world.dayNumber(date)));
