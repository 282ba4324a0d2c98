/** A preset's row, from its station's normals. */
import { daylightShare } from '../../src/calendar/sun.ts';
import { MONTH_DAYS, phaseInMonth } from '../../src/climate/months.ts';
import { type Monthly, packMonths } from '../../src/climate/presets/packing.ts';
import { at, times } from '../../src/core/lists.ts';
import { clamp, mean, round } from '../../src/core/maths.ts';
import { readNormals, type Station } from './normals.ts';
import { PLACES } from './places.ts';

/** A greater mean difference between day and night shows that the station reported its records instead. */
const MOST_DAILY_RANGE_C = 20;

/** Magnus's formula. */
const saturationHpa = (celsius: number): number => 6.112 * Math.exp((17.62 * celsius) / (243.12 + celsius));

function humidityOf(vapourHpa: number[], meansC: number[]): number[] | undefined {
  const months = vapourHpa.map((hpa, month) => (100 * hpa) / saturationHpa(at(meansC, month)));
  // In great cold, a tenth of a hectopascal is too coarse; and some stations reported another quantity.
  const isSound = Math.min(...meansC) > -15 && months.every((percent) => percent > 8 && percent < 100);
  return isSound ? months.map((percent) => Math.min(percent, 90)) : undefined;
}

function cloudOf(sunHours: number[], latitudeDeg: number): number[] | undefined {
  const daylight = times(
    12,
    (month) => 24 * daylightShare(phaseInMonth(month, 0.5, latitudeDeg), latitudeDeg),
  );
  const sunny = sunHours.map((hours, month) => hours / at(MONTH_DAYS, month) / at(daylight, month));
  const isSound = Math.min(...daylight) > 5 && mean(sunny) > 0.15 && Math.max(...sunny) < 1;
  return isSound ? sunny.map((share) => clamp(100 - 100 * share, 10, 85)) : undefined;
}

function monthlyOf({ TMAX, TMIN, PRCP, DP01, MNVP, TSUN, latitudeDeg }: Station): Monthly | undefined {
  if (!TMAX || !TMIN || !PRCP || mean(TMAX) - mean(TMIN) > MOST_DAILY_RANGE_C) return undefined;
  const meansC = TMAX.map((high, month) => (high + at(TMIN, month)) / 2);
  return {
    highC: TMAX,
    lowC: TMIN,
    precipitationMm: PRCP,
    wetDays: DP01?.map((days, month) => Math.min(days, at(PRCP, month))),
    humidityPct: MNVP && humidityOf(MNVP, meansC),
    cloudPct: TSUN && cloudOf(TSUN, latitudeDeg),
  };
}

function rowOf(place: string, stations: Station[]): string {
  const [label = '', stationName = '', ...words] = place.split('|');
  const [id, ...name] = label.split(' ');
  const [station, ...others] = stations.filter((each) => each.name === stationName && monthlyOf(each));
  const monthly = station && monthlyOf(station);
  if (!monthly || others.length > 0)
    throw new Error(`${label}: not exactly one sound station "${stationName}"`);
  // A place just south of the equator must stay south of it.
  const latitudeDeg = round(station.latitudeDeg) || Math.sign(station.latitudeDeg);
  const heightM = round(station.heightM / 10) * 10;
  return [id, name.join(' '), ...words, latitudeDeg, heightM, packMonths(monthly)].join('|');
}

export function presetRows(normalsFolder: string): string[] {
  const stations = readNormals(normalsFolder);
  return PLACES.trim()
    .split('\n')
    .map((place) => rowOf(place, stations));
}
