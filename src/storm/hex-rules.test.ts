import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { turnBetween } from '../core/compass.ts';
import { RecordedDice } from '../core/dice.ts';
import { STORM_RULES } from './rolls.ts';

const roll = (answers, faces = [], key = 1) =>
  STORM_RULES[0].run(
    { size: 'small', speed: 'slow', moves: 3, eye: 1, changing: false, ...answers },
    new RecordedDice(key, faces),
    {},
  ).values;

const headings = ({ track }) => track.map(({ headingDeg }) => headingDeg);

describe("the post's storms", () => {
  it('cover 37, 127 and 271 hexes', () => {
    expect(['small', 'medium', 'large'].map((size) => roll({ size }).hexes)).toEqual([37, 127, 271]);
  });

  it('move every 16, 8 or 4 hours, first after a full interval', () => {
    const hours = ['slow', 'normal', 'fast'].map((speed) => roll({ speed }).track.map(({ hour }) => hour));
    expect(hours).toEqual([
      [16, 32, 48],
      [8, 16, 24],
      [4, 8, 12],
    ]);
  });

  it('take a d6 for direction, then a d3 for left, straight or right', () => {
    expect(headings(roll({}, [6, 1, 2, 3]))).toEqual([270, 270, 330]);
  });

  it('go straight where a turn would pass 120° from the first heading', () => {
    expect(headings(roll({ heading: 90, moves: 4 }, [3, 3, 3, 1]))).toEqual([150, 210, 210, 150]);
  });

  it('never double back', () => {
    fc.assert(
      fc.property(fc.integer(), (key) => {
        const storm = roll({ moves: 40 }, [], key);
        const firsts = [storm.headingDeg, headings(storm)[0]];
        return headings(storm).every((deg) =>
          firsts.every((first) => Math.abs(turnBetween(first, deg)) <= 120),
        );
      }),
    );
  });

  it('can grow and slow from day to day, and have a larger eye', () => {
    const { track, hexes } = roll(
      { heading: 90, speed: 'normal', moves: 4, eye: 2, changing: true },
      [2, 2, 2, 6, 1, 2],
    );
    expect(track.at(-1)).toEqual({ hour: 40, headingDeg: 90, size: 'medium', speed: 'slow' });
    expect(hexes).toBe(61);
  });
});
