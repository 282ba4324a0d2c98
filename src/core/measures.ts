import { capital } from './text.ts';
import { KM_PER_MILE, KM_PER_NMI, M_PER_FT, MM_PER_INCH, toFahrenheit, type Units } from './units.ts';

/** How one metric quantity is shown. */
export interface Measure {
  readonly unit: string;
  /** Converted, and rounded for reading; a spreadsheet may want more decimals. */
  value(metric: number, moreDecimals?: number): number;
  /** `12 km/h` */
  text(metric: number): string;
}

function measure(unit: string, convert: (metric: number) => number, decimals = 0): Measure {
  const value = (metric: number, more = 0) => Number(convert(metric).toFixed(decimals + more)) + 0;
  return { unit, value, text: (metric) => `${value(metric)} ${unit}` };
}

const same = (metric: number) => metric;

const INCHES_OF_RAIN = measure('in', (mm) => (mm > 0 ? Math.max(0.01, mm / MM_PER_INCH) : 0), 2);

const ON_LAND = {
  metric: {
    temperature: measure('°C', same),
    /** From millimetres. */
    rain: measure('mm', same, 1),
    /** A month's or a year's. */
    rainTotal: measure('mm', same),
    /** From centimetres. */
    snow: measure('cm', same),
    wind: measure('km/h', same),
    /** Of a ship, a party or a current. */
    speed: measure('km/h', same, 1),
    distance: measure('km', same),
    /** From kilometres. */
    visibility: measure('km', same, 2),
    height: measure('m', same),
    waves: measure('m', same, 1),
  },
  imperial: {
    temperature: measure('°F', toFahrenheit),
    rain: INCHES_OF_RAIN,
    rainTotal: INCHES_OF_RAIN,
    snow: measure('in', (cm) => (cm * 10) / MM_PER_INCH),
    wind: measure('mph', (kmh) => kmh / KM_PER_MILE),
    speed: measure('mph', (kmh) => kmh / KM_PER_MILE, 1),
    distance: measure('mi', (km) => km / KM_PER_MILE),
    visibility: measure('mi', (km) => km / KM_PER_MILE, 2),
    height: measure('ft', (m) => m / M_PER_FT),
    waves: measure('ft', (m) => m / M_PER_FT),
  },
};

const AT_SEA = {
  wind: measure('kn', (kmh) => kmh / KM_PER_NMI),
  speed: measure('kn', (kmh) => kmh / KM_PER_NMI, 1),
  distance: measure('nmi', (km) => km / KM_PER_NMI),
};

export type Measures = Readonly<typeof ON_LAND.metric>;

/** At sea, both systems use knots and nautical miles. */
export function measuresIn(units: Units = 'metric', atSea = false): Measures {
  return atSea ? { ...ON_LAND[units], ...AT_SEA } : ON_LAND[units];
}

/** A name with its unit last, as in the JSON: `highC`, `highF`, `windKn`. */
export const keyFor = (name: string, { unit }: Measure): string => name + capital(unit.replace(/[°/]/g, ''));

/** `1 day`, `3 days` */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
