import { compassWords } from '../core/compass.ts';
import { times } from '../core/lists.ts';
import { defineRule, type RollRule } from '../weather/roll-rule.ts';
import {
  hexesCovered,
  hexSide,
  HOURS_A_HEX,
  Mover,
  rollDirection,
  rollSize,
  rollSpeed,
} from './hex-rules.ts';
import { STORM_SIZES, STORM_SPEEDS } from './spec.ts';

const storm = defineRule({
  id: 'storm',
  help: "a great storm's size and its track across hexes of 60 nautical miles",
  dice: 'a d3 for size, a d3 for speed and a d6 for direction, unless given; then a d3 for each move',
  inputs: {
    size: { kind: 'choice', choices: STORM_SIZES, help: 'bands of 1, 2 or 3 hexes' },
    speed: { kind: 'choice', choices: STORM_SPEEDS, help: 'a hex every 16, 8 or 4 hours' },
    heading: { kind: 'bearing', help: 'where it is going when it appears' },
    moves: { kind: 'number', least: 0, most: 1000, whole: true, usual: 6, help: 'how many hexes it moves' },
    eye: { kind: 'number', least: 1, most: 3, whole: true, usual: 1, help: 'an eye of 1, 2 or 3 rings' },
    changing: { kind: 'flag', help: 'roll a d6 for size and a d6 for speed once a day' },
  },
  run(answers, dice) {
    const size = answers.size ?? rollSize(dice);
    const speed = answers.speed ?? rollSpeed(dice);
    const headingDeg =
      answers.heading === undefined ? rollDirection(dice) : hexSide('pointy', answers.heading);
    const mover = new Mover(dice, { size, speed, headingDeg }, answers.changing);
    const track = times(answers.moves, () => {
      mover.move();
      return { hour: mover.hour, headingDeg: mover.headingDeg, size: mover.size, speed: mover.speed };
    });
    const hexes = hexesCovered(size, answers.eye);
    const appears = `A ${size} storm of ${hexes} hexes, heading ${compassWords(headingDeg)} at a hex every ${HOURS_A_HEX[speed]} hours.`;
    const route = track.map((move) => compassWords(move.headingDeg)).join(', ');
    return {
      text: route ? `${appears} It moves ${route}.` : appears,
      values: { size, speed, headingDeg, hexes, track },
    };
  },
});

export const STORM_RULES: RollRule[] = [storm];
