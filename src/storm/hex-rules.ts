/** The storm rules of "Tracking the Storm", on hexes of 60 nautical miles. */
import { compassWords, turnBetween } from '../core/compass.ts';
import { defineThrow, type Dice } from '../core/dice.ts';
import { at } from '../core/lists.ts';
import { clamp, mod, round } from '../core/maths.ts';
import { KM_PER_NMI } from '../core/units.ts';
import { STORM_SIZES, STORM_SPEEDS, type StormSize, type StormSpeed } from './spec.ts';

export const HEX_KM = 60 * KM_PER_NMI;

// prettier-ignore
export const SIZES = {
  // hexes across each band; strongest wind (house rule)
  small:  { bandHexes: 1, windKmh: 140 },
  medium: { bandHexes: 2, windKmh: 170 },
  large:  { bandHexes: 3, windKmh: 200 },
} as const;

export const HOURS_A_HEX = { slow: 16, normal: 8, fast: 4 } as const;

const MOST_TURN_DEG = 120;

const SIZE = defineThrow('storm.size', 'size: small, medium, large', 1, 3);
const SPEED = defineThrow('storm.speed', 'speed: slow, normal, fast', 1, 3);
const DIRECTION = defineThrow('storm.direction', 'direction, clockwise from north-east', 1, 6);
const TURN = defineThrow('storm.turn', 'left, straight or right', 1, 3);
const LIFE = defineThrow('storm.life', 'days of life', 2, 6);
const RESIZE = defineThrow('storm.resize', 'size: 1 shrinks, 6 grows', 1, 6);
const RESPEED = defineThrow('storm.respeed', 'speed: 1 slows, 6 quickens', 1, 6);

export interface Traits {
  readonly size: StormSize;
  readonly speed: StormSpeed;
  readonly headingDeg: number;
}

export const rollSize = (dice: Dice): StormSize => at(STORM_SIZES, dice.roll(SIZE) - 1);

export const rollSpeed = (dice: Dice): StormSpeed => at(STORM_SPEEDS, dice.roll(SPEED) - 1);

export const rollDirection = (dice: Dice): number => 60 * dice.roll(DIRECTION) - 30;

/** House rule: the post gives a storm no end. */
export const rollLifeDays = (dice: Dice): number => dice.roll(LIFE);

/** The bearing of the nearest side of a hex. */
export function hexSide(shape: 'pointy' | 'flat', headingDeg: number): number {
  const firstDeg = shape === 'pointy' ? 30 : 0;
  return mod(firstDeg + 60 * round((headingDeg - firstDeg) / 60), 360);
}

/** The eye and its three bands. */
export function hexesCovered(size: StormSize, eyeHexes: number): number {
  const rings = eyeHexes - 1 + 3 * SIZES[size].bandHexes;
  return 1 + 3 * rings * (rings + 1);
}

const doublesBack = (firstDeg: number, nowDeg: number): boolean =>
  Math.abs(turnBetween(firstDeg, nowDeg)) > MOST_TURN_DEG;

/** House rule: a 1 is a step down and a 6 a step up. */
function changed<T>(steps: readonly T[], now: T, d6: number): T {
  return at(steps, clamp(steps.indexOf(now) + Number(d6 === 6) - Number(d6 === 1), 0, steps.length - 1));
}

/** A storm on the move: its traits just after its last hex, `hour` hours from when it appeared. */
export class Mover {
  hour = 0;
  size: StormSize;
  speed: StormSpeed;
  headingDeg: number;
  private hoursAHex: number;
  private moves = 0;
  private readonly dice: Dice;
  private readonly changing: boolean;
  /** The heading that it appeared with, and that of its first move. */
  private readonly appearedDeg: number;
  private firstDeg: number;

  /** A `changing` storm rolls for size and speed once a day. */
  constructor(dice: Dice, { size, speed, headingDeg }: Traits, changing: boolean) {
    this.size = size;
    this.speed = speed;
    this.hoursAHex = HOURS_A_HEX[speed];
    this.headingDeg = this.appearedDeg = this.firstDeg = headingDeg;
    this.dice = dice;
    this.changing = changing;
  }

  move(): void {
    const { dice, changing } = this;
    const day = Math.floor(this.hour / 24);
    this.hour += this.hoursAHex;
    this.turn();
    if (this.moves++ === 0) this.firstDeg = this.headingDeg;
    if (changing && Math.floor(this.hour / 24) > day) {
      this.size = changed(STORM_SIZES, this.size, dice.roll(RESIZE, day));
      this.speed = changed(STORM_SPEEDS, this.speed, dice.roll(RESPEED, day));
      this.hoursAHex = HOURS_A_HEX[this.speed];
    }
    dice.say?.(
      `Hour ${this.hour}: ${compassWords(this.headingDeg)}${changing ? `, ${this.size} and ${this.speed}` : ''}.`,
    );
  }

  private turn(): void {
    const turnedDeg = (this.headingDeg + 360 + 60 * (this.dice.roll(TURN, this.moves) - 2)) % 360;
    if (doublesBack(this.appearedDeg, turnedDeg) || doublesBack(this.firstDeg, turnedDeg))
      this.dice.say?.('That would double back, so it goes straight on.');
    else this.headingDeg = turnedDeg;
  }
}
