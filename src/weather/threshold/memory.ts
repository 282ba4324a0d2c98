/** What a GM's own roll carries into tomorrow, as one word that a campaign can store. */
import { InputError, quote } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { carriedDrift, carriedTotal } from './accumulator.ts';
import { RolledDay } from './days.ts';
import { round3 } from './figures.ts';
import { RAIN_TYPES } from './rain.ts';
import { signOf } from './variation.ts';
import type { Wind } from './winds.ts';

export interface Memory {
  readonly rolled: RolledDay;
  readonly nightKmh: number | undefined;
  /** The winds from midnight to 4 AM. */
  readonly earlyWinds: readonly Wind[];
}

const FIGURES = 12;
const WIND_FIGURES = 4;

/** Figures are joined by commas, and a semicolon starts each early wind. */
export function writeMemory({ rolled: { sky, wind: first }, nightKmh, earlyWinds }: Memory): string {
  const { accumulator: kept } = sky;
  // prettier-ignore
  const figures = [
    Number(kept.inShort), carriedTotal(kept), carriedDrift(kept), kept.change, kept.shift,
    sky.humidityChangePct, sky.lostPct, sky.rain?.type ?? 0, Number(sky.gentle),
    first.side, first.kmh, nightKmh ?? 0,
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
  const rolled = new RolledDay();
  const { sky, wind } = rolled;
  sky.accumulator.inShort = figure(0) === 1;
  sky.accumulator.total = figure(1);
  sky.accumulator.drift = figure(2);
  sky.accumulator.change = figure(3);
  sky.accumulator.shift = figure(4);
  sky.humidityChangePct = figure(5);
  sky.lostPct = figure(6);
  sky.rain = RAIN_TYPES[figure(7) - 1];
  sky.gentle = figure(8) === 1;
  wind.side = signOf(figure(9));
  wind.kmh = figure(10);
  return {
    rolled,
    nightKmh: figure(11) || undefined,
    earlyWinds: rows.slice(1).map((row) => ({
      fromHour: at(row, 0),
      toHour: at(row, 1),
      windKmh: at(row, 2),
      windFromDeg: at(row, 3),
    })),
  };
}
