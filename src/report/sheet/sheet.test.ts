import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCampaign } from '../../campaign/campaign.ts';
import { rainTypeOf } from '../../weather/threshold/rain.ts';
import { createWorld } from '../../world/world.ts';
import { sheetHtml } from './sheet.ts';

const textOf = (html) => html.replace(/^.*<body>/s, '').replace(/(<[^>]*>|\s)+/g, ' ');
const example = (name) =>
  textOf(sheetHtml(createWorld(parseCampaign(readFileSync(`examples/${name}.yaml`, 'utf8')))));

test('the events sheet has the table that the campaign rolls on, its closed winter and its effects', () => {
  const sheet = example('paris');
  expect(sheet).toMatch(/July \d+ \d+ 5-6 d6 1 Heat wave · 2-3 Light rain · 4-5 Heavy rain · 6 Thunderstorm/);
  expect(sheet).toMatch(/January \* .* 1 Warm spell/);
  expect(sheet).toMatch(/Heavy rain[^.]*\. No travel/);
});

test('the pips sheet has the GM’s own seasons and winds', () => {
  const sheet = example('alakran');
  expect(sheet).toContain('Nisannu 22 15 5 south-west very dry');
  expect(sheet).toContain('Abu 35 25 5 south-west arid');
  expect(sheet).toContain('never the east');
  expect(sheet).toContain('wet season each 1 cancels a 6');
});

test('the threshold sheet has the baselines, the tables, and the formula that the engine uses', () => {
  const sheet = example('sydney');
  expect(sheet).toMatch(/midsummer 40 .* 5\.8 /);
  expect(sheet).toContain('20 2.0 2.2 2.5 2.7 2.8 3.0');
  expect(sheet).toContain('(score + 20 × d8 − 30) / 50');
  expect([rainTypeOf(49, 4, false).type, rainTypeOf(50, 4, false).type]).toEqual([1, 2]);
});

test('the threshold sheet has the wind tables as ranges of the die', () => {
  const sheet = example('sydney');
  expect(sheet).toContain('d20 Steps 1-6 0 7-11 1 12-14 2 15-16 3 17-18 4 19 5 20 6');
  expect(sheet).toContain(
    'd% Hours 1-6 1 7-14 2 15-26 3 27-40 4 41-54 5 55-66 6 67-74 7 75-84 8 85-87 9 88-93 10 94-95 11 96-99 12',
  );
});

test('the threshold baselines are those of the place’s own height', () => {
  const climate = { highC: 20, heightM: 0 };
  const world = createWorld({ system: 'threshold', climate, places: { Peak: { heightM: 2000 } } });
  expect(textOf(sheetHtml(world, { site: 'Peak' }))).toContain('midsummer 7 steady');
});

test('natural weather has no dice, so it gives all three pages, in black, grey and white', () => {
  const html = sheetHtml(createWorld({ calendar: 'harptos' }), { units: 'imperial' });
  expect(html.match(/<article/g)).toHaveLength(3);
  const printed = html.replace(/@media screen \{.*?\n\}/s, '');
  expect(printed.match(/#[\da-f]{3,6}\b/g).filter((colour) => !/^#(.)\1+$/.test(colour))).toEqual([]);
  expect(textOf(html)).not.toMatch(/NaN|undefined/);
});
