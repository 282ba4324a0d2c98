/** What a GM's own roll carries into tomorrow, as one word that a campaign can store. */
import { InputError, quote } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { AT_REST, carriedDrift, carriedTotal } from './accumulator.ts';
import { round3 } from './figures.ts';
import { RAIN_TYPES } from './rain.ts';
import type { Carried } from './sky.ts';
import { signOf, type Sign } from './variation.ts';
import type { Wind } from './winds.ts';

export interface Memory {
  readonly sky: Carried;
  /** The side and speed of the day's first wind. */
  readonly windSide: Sign;
  readonly dayKmh: number | undefined;
  readonly nightKmh: number | undefined;
  /** The winds from midnight to 4 AM. */
  readonly earlyWinds: readonly Wind[];
}

const FIGURES = 12;
const WIND_FIGURES = 4;

/** Figures are joined by commas, and a semicolon starts each early wind. */
export function writeMemory({ sky, windSide, dayKmh, nightKmh, earlyWinds }: Memory): string {
  const { accumulator: kept } = sky;
  // prettier-ignore
  const figures = [
    Number(kept.inShort), carriedTotal(kept), carriedDrift(kept), kept.changeSign, kept.shiftSign,
    sky.humiditySign, sky.shortfallPct, sky.rain?.type ?? 0, Number(sky.gentle),
    windSide, dayKmh ?? 0, nightKmh ?? 0,
  ];
  const winds = earlyWinds.map((wind) => [wind.fromHour, wind.toHour, wind.windKmh, wind.windFromDeg]);
  return [figures, ...winds].map((row) => row.map(round3).join(',')).join(';');
}

export function readMemory(word: string): Memory {
  const rows = word.split(';').map((row) => row.split(',').map(parseFloat));
  if (
    rows.some((row, index) => row.length !== (index ? WIND_FIGURES : FIGURES) || !row.every(Number.isFinite))
  ) {
    throw new InputError(
      `${quote(word)} is not a threshold roll's memory. Rewind that day and roll it again.`,
    );
  }
  const figure = (index: number): number => at(at(rows, 0), index);
  return {
    sky: {
      accumulator: {
        ...AT_REST,
        inShort: figure(0) === 1,
        total: figure(1),
        drift: figure(2),
        changeSign: signOf(figure(3)),
        shiftSign: signOf(figure(4)),
      },
      humiditySign: signOf(figure(5)),
      shortfallPct: figure(6),
      rain: RAIN_TYPES[figure(7) - 1],
      gentle: figure(8) === 1,
    },
    windSide: signOf(figure(9)),
    dayKmh: figure(10) || undefined,
    nightKmh: figure(11) || undefined,
    earlyWinds: rows.slice(1).map((row) => ({
      fromHour: at(row, 0),
      toHour: at(row, 1),
      windKmh: at(row, 2),
      windFromDeg: at(row, 3),
    })),
  };
}
