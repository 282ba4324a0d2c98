/** A preset's monthly figures as a short word, so that all the presets together weigh little in a web page. */
import { at } from '../../core/lists.ts';
import { round, round1 } from '../../core/maths.ts';

/** The whole number that stands for a figure, and the figure for that number. */
interface Scale {
  pack(value: number): number;
  unpack(steps: number): number;
}

const even = (step: number): Scale => ({
  pack: (value) => round(value / step),
  unpack: (steps) => steps * step,
});

/** Finer near nothing, where a desert's figures lie. */
const rooted = (fineness: number): Scale => ({
  pack: (value) => round(Math.sqrt(value) * fineness),
  unpack: (steps) => round1((steps * steps) / (fineness * fineness)),
});

const SCALES = {
  highC: even(0.5),
  lowC: even(0.5),
  precipitationMm: rooted(2),
  wetDays: rooted(5),
  humidityPct: even(5),
  cloudPct: even(10),
};
const KEYS = Object.keys(SCALES) as (keyof typeof SCALES)[];

export type Monthly = { [Key in keyof typeof SCALES]?: number[] };

/** Letters stand for the changes 0, −1, +1, −2 and so on; past `z` they go on from `À`. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FIRST_ACCENTED = 0xc0;

function letterOf(change: number): string {
  const index = change < 0 ? -2 * change - 1 : 2 * change;
  return LETTERS[index] ?? String.fromCharCode(FIRST_ACCENTED + index - LETTERS.length);
}

function changeOf(letter: string): number {
  const code = letter.charCodeAt(0);
  const index = code < FIRST_ACCENTED ? LETTERS.indexOf(letter) : code - FIRST_ACCENTED + LETTERS.length;
  return index % 2 === 0 ? index / 2 : -(index + 1) / 2;
}

/** A word for each figure, and in it a letter for each month's change from the month before. */
export function packMonths(monthly: Monthly): string {
  const words = KEYS.map((key) => {
    const steps = (monthly[key] ?? []).map((value) => SCALES[key].pack(value));
    return steps.map((step, month) => letterOf(step - (steps[month - 1] ?? 0))).join('');
  });
  return words.join(' ').trimEnd();
}

export function unpackMonths(packed: string): Monthly {
  const monthly: Monthly = {};
  packed.split(' ').forEach((word, index) => {
    const key = at(KEYS, index);
    let steps = 0;
    if (word !== '')
      monthly[key] = Array.from(word, (letter) => SCALES[key].unpack((steps += changeOf(letter))));
  });
  return monthly;
}
