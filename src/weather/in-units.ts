/** Figures in a rule's working, in the GM's units. Its sums need tenths of a degree Celsius, which a forecast drops. */
import { round, round1 } from '../core/maths.ts';
import { measuresIn } from '../core/measures.ts';
import { toFahrenheit, type Units } from '../core/units.ts';

export const degreesIn = (units: Units, celsius: number): string =>
  units === 'metric' ? `${round1(celsius)} °C` : measuresIn(units).temperature.text(celsius);

/** A difference between two temperatures. */
export const degreesApartIn = (units: Units, celsius: number): string =>
  units === 'metric' ? `${round1(celsius)} °C` : `${round(toFahrenheit(celsius) - toFahrenheit(0))} °F`;

export const windIn = (units: Units, kmh: number, atSea: boolean): string =>
  measuresIn(units, atSea).wind.text(kmh);

export const rainIn = (units: Units, mm: number): string => measuresIn(units).rain.text(mm);

export const heightIn = (units: Units, metres: number): string => measuresIn(units).height.text(metres);
