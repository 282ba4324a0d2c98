import fc from 'fast-check';
import { expect, test } from 'vitest';
import { azgaarJson, azgaarSave } from '../../../test/support/azgaar.ts';
import { calendarFiles, DONJON } from '../../../test/support/calendar-files.ts';
import { BUILT_IN } from '../../calendar/built-in.ts';
import { openCampaign } from '../../campaign/campaign.ts';
import { advance, rewind } from '../../campaign/play.ts';
import { InputError } from '../../core/errors.ts';
import { readImport } from '../recognise.ts';
import { applyImport } from './apply.ts';

const CAMPAIGN = `# My world
seed: imports
today: 1492-03-04 # the wedding
places:
  Keep: { hex: "0302" } # the baron's
  Farport: { hex: "0202", port: true }
  Oasis: desert
map:
  hexMiles: 24
  firstRow: 1
  terrain: |
${'    ~..~\n'.repeat(30)}storms:
  from: June
  to: 9
  placed: [{ name: Grey, date: 1492-03-05, over: "0130", hour: 23 }]
ships:
  Gull: { at: Farport, to: "0130" }
pins:
  # for the funeral
  - { date: 10 March, highC: -5, at: "0230" }
  - date: 1492-03-31
    hours: 22-24 # late
    windKmh: 90
`.replace('10 March', '10 March 1492');

const played = async () =>
  openCampaign((await advance(openCampaign(CAMPAIGN), { days: 3 }, { stops: false })).text);

function applied(open, imported) {
  const { text, summary } = applyImport(open, imported);
  for (const comment of open.text.match(/# .*/g) ?? []) expect(text).toContain(comment);
  return { ...openCampaign(text), ...summary };
}

const lastDays = ({ world }) =>
  world.days(world.today - 3, 3).map(({ summary, highC, played }) => [summary, highC, played]);

test('a calendar that lacks the dates in use warns, and keeps pins and log as far from today as they were', async () => {
  const before = await played();
  const imported = await readImport(JSON.stringify(DONJON));
  const after = applied(before, { ...imported, calendar: { ...imported.calendar, hoursPerDay: 12 } });
  expect(after.warnings.join()).toMatch(/7 March 1492 becomes 1 Thaw 5.*12 hours.*"storms"/);
  expect(lastDays(after)).toEqual(lastDays(before));
  expect(after.world.day(after.world.today + 3, '0230').highC).toBe(-5);
  expect(after.campaign.pins[1]).toMatchObject({ date: '5-02-04', hours: '11-12' });
  const [storm] = after.world.storms
    .on(after.world.site(), after.world.today - 1)
    .filter(({ name }) => name === 'Grey');
  expect(storm).toBeDefined();
  expect(openCampaign(await rewind(after, 3)).campaign.legs).toBeUndefined();
});

test('a calendar that has the dates in use leaves them, and today, where they are', async () => {
  const before = await played();
  const after = applied(before, {
    tool: 'a tool',
    calendar: { ...BUILT_IN.gregorian, start: '2000' },
    notes: [],
    leftOut: [],
  });
  expect(after.warnings).toEqual([]);
  expect([after.campaign.today, after.campaign.log]).toEqual([before.campaign.today, before.campaign.log]);
});

test('a new map warns, and keeps the log, the pins, the places and the ships', async () => {
  const before = await played();
  const after = applied(before, await readImport(azgaarSave()));
  expect(after.warnings).toHaveLength(3);
  expect(lastDays(after)).toEqual(lastDays(before));
  expect(after.campaign.pins[0]).toMatchObject({ highC: -5, at: '0210' });
  expect(after.campaign.places).toMatchObject({
    Keep: { hex: '0302' },
    Oasis: 'desert',
    Farport: { hex: '1805' },
  });
  expect((await advance(after, { days: 1 }, { stops: false })).text).toContain('1492-03-07 [');
});

test('a map imported again at another size takes its towns with it, and needs no leave', async () => {
  const first = applied(openCampaign('climate: temperate\n'), await readImport(azgaarSave()));
  const imported = await readImport(azgaarSave(), { hexMiles: 60 });
  const second = applied(first, imported);
  expect(second.warnings).toEqual([]);
  expect(second.campaign).toMatchObject({ home: 'Firthhead', places: imported.places });
  expect(second.campaign.climate).toBeUndefined();
});

test('a file with any part changed or cut off is taken, or refused with a message', async () => {
  const files = [...Object.values(calendarFiles()), DONJON].map((file) => JSON.stringify(file));
  const picture = ['~~~~', '~.^~', '~l.~'];
  files.push(azgaarSave({ picture }), azgaarJson({ picture }), '0101 sea\n0102 hill town "A"\n02.01 water\n');
  const values = [
    '0',
    '-1',
    '0.5',
    '1e9',
    '1e999',
    'null',
    '""',
    '"x"',
    '[]',
    '{}',
    'true',
    '"__proto__"',
    '99999',
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...values)), { minLength: 1, maxLength: 3 });
  const open = openCampaign('seed: fuzz\n');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), edits, fc.nat(20), async (file, changes, cut) => {
      const pieces = file.split(/(-?[\d.]+|"[^"]*"(?!:))/);
      for (const [place, value] of changes) pieces[1 + 2 * (place % ((pieces.length - 1) / 2))] = value;
      const text = pieces.join('').slice(0, cut === 0 ? changes[0][0] % file.length : undefined);
      await readImport(text)
        .then((imported) => openCampaign(applyImport(open, imported).text).world.day().toJSON())
        .catch((error) => {
          if (!(error instanceof InputError)) throw error;
        });
    }),
    { numRuns: 100 },
  );
});
