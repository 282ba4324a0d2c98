import { describe, expect, it } from 'vitest';
import { rollWith } from '../../../test/support/dice-system.ts';
import { CANCELLING, skyOf, windOf } from './reading.ts';
import { ALL_ROLLS, rollOf } from './roll.ts';
import { PIPS_RULES } from './rolls.ts';

function tally(read) {
  const counts = {};
  for (const roll of ALL_ROLLS) counts[read(roll)] = (counts[read(roll)] ?? 0) + 1;
  return counts;
}
const rainsOf = (id) => tally((roll) => skyOf(roll, CANCELLING[id]).sixes);
const roll = (faces, answers?, setup?) => rollWith(PIPS_RULES, 'pips', faces, answers, setup);

describe('of the 216 rolls', () => {
  it('very dry has 9 light rains and 1 moderate, and an arid day 1 light', () => {
    expect(rainsOf('very-dry')).toEqual({ 0: 206, 1: 9, 2: 1 });
    expect(rainsOf('arid')).toEqual({ 0: 215, 1: 1 });
  });

  it.each([
    ['rainless', 0],
    ['wet-season', 30],
    ['nothing-cancels', 42],
    ['fours-are-sixes', 70],
  ])('%s is wet on %i in 100', (id, wetPct) => {
    expect(Math.round(100 - rainsOf(id)[0] / 2.16)).toBe(wetPct);
  });

  it('the winds are 64, 88, 51, 12 and 1, and each a step stronger at sea', () => {
    expect(tally((each) => windOf(each, false).leastForce)).toEqual({ 0: 64, 1: 88, 3: 51, 5: 12, 7: 1 });
    expect(tally((each) => windOf(each, true).leastForce)).toEqual({ 1: 64, 3: 88, 5: 51, 7: 12, 9: 1 });
  });
});

it.each([
  [[6, 4, 1], 'wet-season', 'overcast'],
  [[6, 4, 1], 'very-dry', 'some cloud'],
  [[4, 2, 3], 'very-dry', 'partly cloudy'],
  [[4, 2, 3], 'wet-season', 'overcast'],
  [[1, 2, 2], 'very-dry', 'clear'],
  [[3, 5, 5], 'very-dry', 'clear'],
  [[4, 4, 3], 'arid', 'overcast'],
  [[4, 3, 3], 'arid', 'clear'],
  [[4, 4, 6], 'fours-are-sixes', 'heavy rain'],
])('%j under %s is %s', (faces, id, sky) => {
  expect(skyOf(rollOf(...faces), CANCELLING[id]).name).toBe(sky);
});

describe('roll pips', () => {
  it("replays the post's three days", () => {
    expect(roll([5, 1, 1]).text).toBe('5-1-1: 27 °C by day and 20 °C by night; dead calm; clear.');
    expect(roll([4, 5, 4, 5], { previous: '5,1,1' }).values).toMatchObject({
      dice: [5, 5, 4],
      highC: 12,
      sky: 'overcast',
    });
    expect(roll([5, 6, 5, 6], { previous: '5-5-4' }).values).toMatchObject({
      dice: [5, 6, 5],
      highC: 12,
      sky: 'some cloud',
    });
  });

  it('swaps in each extra die of a shorter period in turn', () => {
    expect(roll([2, 1, 3, 6, 4, 5], { previous: '156', period: '6' }).values.dice).toEqual([6, 1, 5]);
  });

  it('reads an arid night as very dry', () => {
    expect(roll([6, 6, 3], { cancelling: 'arid' }).values).toMatchObject({
      sky: 'some cloud',
      nightSky: 'light rain',
    });
  });

  it('finds a sandstorm only in three 3s from the south in an arid season', () => {
    const sandstorm = (cancelling, windFrom) => roll([3, 3, 3], { cancelling, windFrom }).values.sandstorm;
    expect([sandstorm('arid', 180), sandstorm('arid', 0), sandstorm('very-dry', 180)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("uses a chosen climate's temperatures", () => {
    expect(roll([2, 2, 2], {}, { climate: 'arctic' }).values.highC).toBeLessThan(0);
  });

  it('refuses previous dice that are not three d6', () => {
    expect(() => roll([1, 1, 1], { previous: '5,1,7' })).toThrow(/not three d6/);
  });
});
