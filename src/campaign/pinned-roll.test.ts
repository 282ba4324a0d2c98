import { expect, test } from 'vitest';
import { openCampaign } from './campaign.ts';
import { rollToday } from './own-roll.ts';
import { pinRoll } from './pinned-roll.ts';

const BASE = 'climate: bergen\ntoday: 2000-03-01\nplaces:\n  Peak: { heightM: 1500, eastKm: 5 }\n';

test('a pinned roll gives the day that the dice system itself would, at that place alone', () => {
  const [natural, diced] = [openCampaign(BASE), openCampaign(`${BASE}system: pips\n`)];
  const faces = [6, 6, 4];
  const pinned = openCampaign(pinRoll(natural, natural.world.site('Peak'), 'pips', { faces }).text).world;
  const rolled = openCampaign(rollToday(diced, diced.world.site('Peak'), { faces }).text).world;
  const { highC, lowC, precipitation, precipitationMm } = rolled.day(undefined, 'Peak');
  expect(pinned.day(undefined, 'Peak').weather).toMatchObject({
    highC,
    lowC,
    precipitation,
    precipitationMm,
  });
  expect(pinned.day().weather).toEqual(natural.world.day().weather);
});
