import { expect, test } from 'vitest';
import { entryOf } from '../../report/forecast/entry.ts';
import { measuresIn } from '../../core/measures.ts';
import { createWorld } from '../../world/world.ts';
import { entryText } from './forecast-text.ts';
import { screenOf } from './screen.ts';

const world = createWorld({ seed: 'saltmarsh', climate: 'bergen' });

function widestOn(stream) {
  const entry = entryOf(world, world.site(), world.today, { hourly: true, explain: true });
  const text = entryText(entry, world.calendar, measuresIn('metric'), screenOf(stream));
  return Math.max(...text.split('\n').map((line) => line.length));
}

const terminal = (columns) => ({ isTTY: true, columns, hasColors: () => false });

test.each([56, 72])('a forecast fits a terminal of %i columns', (columns) => {
  expect(widestOn(terminal(columns))).toBeLessThanOrEqual(columns);
});

test('a wide terminal, one of no stated width, a pipe and a file all get 80 columns', () => {
  const streams = [terminal(200), terminal(0), { columns: 50 }, undefined];
  expect(streams.map((stream) => screenOf(stream).columns)).toEqual([80, 80, 80, 80]);
});
