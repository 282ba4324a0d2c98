import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { openCampaign, parseCampaign } from './campaign.ts';
import { newCampaign } from './new.ts';

const CLEAN = `format: 1
seed: "0042"
system: pips
climate: bergen
today: 1492-03-04
places:
  São Tomé:
    climate: singapore
    heightM: 12.5
pins:
  - date: 1492-03-05
    precipitation: freezing-rain
    windFromDeg: 225
`;
const weekOf = (text) =>
  JSON.stringify(['home', 'São Tomé'].map((place) => openCampaign(text).world.days(undefined, 7, place)));

test.each([
  ['Windows line endings and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['capitals', CLEAN.toUpperCase()],
  ['no quotes', CLEAN.replaceAll('"', '')],
  ['dates in words', CLEAN.replace('1492-03-04', '4 March 1492').replace('1492-03-05', 'March 5th, 1492')],
  ['values in words', CLEAN.replace('freezing-rain', 'Freezing rain').replace('225', 'south-west')],
  ['a decimal comma', CLEAN.replace('12.5', '12,5')],
  ['no accents', CLEAN.replace('São Tomé', 'Sao Tome')],
  ['keys left empty', `${CLEAN}name:\nlog:\nmap:\n`],
])('a campaign typed with %s gives the same weather', (_, text) => {
  expect(weekOf(text)).toBe(weekOf(CLEAN));
});

test.each([
  [
    'bergen',
    'bergan',
    'campaign.yaml:4: no climate "bergan". Did you mean "bergen"? See: weatherglass climate list',
  ],
  ['heightM', 'hieghtM', 'campaign.yaml:9: no key "hieghtM". Did you mean "heightM"?'],
  ['pips', 'pip', 'campaign.yaml:3: system: no system "pip". Did you mean "pips"?'],
  ['03-04', '02-30', /^campaign.yaml:5: .*February/],
  ['12.5', 'high', /^campaign.yaml:9: heightM: "high" is not a number/],
  ['format: 1', 'format: 2\nwonders: yes', /^campaign.yaml:1: .*format 2.*Update/],
  ['  - date', '\t- date', /^campaign.yaml:11: broken YAML.*Indent with spaces/],
  ['today', 'Seed', 'campaign.yaml:5: "Seed" is here twice'],
  ['windFromDeg: 225', 'highC: 30', 'campaign.yaml:11: this pin contradicts itself'],
])('changing %j to %j gets the line, the cause and the mend', (from, to, message) => {
  expect(() => parseCampaign(CLEAN.replace(from, to))).toThrow(message);
});

test.each([
  ['nesting', `seed: ${'['.repeat(100_000)}`],
  [
    'aliases',
    `a: &a [x]\n${[...'bcdefghij'].map((key, index) => `${key}: &${key} [${`*${'abcdefghij'[index]},`.repeat(9)}]`).join('\n')}`,
  ],
  ['tokens', `seed: [${'1,'.repeat(600_000)}]`],
])('too much of %s is refused with the limit', (_, text) => {
  expect(() => parseCampaign(text)).toThrow(/limit/);
});

test('a campaign keeps its geography through a change of day, and not through one of place', () => {
  const { geography } = openCampaign(CLEAN).world;
  expect(openCampaign(CLEAN.replace('03-04', '03-05')).world.geography).toBe(geography);
  expect(openCampaign(CLEAN.replace('12.5', '900')).world.site('São Tomé').heightM).toBe(900);
});

test('a mangled campaign either works or gets a message', () => {
  const splice = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(6),
    fc.string({ unit: fc.constantFrom(...':-[]{},&*!|>"#\n 09e.x'), maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(splice, { maxLength: 3 }), (splices) => {
      const text = splices.reduce(
        (each, [from, count, put]) => each.slice(0, from) + put + each.slice(from + count),
        CLEAN,
      );
      try {
        expect(openCampaign(text).world.day().highC).not.toBeNaN();
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1000 },
  );
});

test('a new campaign names its system, and its date in numbers', async () => {
  const text = await newCampaign({ seed: 'x', calendar: 'harptos', date: '4 Ches 1492', name: 'Ghosts: #1' });
  expect(parseCampaign(text)).toMatchObject({
    format: 1,
    system: 'natural',
    today: '1492-04-04',
    name: 'Ghosts: #1',
  });
});

test.each([
  ['the line ends of an old Mac', `# Ours\n${CLEAN}`.replaceAll('\n', '\r')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
])('a file with %s reads as the clean one', (_, text) => {
  expect(parseCampaign(text)).toEqual(parseCampaign(CLEAN));
});

test('a Markdown fence is named as the mistake', () => {
  expect(() => parseCampaign(`\`\`\`yaml\n${CLEAN}\n\`\`\`\n`)).toThrow(/:1: .*Markdown/);
});

test.each([
  ['lines', `name: |\n${' a\n'.repeat(500_000)}`, /500000 lines/],
  ['quoted text', `name: "${'a'.repeat(4_000_001)}"`, /4 MB/],
  ['pinned days', `pins:\n${'- { date: 1-1-1, to: 100-1-1, highC: 5 }\n'.repeat(300)}`, /days in all/],
])('too much in %s is refused before it fills the memory', (_, text, message) => {
  expect(() => parseCampaign(text)).toThrow(message);
});
