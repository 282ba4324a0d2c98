import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { widthOf, wrapLines } from './wrap.ts';

const word = fc.constantFrom('a', 'wind', 'north-westerly', '−3°', 'São', '·', '’tis', '', '東京', '🌧️', '©');
const text = fc.array(word, { minLength: 1 }).map((words) => words.join(' '));

test('text is measured and wrapped as the libraries would do it', () => {
  fc.assert(
    fc.property(text, fc.integer({ min: 4, max: 30 }), (each, width) => {
      expect(widthOf(each)).toBe(stringWidth(each));
      fc.pre(stringWidth(each) > width);
      expect(wrapLines(each, width).join('\n')).toBe(wrapAnsi(each, width, { hard: true }));
    }),
    { numRuns: 1000 },
  );
});
