import { describe, expect, test } from 'vitest';
import { openCampaign } from '../../../campaign/campaign.ts';
import { advance } from '../../../campaign/play.ts';
import {
  moveToCalendar,
  remove,
  save,
  savedAs,
  setCalendar,
  setEffect,
  setPacks,
  todayIfMoved,
  view,
} from './engine.ts';
import { shapeAt, typedOf, valueOf, type TextShape } from '../../form/shape.ts';

const TEXT = `seed: salt # keep it secret
today: 1492-05-31
effects: 5e
storms: off
home: Keep
places:
  # the old fort
  Keep: highland
  Quay:
    Port: yes # deep water
    eastKm: 40
ships:
  Gull: { at: Quay }
pins:
  - { date: 2 June 1492, at: Quay, highC: 3 } # the frost
  - { date: 1492-06-03, highC: 4 }
`;
const open = openCampaign(TEXT);
const read = (text: string) => openCampaign(text).campaign;

describe('saving', () => {
  test('a change touches only its own line', () => {
    expect(save(open, [['places', 'Quay', 'eastKm'], 50])).toBe(TEXT.replace('40', '50'));
    expect(savedAs(open, ['places'], 'Quay', 'Quay', { port: true, eastKm: 40 })).toBe(TEXT);
  });

  test('a shorthand keeps its meaning when more is added to it', () => {
    expect(read(setEffect(open, 'storm-eye', false)).effects).toEqual({
      pack: ['5e'],
      without: ['storm-eye'],
    });
    expect(read(save(open, [['storms', 'placed', 0], { date: '1492-06-01' }])).storms).toMatchObject({
      perYear: 0,
    });
  });

  test('an effect that was left out does not stand in the way of another pack', () => {
    const without = openCampaign(setEffect(open, 'storm-eye', false));
    expect(read(setPacks(without, ['none'])).effects).toEqual({ pack: ['none'] });
  });

  test('a place that is renamed twice keeps its weather, log, comments and mentions', async () => {
    const played = openCampaign((await advance(open, { days: 1 })).text);
    const renamed = (from: typeof open, was: string, name: string) =>
      openCampaign(savedAs(from, ['places'], was, name, { ...(from.campaign.places?.[was] as object) }));
    const { text, world, campaign } = renamed(renamed(played, 'Quay', 'Pier'), 'Pier', 'St: <b>Ives');
    expect(text).toContain('# deep water');
    expect(Object.keys(campaign.places ?? {})).toEqual(['Keep', 'St: <b>Ives']);
    expect([campaign.pins?.[0]?.at, campaign.ships?.Gull?.at]).toEqual(['St: <b>Ives', 'St: <b>Ives']);
    expect(world.day('1492-05-31', 'St: <b>Ives').played).toBe(true);
    expect(world.day('1492-08-01', 'St: <b>Ives').weather).toEqual(
      open.world.day('1492-08-01', 'Quay').weather,
    );
  });

  test('a mistake is refused even where the world would not read it until later', () => {
    expect(() => save(open, [['events', 'table'], { rows: { 9: 'hail' } }])).toThrow(
      expect.objectContaining({ path: expect.arrayContaining(['events']) }),
    );
    expect(() => savedAs(open, ['shipTypes'], undefined, 'tub', { like: 'slop' })).toThrow(
      /Did you mean "sloop"/,
    );
    expect(() => savedAs(open, ['places'], undefined, 'keep', {})).toThrow(/already/);
    expect(() => remove(open, ['places', 'Quay'], open.campaign.places?.Quay)).toThrow(/names "Quay"/);
  });

  test('a second tap does not remove the next pin', () => {
    const [first] = open.campaign.pins ?? [];
    const once = openCampaign(remove(open, ['pins', 0], first));
    expect(once.campaign.pins).toHaveLength(1);
    expect(() => remove(once, ['pins', 0], first)).toThrow(/meanwhile/);
  });
});

describe('another calendar', () => {
  test('renaming a month moves no date, and needs no warning', () => {
    const months = view(open).calendar.months.map((month, index) => ({
      ...month,
      name: `Moon ${'ABCDEFGHIJKL'.charAt(index)}`,
    }));
    const spec = { extends: 'gregorian', months };
    expect(todayIfMoved(open, spec)).toBeUndefined();
    expect(openCampaign(setCalendar(open, spec)).world.day('1492-06-02', 'Quay').highC).toBe(3);
  });

  test('no played day or pin is lost to a calendar that lacks its date', async () => {
    const played = openCampaign((await advance(open, { days: 2 })).text);
    expect(todayIfMoved(played, 'plain-360')).toBeDefined();
    const { world, campaign } = openCampaign(moveToCalendar(played, 'plain-360', '1492-06-02'));
    expect(campaign.calendar).toBe('plain-360');
    expect(world.layers.log.daysAt('place:quay').days.map(world.calendar.numeric)).toEqual([
      '1492-05-30',
      '1492-06-01',
    ]);
    expect(world.day(world.today, 'Quay').highC).toBe(3);
  });
});

test('figures are typed in the campaign’s units, and differences have no offset', () => {
  const { shape } = view(openCampaign('units: imperial'));
  const box = (key: string) => shapeAt(shape, ['effects', 'rules', 0, 'when', key]) as TextShape;
  expect(valueOf(box('highC'), '-4 to 50')).toBe('-20 to 10');
  expect(valueOf(box('aboveUsualC'), 'above 9')).toBe('above 5');
  expect(typedOf(box('windKmh'), valueOf(box('windKmh'), '10-25'))).toBe('10-25');
});
