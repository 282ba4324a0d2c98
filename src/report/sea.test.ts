import { expect, test } from 'vitest';
import { openCampaign } from '../campaign/campaign.ts';
import { advance } from '../campaign/play.ts';
import { times } from '../core/lists.ts';
import { createWorld } from '../world/world.ts';
import { seaRecord, seaTable } from './sea.ts';

const DAYS = 60;

test.each(['natural', 'threshold', 'pips', 'events'])(
  'under %s, a played day keeps its hours, or else shows none',
  async (system) => {
    const start = openCampaign(`seed: first\nclimate: manila\nsystem: ${system}\ntoday: 1492-08-01\n`);
    const recordsIn = (world) =>
      times(DAYS, (index) => seaRecord(world, world.site(), start.world.today + index, true));
    const before = recordsIn(start.world);
    const { campaign, world } = openCampaign((await advance(start, { days: DAYS })).text);
    expect(recordsIn(world)).toEqual(before);

    const reseeded = createWorld({ ...campaign, seed: 'second' });
    const after = recordsIn(reseeded);
    expect(after).toEqual(before.map((record) => ({ ...record, hours: [] })));
    const { rows, notes } = seaTable(after.slice(0, 1), reseeded, reseeded.site(), 'metric');
    expect([rows[0][1], notes[0]]).toEqual([before[0].heightM, expect.stringContaining('No hours')]);
  },
);
