/** The units that records come in. */
import { KM_PER_MILE, KM_PER_NMI, KMH_PER_MS, MM_PER_INCH, toCelsius } from '../../core/units.ts';
import type { Quantity } from '../../fit/records.ts';

export interface Unit {
  readonly name: string;
  readonly toMetric: (value: number) => number;
}

const scaled = (name: string, factor: number): Unit => ({ name, toMetric: (value) => value * factor });

const inTenths = ({ name, toMetric }: Unit): Unit => ({
  name: `tenths of ${name}`,
  toMetric: (value) => toMetric(value / 10),
});

const CELSIUS = scaled('°C', 1);
const FAHRENHEIT: Unit = { name: '°F', toMetric: toCelsius };
const KELVIN: Unit = { name: 'K', toMetric: (kelvins) => kelvins - 273.15 };
const MM = scaled('mm', 1);
const INCHES = scaled('inches', MM_PER_INCH);
const KMH = scaled('km/h', 1);
const MS = scaled('m/s', KMH_PER_MS);
const MPH = scaled('mph', KM_PER_MILE);
const PERCENT = scaled('%', 1);
const OKTAS = scaled('oktas', 12.5);
const DAYS = scaled('days', 1);

export type UnitSet = Readonly<Partial<Record<Quantity, Unit>>>;

function unitSet(degrees: Unit, precipitationMm: Unit, windKmh?: Unit, cloudPct?: Unit): UnitSet {
  return { highC: degrees, lowC: degrees, meanC: degrees, precipitationMm, windKmh, cloudPct };
}

export const UNIT_SETS = {
  // Either system has more than one unit of wind.
  metric: unitSet(CELSIUS, MM),
  imperial: unitSet(FAHRENHEIT, INCHES),
  australian: unitSet(CELSIUS, MM, KMH, OKTAS),
  meteostat: unitSet(CELSIUS, MM, KMH, OKTAS),
  noaaMetric: unitSet(CELSIUS, MM, MS),
  noaaImperial: unitSet(FAHRENHEIT, INCHES, MPH),
  ghcn: unitSet(inTenths(CELSIUS), inTenths(MM), inTenths(MS)),
};

/** Quantities that come in only one unit. */
export const SOLE_UNITS: UnitSet = { wetDays: DAYS, humidityPct: PERCENT };

type Spellings = readonly (readonly [string, Unit])[];

// prettier-ignore
const TEMPERATURES: Spellings = [['(?:deg)?c|celsius|centigrade', CELSIUS], ['(?:deg)?f|fahrenheit', FAHRENHEIT], ['k|kelvin', KELVIN]];

// prettier-ignore
const SPELLINGS: Readonly<Record<Quantity, Spellings>> = {
  highC: TEMPERATURES,
  lowC: TEMPERATURES,
  meanC: TEMPERATURES,
  precipitationMm: [['mm|l/m2|millimet(?:re|er)s', MM], ['cm', scaled('cm', 10)], ['inch(?:es)?|ins?(?![ _][a-z\\d])|"', INCHES]],
  windKmh: [['km/?hr?|kph|km h', KMH], ['m/s|ms|m s', MS], ['mp/?h', MPH], ['kn|kts?|knots', scaled('knots', KM_PER_NMI)]],
  cloudPct: [['%|pct|percent', PERCENT], ['o[ck]tas?|eighths', OKTAS]],
  humidityPct: [],
  wetDays: [],
};

/** The first unit of a quantity that some text names: `Mean daily maximum °C (°F)`, `precip_in`, `highF`. */
export function unitIn(text: string, quantity: Quantity): Unit | undefined {
  const words = text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/(high|low|max|min|temp|ture|avg|rain|fall|precip|tion|sum)(?=(c|f|mm|in|inches)$)/, '$1 ');
  const [first] = SPELLINGS[quantity]
    .map(([spelling, unit]) => ({ unit, index: words.search(`(?<![a-z])(?:${spelling})(?![a-z])`) }))
    .filter(({ index }) => index >= 0)
    .sort((a, b) => a.index - b.index);
  return first && (/tenths|\b0[.,]1(?!\d)|1\/10\b/.test(words) ? inTenths(first.unit) : first.unit);
}
