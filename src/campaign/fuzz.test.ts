import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { planVoyage } from '../journey/trips.ts';
import { openCampaign } from './campaign.ts';
import { advance, rewind } from './play.ts';

const WHOLE = `format: 1
seed: fuzz
system: natural
calendar: { hoursPerDay: 24, months: [{ name: Wet, days: 100 }, { name: Dry, days: 120 }] }
today: 12-1-3
home: Quay
places:
  Quay: { hex: 0102, port: true }
  Holm: { hex: 0402, port: true, system: pips }
  Tor: { hex: 0101, heightM: 900, climate: bergen, system: events }
map:
  hexNmi: 6
  latitudeDeg: 20
  terrain: |
    h ~ ~ ~
    . ~ ~ f
    . ~ * ~
effects: 5e
storms:
  perYear: 2
  placed: [{ name: Wrath, date: 12-1-5, over: 0202, size: small, windKmh: 150 }]
ships:
  Gull: { type: sloop, at: Quay, to: Holm, foodDays: 20, hullPoints: 100, cargoTonnes: 1 }
parties:
  Scouts: { at: Quay, to: Tor, kmPerDay: 5, waterDays: 9 }
pins:
  - { date: 12-1-3, to: 12-1-4, at: Quay, radius: 1, windKmh: 20 }
  - { date: 12-1-4, hours: 3-6, precipitation: snow }
`;

// prettier-ignore
const ODD = ['0', '1', '-1', '2', '0.1', '90', '-90', '999', '1000', '1e9', '5000000', '', 'x', 'Tor', '0202', '[]', '{}', 'null', '__proto__', 'constructor', 'threshold'];

async function play(text) {
  const open = openCampaign(text);
  const { world } = open;
  const days = [world.day(world.today - 1), world.day()];
  for (const day of days) expect([day.toJSON().highC, day.hours[0].windKmh]).not.toContain(NaN);
  expect(world.outlook(world.today + 2).highC).not.toBeNaN();
  const moved = await advance(open, { hours: 30 }, { stops: false });
  openCampaign(await rewind(openCampaign(moved.text), 0));
  expect(planVoyage(world, { at: 'Quay', to: 'Holm', foodDays: 3 }).log().hours).toBeGreaterThan(0);
}

test('a whole campaign with odd values in it either plays or gets a message', async () => {
  const played = (await advance(openCampaign(WHOLE), { hours: 29 }, { stops: false })).text;
  await play(played);
  const logStart = played.indexOf('legs:');
  const words = [...played.matchAll(/[\w.]+(?![\w.]*:)/g)];
  const inSettings = words.filter(({ index }) => index < logStart);
  const word = fc.oneof(fc.constantFrom(...inSettings), fc.constantFrom(...words));
  await fc.assert(
    fc.asyncProperty(word, fc.constantFrom(...ODD), async ({ 0: was, index }, odd) => {
      await play(played.slice(0, index) + odd + played.slice(index + was.length)).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
    }),
    { numRuns: 120 },
  );
});
