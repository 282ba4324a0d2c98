import { describe, expect, it } from 'vitest';
import { ARCHIPELAGO } from '../../../test/support/journeys.ts';
import { journeyOf } from '../../journey/journey.ts';
import { openCampaign } from '../campaign.ts';
import { edit } from '../edit.ts';
import { advance, rewind } from '../play.ts';
import { playedBy } from './legs.ts';
import { ordered } from './orders.ts';
import { addTraveller, chooseListed, inPlay, removeTraveller, setTraveller } from './roster.ts';

const STORM = 'storms:\n  placed: [{ name: Wrath, over: 1010, date: 1492-05-05, size: medium }]\n';
const TRAVELLERS = `
ships:
  Sea Wolf: # the players' own
    type: barque
    at: Westhaven # since the feast
    to: Eastport
    via: 1207
    captain: reckless
  Gull: { type: galley, at: Gullholm, to: Westhaven }
  Hulk: { at: Eastport }
parties:
  Scouts: { at: Westhaven, to: High Tarn, lostDice: [1, 4] }
`;
const START = ARCHIPELAGO + STORM + TRAVELLERS;
const ALONE = `${ARCHIPELAGO}ships:\n  Gull: { at: Westhaven, to: Gullholm }\n`;

const travellers = (text) => {
  const { ships, parties } = openCampaign(text).campaign;
  return { ships, parties };
};
const played = (text, id) => {
  const { campaign, world } = openCampaign(text);
  return playedBy(campaign, world, id).entries.map(({ tick, text }) => [tick, text]);
};
const atOnce = async (text, days) => (await advance(openCampaign(text), { days }, { stops: false })).text;

/** A day at a time, and on again from each stop. */
async function dayByDay(text, days) {
  const last = openCampaign(text).world.today + days;
  const stops = [];
  for (let open = openCampaign(text); open.world.today < last; open = openCampaign(text)) {
    const moved = await advance(open, { days: 1 });
    text = moved.text;
    stops.push(...moved.stops);
  }
  return { text, stops };
}

