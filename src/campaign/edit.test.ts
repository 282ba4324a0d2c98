import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edit, END, Tail, toYaml } from './edit.ts';
import { Source } from './source.ts';

const FILE = `# My world
seed: saltmarsh   # never change this
Today: 1492-03-04

places:
  # the capital
  Bergen: { climate: bergen }
  Cairo:
    climate: cairo # hot

pins:
  - date: 1492-03-05 # the duel
    highC: -5

# The end
`;
const read = (text) => new Source(text).read();

test('a changed value keeps its key as typed, its comment and every other line', () => {
  expect(edit(FILE, [['seed'], 'ghosts'], [['today'], '1492-03-05'])).toBe(
    FILE.replace('saltmarsh', 'ghosts').replace('03-04', '03-05'),
  );
});

test('an item joins the end of its list, and can be taken out again', () => {
  const added = edit(FILE, [['pins', END], { date: '1492-04-01', windKmh: 90 }]);
  expect(added).toContain('highC: -5\n  - { date: 1492-04-01, windKmh: 90 }\n\n# The end');
  expect(edit(added, [['pins', 1], undefined])).toBe(FILE);
});

test('the comments inside a value outlive it', () => {
  for (const value of [undefined, 'none', { Oslo: { climate: 'oslo' } }])
    expect(edit(FILE, [['places'], value])).toMatch(/# the capital\n.*# hot\n/);
});

test('missing parents are made, and values inside braces are reached', () => {
  const text = edit(
    FILE,
    [['log', 'days', 'home'], 'one\ntwo\n'],
    [['log', 'days', '0101'], 'three\n'],
    [['places', 'Bergen', 'heightM'], 300],
  );
  expect(read(text).log).toEqual({ days: { home: 'one\ntwo\n', '0101': 'three\n' } });
  expect(read(text).places.Bergen).toEqual({ climate: 'bergen', heightM: '300' });
});

test('additions at two depths in one place each go to their own parent', () => {
  const text = edit('a:\n  b: 1\n', [['c'], 2], [['a', 'd'], 3]);
  expect(read(text)).toEqual({ a: { b: '1', d: '3' }, c: '2' });
});

test.each([
  '',
  '# only a comment',
  'pins:',
  'pins: []',
  '{"seed": "x"}',
  '\ufeffpins:\n- date: 1\n',
  'pins:\n  date: 1',
])('a list can be added to in %j', (text) => {
  expect(read(edit(text, [['pins', END], { date: '2' }])).pins.at(-1)).toEqual({ date: '2' });
});

test('removing what is not there changes nothing', () => {
  expect(edit('a: 1\n', [['a'], 2], [['b'], undefined], [['c', 'd'], undefined])).toBe('a: 2\n');
});

test('the other values inside braces are written back as they were', () => {
  expect(edit('a: { days: 117, hex: "0101", at: "3.10", port: true }\n', [['a', 'b'], 1])).toBe(
    'a: { days: 117, hex: "0101", at: "3.10", port: true, b: 1 }\n',
  );
});

test('Windows line endings stay', () => {
  const windows = (text) => text.replaceAll('\n', '\r\n');
  expect(edit(windows(FILE), [['log'], 'a\nb\n'])).toBe(windows(edit(FILE, [['log'], 'a\nb\n'])));
});

test('whatever text is set reads back the same, and disturbs nothing else', () => {
  const name = fc.string({ minLength: 1 }).filter((key) => key !== '__proto__');
  const rows = fc
    .array(
      fc.string().map((row) => `x${row}x\n`),
      { minLength: 1 },
    )
    .map((list) => list.join(''));
  fc.assert(
    fc.property(name, fc.oneof(fc.string(), rows), fc.oneof(fc.string(), rows), (key, first, second) => {
      const start = `${FILE}${toYaml({ log: { [key]: first }, last: 'word' })}`;
      expect(read(edit(start, [['log', key], second]))).toEqual({
        ...read(FILE),
        log: { [key]: second },
        last: 'word',
      });
    }),
  );
});

test('several changes within one line, and a removal beside an addition, are made at once', () => {
  expect(
    edit(
      'a: { x: 1, y: 2 } # kept\nb: 1\n',
      [['a', 'x'], undefined],
      [['a', 'z'], 3],
      [['b'], undefined],
      [['c', 'p'], 1],
      [['c', 'q'], 2],
    ),
  ).toBe('a: { y: 2, z: 3 } # kept\nc: { p: 1, q: 2 }\n');
});

test('rows added to a block of text go at its end, at its own indent', () => {
  const text = 'log:\n     rolls: |\n        one\n        two\n# after\n';
  const longer = edit(text, [['log', 'rolls'], new Tail('three\nfour\n')], [['log', 'storms'], 'x']);
  expect(longer).toBe(text.replace('two\n', 'two\n        three\n        four\n     storms: x\n'));
});

test('the end of a block of text is replaced after any of its lines, however it is written', () => {
  for (const block of ['|\n  a\n\n  b\n  c', '|-\n  a\n\n  b\n  c', '"a\\n\\nb\\nc\\n"']) {
    const ended = (rows, kept) => read(edit(`log: ${block}\n\nnext: 1\n`, [['log'], new Tail(rows, kept)]));
    expect(ended('', 1)).toEqual({ log: 'a\n', next: '1' });
    expect(ended('x\ny\n', 3)).toEqual({ log: 'a\n\nb\nx\ny\n', next: '1' });
  }
});

test.each([
  ['', ''],
  ['log: { rolls: "one\\n" }', 'one\n'],
  ['log:\n  rolls: |-\n    one\n', 'one\n'],
  ['log:\n  rolls: one\n', 'one\n'],
])('rows can be added to %j', (text, old) => {
  expect(read(edit(text, [['log', 'rolls'], new Tail('two\n')])).log.rolls).toBe(`${old}two\n`);
});
