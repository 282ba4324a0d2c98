import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openCampaign } from '../../campaign/campaign.ts';
import { advance } from '../../campaign/play.ts';
import { cut, joined, packed, unpacked } from './pieces.ts';

test('any text comes through whole, whatever the other side has', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '-01 ', '-0', '1 ') });
  fc.assert(
    fc.property(text, text, (old, next) => {
      expect(joined(unpacked(packed(cut(next), cut(old)), cut(old)))).toBe(next);
    }),
  );
});

test('a day played sends under two months of each place, however long the log is', async () => {
  const start = openCampaign('today: 1492-01-10\nplaces: { Keep: bergen, Oasis: cairo }\n');
  const { text: old } = await advance(start, { days: 730 });
  const { text } = await advance(openCampaign(old), { days: 1 });
  const sent = packed(cut(text), cut(old)).filter((piece) => typeof piece === 'string');
  expect(sent.join('').length).toBeLessThan(text.length / 12);
});