describe('live play', () => {
  it.each(['natural', 'threshold'])(
    'under %s, goes day by day and stop by stop just as it goes at once',
    async (system) => {
      const start = START.replace('system: natural', `system: ${system}`);
      const [slow, quick] = [await dayByDay(start, 7), await atOnce(start, 7)];
      expect(slow.stops.join()).toContain('a great storm is near');
      expect(travellers(slow.text)).toEqual(travellers(quick));
      expect(openCampaign(slow.text).campaign.log).toEqual(openCampaign(quick).campaign.log);

      const { campaign, world } = openCampaign(start);
      for (const name of ['Sea Wolf', 'Gull', 'Scouts']) {
        const listed = chooseListed(campaign, name);
        const whole = journeyOf(inPlay(campaign, world, listed), world).entries.filter(
          ({ tick }) => tick < (world.today + 7) * 48,
        );
        expect(played(slow.text, listed.id).slice(0, whole.length)).toEqual(
          whole.map(({ tick, text }) => [tick, text]),
        );
      }
    },
  );

  it('stops within the hour of landfall, and again in port', async () => {
    const sighted = await advance(openCampaign(ALONE), { days: 30 });
    const { campaign, world } = openCampaign(sighted.text);
    const [tick, text] = played(sighted.text, 'ship:Gull').at(-1);
    expect([text, sighted.stops[0]]).toEqual([
      expect.stringContaining('Land ho'),
      expect.stringContaining('Stopped for Gull'),
    ]);
    expect([1, 2]).toContain(world.today * 48 + 2 * (campaign.hour ?? 0) - tick);
    const { ships } = travellers(await atOnce(sighted.text, 5));
    expect([ships.Gull.at, ships.Gull.to]).toEqual(['Gullholm', undefined]);
  });

  it('stops for damage, and takes the order to mend it', async () => {
    const driven = await advance(openCampaign(ALONE.replace('Gullholm }', 'Gullholm, order: full-sail }')), {
      days: 9,
    });
    expect(driven.stops).toEqual([expect.stringContaining('she loses a mast')]);
    const open = openCampaign(driven.text);
    const mending = setTraveller(open, chooseListed(open.campaign, 'Gull'), { order: 'repair' });
    expect(travellers(await atOnce(mending, 3)).ships.Gull.sailPoints).toBeGreaterThan(
      open.campaign.ships.Gull.sailPoints,
    );
  });

  it('says how to see a hungry party’s weather, and how to feed it', async () => {
    const party =
      'parties:\n  Scouts: { at: Westhaven, to: High Tarn, foodDays: 7, encounterDice: [1, 1, 1, 1] }\n';
    const { hints } = await advance(openCampaign(ARCHIPELAGO + party), { days: 5 });
    expect(hints).toEqual([
      expect.stringContaining('forecast --days 1 --at "Scouts"'),
      expect.stringContaining('party set "Scouts" --food'),
    ]);
  });

  it('stops for low stores', async () => {
    const { stops } = await advance(openCampaign(ALONE.replace('Gullholm }', 'Gullholm, foodDays: 5 }')), {
      days: 9,
    });
    expect(stops).toEqual([expect.stringContaining('food for 3 more days')]);
  });

  it('rewinds to just what was there, orders and all', async () => {
    const third = (await dayByDay(START, 3)).text;
    const open = openCampaign(await atOnce(third, 1));
    const turned = setTraveller(open, chooseListed(open.campaign, 'hulk'), { to: 'Northwatch' });
    const later = openCampaign(await atOnce(turned, 3));
    expect(openCampaign(await rewind(later, 4)).campaign).toEqual(openCampaign(third).campaign);
    expect(travellers(await rewind(later, 7))).toEqual(travellers(START));
  });

  it('keeps the GM’s comments, and the legs and weather played when the seed changes', async () => {
    const text = await atOnce(START, 3);
    expect(text).toMatch(/Sea Wolf: # the players' own[^]*# since the feast/);
    const reseeded = await atOnce(edit(text, [['seed'], 'another']), 1);
    expect(openCampaign(reseeded).campaign.legs.startsWith(openCampaign(text).campaign.legs)).toBe(true);
    const { campaign, world } = openCampaign(text);
    const { at } = campaign.ships['Sea Wolf'];
    expect(openCampaign(reseeded).world.day('1492-05-03', at).windKmh).toBe(
      world.day('1492-05-03', at).windKmh,
    );
  });

  it('writes no more legs for a ship that lies idle', async () => {
    const idle = await atOnce(`${ARCHIPELAGO}ships:\n  Hulk: { at: Eastport }\n`, 2);
    expect(openCampaign(await atOnce(idle, 3)).campaign.legs).toBe(openCampaign(idle).campaign.legs);
  });
});

describe('the GM’s edits', () => {
  it('move a ship by hand, whatever her reckoning says', async () => {
    const { campaign, world } = openCampaign(
      edit(await atOnce(ALONE, 2), [['ships', 'Gull', 'at'], 'Eastport']),
    );
    expect(inPlay(campaign, world, chooseListed(campaign, 'Gull')).state.port).toBe(
      world.site('Eastport').id,
    );
  });

  it('add, order and remove a ship', () => {
    const added = openCampaign(addTraveller(openCampaign(ARCHIPELAGO), 'ships', 'a: "b" #c', { at: '1010' }));
    const listed = chooseListed(added.campaign, 'a: "b" #c');
    const cut = setTraveller(
      added,
      listed,
      ordered(inPlay(added.campaign, added.world, listed), 'cut masts'),
    );
    expect(travellers(cut).ships['a: "b" #c'].mastPoints).toBe(0);
    expect(removeTraveller(added, listed)).toBe(ARCHIPELAGO);
  });

  it.each([
    ['Gull: { at: Westhaven, to: Eastprot }', ['ships', 'Gull', 'to'], 'Did you mean "Eastport"?'],
    ['Gull: { at: Westhaven, type: slop }', ['ships', 'Gull', 'type'], 'Did you mean "sloop"?'],
    ['Gull: { at: Westhaven, hullPoints: 999 }', ['ships', 'Gull', 'hullPoints'], 'has 300'],
    ['Gull: { at: Westhaven, reckoning: oops }', ['ships', 'Gull', 'reckoning'], 'Delete the line'],
  ])('are refused where they are wrong: %s', async (line, path, mend) => {
    const failure = await atOnce(`${ARCHIPELAGO}ships:\n  ${line}\n`, 1).catch((error) => error);
    expect([failure.path, failure.message]).toEqual([path, expect.stringContaining(mend)]);
  });
});
