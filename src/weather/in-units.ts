/** Figures in a rule's working, in the GM's units. */
import { round, round1, round2 } from '../core/maths.ts';
import { KM_PER_MILE, KM_PER_NMI, M_PER_FT, MM_PER_INCH, toFahrenheit, type Units } from '../core/units.ts';

export const degreesIn = (units: Units, celsius: number): string =>
  units === 'metric' ? `${round1(celsius)} °C` : `${round(toFahrenheit(celsius))} °F`;

/** A difference between two temperatures. */
export const degreesApartIn = (units: Units, celsius: number): string =>
  units === 'metric' ? `${round1(celsius)} °C` : `${round(toFahrenheit(celsius) - toFahrenheit(0))} °F`;

export function windIn(units: Units, kmh: number, atSea: boolean): string {
  if (atSea) return `${round(kmh / KM_PER_NMI)} kn`;
  return units === 'metric' ? `${round(kmh)} km/h` : `${round(kmh / KM_PER_MILE)} mph`;
}

export const rainIn = (units: Units, mm: number): string =>
  units === 'metric' ? `${round1(mm)} mm` : `${Math.max(0.01, round2(mm / MM_PER_INCH))} in`;

export const heightIn = (units: Units, metres: number): string =>
  units === 'metric' ? `${round(metres)} m` : `${round(metres / M_PER_FT)} ft`;
