import { describe, expect, it } from 'vitest';
import { stormNamed, stormRecord } from '../report/storms.ts';
import { openCampaign } from './campaign.ts';
import { advance } from './play.ts';
import { placeStorm, removeStorm } from './storms.ts';

const START = 'format: 1\nseed: one\nclimate: manila # ours\ntoday: 1492-08-01\n';
const WRATH = { name: 'Wrath', date: '1492-08-10', hour: 6, over: 'home' };

const stormsOf = ({ world }, from, to) =>
  world.storms.between(world.site(), world.dayNumber(from), world.dayNumber(to));

describe("the GM's storms", () => {
  it('are written into the campaign, tracked by name, and taken out again', () => {
    const open = openCampaign(placeStorm(openCampaign(START), WRATH).text);
    const { world } = open;
    const { bands } = stormRecord(world, stormNamed(world, world.site(), world.today, 'wrath'), world.site());
    expect(bands.find(({ band }) => band === 'eye').reaches.date).toBe('1492-08-10');
    expect(() => placeStorm(open, WRATH)).toThrow(/already/);
    expect(removeStorm(open, 'wrath')).toBe(START);
  });

  it('leave the rest turned off', () => {
    const open = openCampaign(placeStorm(openCampaign(`${START}storms: off\n`), WRATH).text);
    expect(stormsOf(open, '1492-01-01', '1499-01-01').map(({ name }) => name)).toEqual(['Wrath']);
  });

  it('stay as they were played after a change of seed, which alone decides the days to come', async () => {
    const before = openCampaign(START);
    const { text } = await advance(before, { days: 200 });
    const [played, reseeded] = [text, START].map((each) =>
      openCampaign(each.replace('seed: one', 'seed: two')),
    );
    const past = (open) => stormsOf(open, '1492-08-01', '1493-01-20');
    expect(past(before).length).toBeGreaterThan(0);
    expect(past(played)).toEqual(past(before));
    expect(stormsOf(played, '1493-02-17', '1494-01-01')).toEqual(
      stormsOf(reseeded, '1493-02-17', '1494-01-01'),
    );
    expect(() => placeStorm(played, WRATH)).toThrow(/has been played/);
  });
});
