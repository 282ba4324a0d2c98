import { expect, test } from 'vitest';
import { openCampaign } from '../../../campaign/campaign.ts';
import { view } from './engine.ts';

test("a day's pins are told in words, in the campaign's units and hours", async () => {
  const open = openCampaign(`
units: imperial
calendar: { extends: gregorian, hoursPerDay: 30 }
today: 1492-01-01
pins:
  - { date: 1492-01-01, draw: 1 }
  - { date: 1492-01-01, draw: 2 }
  - { date: 1492-01-01, precipitation: snow, highC: -5, fog: no }
  - { date: 1492-01-01, hours: 25-30, windKmh: 48, windFromDeg: SW }
`);
  expect((await view(open, open.world.today, undefined)).pins).toEqual([
    'rerolled',
    'snow, high 23 °F, no fog',
    '25:00-30:00 wind 30 mph, wind from the south-west',
  ]);
});
