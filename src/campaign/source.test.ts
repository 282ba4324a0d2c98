import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument, visit } from 'yaml';
import { linesOf } from '../world/log-lines.ts';
import { Source } from './source.ts';

function nodesOf(document) {
  const nodes = [];
  visit(document, { Node: (_, { range, value, comment }) => void nodes.push({ range, value, comment }) });
  return nodes;
}

const mostly = (usual, ...others) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(usual) }, fc.constantFrom(...others));

const line = fc
  .tuple(
    mostly('    ', '', ' ', '  ', '   ', '      ', '    \t', '\t'),
    mostly('a row', '', '# not a comment', 'key: value', 'é − 1 ', '---'),
    mostly('\n', '\r\n'),
  )
  .map((parts) => parts.join(''));

const file = fc
  .tuple(
    fc.constantFrom('log:\n  days: ', 'log:\n  - ', 'log: ', 'log:\n    deep: ', ''),
    mostly('|', '| # rows', '|-', '|+', '|2', '>', '&rows |'),
    fc.array(line, { maxLength: 4 }),
    fc.constantFrom('', '    last', 'next: 1\n', '\n\n# end\nnext: |\n  more\n', '  other:\n', ' bad: 1\n'),
    fc.boolean(),
  )
  .map(([before, header, lines, after, windows]) => {
    const text = `${before}${header}\n${lines.join('')}${after}`;
    return windows ? text.replace(/\r?\n/g, '\r\n') : text;
  });

test('a block of text has the value and the place that YAML itself gives it, or its fault the same line', () => {
  fc.assert(
    fc.property(file, (text) => {
      const plain = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, stringKeys: true });
      const [fault] = plain.errors;
      fc.pre(fault?.code !== 'MULTIPLE_DOCS' && text.split('key:').length <= 2);
      if (fault) expect(() => new Source(text)).toThrow(`campaign.yaml:${fault.linePos[0].line}: `);
      else expect(nodesOf(new Source(text).document)).toEqual(nodesOf(plain));
    }),
    { numRuns: 3000 },
  );
});

test('a long block reads the same as text and as lines, whatever was read since', () => {
  const rows = Array.from({ length: 500 }, (_, row) => `row ${row}`);
  const blockOf = (lines) => new Source(`log: |\n${lines.map((line) => `  ${line}\n`).join('')}`).read().log;
  const [forwards, backwards] = [blockOf(rows), blockOf(rows.toReversed())];
  expect(linesOf(forwards)).toEqual([...rows, '']);
  expect(linesOf(backwards)).toEqual([...rows.toReversed(), '']);
  expect(backwards).toBe(`${rows.toReversed().join('\n')}\n`);
});
