/** The swell tables of "Random Swells". */
import { defineThrow, type Dice } from '../core/dice.ts';
import { at, memo } from '../core/lists.ts';
import { clamp } from '../core/maths.ts';

// prettier-ignore
const HEIGHT_FT = [
  // exposure 1    2        3        4        5        6             4d6
  ['0',     '0',     '0',     '0',     'D2-1',  'D2-1'],  //  4
  ['0',     '0',     '0',     'D2-1',  'D2',    'D2'],    //  5
  ['0',     '0',     'D2-1',  'D2',    'D3',    'D2+1'],  //  6
  ['0',     'D2-1',  'D2',    'D2+1',  'D2+1',  'D3+1'],  //  7
  ['0',     'D3-1',  'D3',    'D2+1',  'D3+1',  'D3+1'],  //  8
  ['0',     'D2',    'D2+1',  'D3+1',  'D2+2',  'D3+2'],  //  9
  ['D2-1',  'D2+1',  'D2+2',  'D6+2',  'D3+2',  'D3+4'],  // 10
  ['D3-1',  'D3+1',  'D3+2',  'D3+5',  'D3+6',  'D6+6'],  // 11
  ['D3-1',  'D3+2',  'D3+5',  'D3+7',  'D6+8',  'D6+8'],  // 12
  ['D2',    'D3+5',  'D6+6',  'D6+8',  'D6+11', 'D6+11'], // 13
  ['D2+1',  'D3+7',  'D6+9',  'D6+12', 'D6+14', 'D6+14'], // 14
  ['D3+3',  'D6+8',  'D6+14', 'D6+16', 'D6+20', 'D6+20'], // 15
  ['D6+5',  'D6+12', 'D6+17', 'D6+20', 'D6+25', 'D6+25'], // 16
  ['D6+8',  'D6+18', 'D6+20', 'D6+25', 'D6+25', 'D6+25'], // 17
  ['D6+12', 'D6+21', 'D6+25', 'D6+28', 'D6+28', 'D6+28'], // 18
  ['D6+18', 'D6+24', 'D6+28', 'D6+28', 'D6+28', 'D6+32'], // 19
  ['D6+24', 'D6+30', 'D6+32', 'D6+32', 'D6+32', 'D6+32'], // 20
  ['D6+30', 'D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32'], // 21
  ['D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32'], // 22
  ['D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32'], // 23
  ['D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32', 'D6+32'], // 24
];

// prettier-ignore
const FETCH_ADJUSTMENT = [
  // 4d6      fetch 2   3   4
  { upTo: 12, steps: [-3, -2, -1] },
  { upTo: 16, steps: [-2, -1, -1] },
  { upTo: 17, steps: [-2, -1] },
  { upTo: 19, steps: [-1] },
];

// prettier-ignore
const MIN_PERIOD_S = [
  { upToFt:  3, seconds: 2 },
  { upToFt:  6, seconds: 3 },
  { upToFt: 10, seconds: 4 },
  { upToFt: 16, seconds: 5 },
  { upToFt: 20, seconds: 6 },
  { upToFt: 27, seconds: 7 },
  { upToFt: 34, seconds: 8 },
];
const HIGHEST_MIN_PERIOD_S = 9;

/** Reconstructed, since the printed cells lost their columns. Past the end of a row it is 15. */
// prettier-ignore
const MAX_PERIOD_S = [
  //             fetch 2   3   4   5   6   7   8   9-13
  { upToFt:  2, seconds: [ 7, 11, 12, 13, 13, 13, 14, 14] },
  { upToFt:  3, seconds: [ 9, 11, 12, 13, 13, 13, 14] },
  { upToFt:  4, seconds: [10, 11, 13, 13, 14, 14, 14] },
  { upToFt:  6, seconds: [10, 12, 13, 13, 14, 14] },
  { upToFt:  8, seconds: [11, 12, 13, 14, 14] },
  { upToFt:  9, seconds: [11, 12, 13, 14] },
  { upToFt: 11, seconds: [11, 13, 14, 14] },
  { upToFt: 12, seconds: [12, 13, 14, 14] },
  { upToFt: 14, seconds: [12, 13, 14] },
  { upToFt: 19, seconds: [12, 14, 14] },
  { upToFt: 25, seconds: [13, 14] },
  { upToFt: 26, seconds: [14, 14] },
  { upToFt: 38, seconds: [14] },
];
const LONGEST_PERIOD_S = 15;

const ROW = defineThrow('swell.row', 'swell', 4, 6);
const OTHER_COLOUR = defineThrow('swell.cell', 'the die of another colour', 1, 6);
const periodThrow = memo((sides: number) => defineThrow('swell.period', 'period', 1, sides));

/** A flat sea has periods of 0. */
export interface Swell {
  readonly heightFt: number;
  readonly periodS: number;
  readonly minPeriodS: number;
  readonly maxPeriodS: number;
}

const fetchColumn = (fetch: number): number => Math.max(Math.floor(fetch), 2) - 2;

function adjustForFetch(roll: number, fetch: number): number {
  const steps = FETCH_ADJUSTMENT.find(({ upTo }) => roll <= upTo)?.steps[fetchColumn(fetch)] ?? 0;
  return Math.max(roll + steps, 4);
}

/** The d6 is read as a d2, a d3 or itself. */
function readCell(cell: string, d6: number): number {
  return cell === '0' ? 0 : Math.ceil((d6 * Number(cell[1])) / 6) + Number(cell.slice(2));
}

function rollHeightFt(dice: Dice, exposure: number, fetch: number): number {
  const roll = dice.roll(ROW);
  const d6 = dice.roll(OTHER_COLOUR);
  if (exposure < 1) return 0;
  const row = adjustForFetch(roll, fetch);
  const cell = at(at(HEIGHT_FT, row - 4), clamp(Math.floor(exposure), 1, 6) - 1);
  const heightFt = readCell(cell, d6);
  dice.say?.(
    `${roll} with fetch ${fetch} is row ${row}. Exposure ${exposure} reads ${cell}: ${heightFt} ft.`,
  );
  return heightFt;
}

function periodRange(heightFt: number, fetch: number): [number, number] {
  const isRow = ({ upToFt }: { upToFt: number }) => heightFt <= upToFt;
  const column = fetch >= 14 ? Infinity : fetchColumn(Math.min(fetch, 9));
  return [
    MIN_PERIOD_S.find(isRow)?.seconds ?? HIGHEST_MIN_PERIOD_S,
    MAX_PERIOD_S.find(isRow)?.seconds[column] ?? LONGEST_PERIOD_S,
  ];
}

/** The longest fetch may stand in for the usual one in finding the period. */
export function rollSwell(dice: Dice, exposure: number, fetch: number, longestFetch = fetch): Swell {
  const heightFt = rollHeightFt(dice, exposure, fetch);
  if (heightFt === 0) return { heightFt, periodS: 0, minPeriodS: 0, maxPeriodS: 0 };
  const [minPeriodS, maxPeriodS] = periodRange(heightFt, longestFetch);
  const periodS = minPeriodS - 1 + dice.roll(periodThrow(maxPeriodS - minPeriodS + 1));
  dice.say?.(`The period is from ${minPeriodS} to ${maxPeriodS} seconds: ${periodS}.`);
  return { heightFt, periodS, minPeriodS, maxPeriodS };
}
