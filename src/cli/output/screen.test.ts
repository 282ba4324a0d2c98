import { expect, test } from 'vitest';
import { entryOf } from '../../report/forecast/entry.ts';
import { measuresIn } from '../../core/measures.ts';
import { createWorld } from '../../world/world.ts';
import { entryText } from './forecast-text.ts';
import { screenOf } from './screen.ts';
import { terminalTable } from './terminal-table.ts';

const world = createWorld({ seed: 'saltmarsh', climate: 'bergen' });

function widestOn(stream) {
  const entry = entryOf(world, world.site(), world.today, { hourly: true, explain: true });
  const text = entryText(entry, world.calendar, measuresIn('metric'), screenOf(stream));
  return Math.max(...text.split('\n').map((line) => line.length));
}

const terminal = (columns) => ({ isTTY: true, columns, hasColors: () => false });

test.each([40, 56, 72])('a forecast fits a terminal of %i columns', (columns) => {
  expect(widestOn(terminal(columns))).toBeLessThanOrEqual(columns);
});

test('a wide terminal, one of no stated width, a pipe and a file all get 80 columns', () => {
  const streams = [terminal(200), terminal(0), { columns: 50 }, undefined];
  expect(streams.map((stream) => screenOf(stream).columns)).toEqual([80, 80, 80, 80]);
});

const STORMS = {
  headings: ['Name', 'Forms', 'Ends', 'Peak km/h', 'Closest km', 'Band here'],
  rows: [['Quinimar', '1492-06-30', '1492-07-16', 82, 2105, 'none']],
};

test('a narrow table closes up before it breaks a word', () => {
  expect(terminalTable(STORMS, screenOf(terminal(48))).split('\n')).toEqual([
    'Name     Forms      Ends       Peak Closest Band',
    '                               km/h      km here',
    'Quinimar 1492-06-30 1492-07-16   82    2105 none',
    '',
  ]);
});

test('a table that cannot fit comes in parts, which each start with its first column', () => {
  expect(terminalTable(STORMS, screenOf(terminal(40))).split('\n')).toEqual([
    'Name      Forms       Ends          Peak',
    '                                    km/h',
    'Quinimar  1492-06-30  1492-07-16      82',
    '',
    'Name      Closest km  Band here',
    'Quinimar        2105  none',
    '',
  ]);
});
