/** A climate's year, month by month in the campaign's own calendar. */
import type { Calendar } from '../calendar/calendar.ts';
import { monthsOver, yearOf } from '../calendar/period.ts';
import type { Climate, Normals } from '../climate/climate.ts';
import { koppenName, type Listed } from '../climate/presets/search.ts';
import { prevailingFromDeg } from '../climate/winds.ts';
import { compassPoint, compassWords } from '../core/compass.ts';
import { times } from '../core/lists.ts';
import { mean, mod, round, round1, sum } from '../core/maths.ts';
import type { Units } from '../core/units.ts';
import { counted, measuresIn } from '../core/measures.ts';
import type { Table } from './table.ts';

/** Festival days are too short to have a climate. */
const LEAST_MONTH_DAYS = 7;
const SAMPLES_A_MONTH = 30;

export interface MonthNormals {
  readonly name: string;
  /** How far through the year it starts, from 0 to 1. */
  readonly startShare: number;
  readonly highC: number;
  readonly lowC: number;
  readonly precipitationMm: number;
  readonly wetDays: number;
  readonly humidityPct: number;
  readonly cloudPct: number;
  readonly windKmh: number;
  readonly windFromDeg: number;
}

export interface ClimateYear extends Pick<
  Climate,
  'id' | 'name' | 'koppen' | 'latitudeDeg' | 'heightM' | 'setting'
> {
  readonly precipitationMm: number;
  readonly wetDays: number;
  readonly storms: {
    readonly perYear: number;
    readonly from: string;
    readonly to: string;
    readonly headingDeg: number;
  };
  readonly months: readonly MonthNormals[];
}

/** The season phase at each share of the year that holds `day`. */
export function phasesOfYear(
  calendar: Calendar,
  day: number,
  latitudeDeg: number,
): (share: number) => number {
  const { firstDay, days } = yearOf(calendar, day);
  return (share) => calendar.seasonPhase(firstDay + share * days, latitudeDeg);
}

function monthNormals(name: string, startShare: number, days: number, samples: Normals[]): MonthNormals {
  const meanOf = (read: (normals: Normals) => number) => mean(samples.map(read));
  return {
    name,
    startShare,
    highC: round1(meanOf((each) => each.highC)),
    lowC: round1(meanOf((each) => each.lowC)),
    precipitationMm: round1(days * meanOf((each) => each.precipitationMmPerDay)),
    wetDays: round1(days * meanOf((each) => each.wetShare)),
    humidityPct: round(meanOf((each) => each.humidityPct)),
    cloudPct: round(meanOf((each) => each.cloudPct)),
    windKmh: round1(meanOf((each) => each.windKmh)),
    windFromDeg: round(prevailingFromDeg(samples)) % 360,
  };
}

/** The year that holds `day`. */
export function climateYearOf(climate: Climate, calendar: Calendar, day: number): ClimateYear {
  const { id, name, koppen, latitudeDeg, heightM, setting, storms } = climate;
  const phaseAt = phasesOfYear(calendar, day, latitudeDeg);
  const year = yearOf(calendar, day);
  const all = monthsOver(calendar, year);
  const leastDays = Math.min(LEAST_MONTH_DAYS, year.days / all.length);
  const months = all
    .filter(({ days }) => days >= leastDays)
    .map(({ name, firstDay, days }) => {
      const shareAt = (step: number) =>
        (firstDay - year.firstDay + (days * step) / SAMPLES_A_MONTH) / year.days;
      const samples = times(SAMPLES_A_MONTH, (step) => climate.normalsAt(phaseAt(shareAt(step + 0.5))));
      return monthNormals(name, shareAt(0), days, samples);
    });
  const monthAt = (phase: number) =>
    months.findLast(({ startShare }) => startShare <= mod(phase - phaseAt(0), 1))?.name ?? '';
  return {
    id,
    name,
    koppen,
    latitudeDeg,
    heightM,
    setting,
    precipitationMm: round(sum(months.map((month) => month.precipitationMm))),
    wetDays: round(sum(months.map((month) => month.wetDays))),
    storms: {
      perYear: round1(storms.perYear),
      from: monthAt(storms.fromPhase + 0.01),
      to: monthAt(storms.toPhase - 0.01),
      headingDeg: round(storms.headingDeg),
    },
    months,
  };
}

/** `Bergen: temperate oceanic (Cfb), 60° N, coast, 10 m` */
function climateTitle({ name, koppen, latitudeDeg, setting, heightM }: ClimateYear, units: Units): string {
  const latitude = `${round(Math.abs(latitudeDeg))}° ${latitudeDeg < 0 ? 'S' : 'N'}`;
  return `${name}: ${koppenName(koppen)} (${koppen}), ${latitude}, ${setting}, ${measuresIn(units).height.text(heightM)}`;
}

function stormsPhrase({ perYear, from, to, headingDeg }: ClimateYear['storms']): string {
  if (perYear < 0.1) return 'Great storms are all but unknown.';
  const rate =
    perYear < 0.75 ? `one in ${counted(round(1 / perYear), 'year')}` : `about ${round(perYear)} a year`;
  return `Great storms within 600 nautical miles: ${rate}, from ${from} to ${to}, heading ${compassWords(headingDeg)}.`;
}

/** Saved as CSV, it can be edited and fitted again. */
export function climateTable(year: ClimateYear, units: Units): Table {
  const { temperature, rainTotal, wind } = measuresIn(units);
  return {
    title: climateTitle(year, units),
    headings: [
      'Month',
      `High ${temperature.unit}`,
      `Low ${temperature.unit}`,
      `Rain ${rainTotal.unit}`,
      'Wet days',
      'Humid %',
      'Cloud %',
      `Wind ${wind.unit}`,
      'From',
    ],
    rows: year.months.map((month) => [
      month.name,
      temperature.value(month.highC),
      temperature.value(month.lowC),
      rainTotal.value(month.precipitationMm),
      round(month.wetDays),
      month.humidityPct,
      month.cloudPct,
      wind.value(month.windKmh),
      compassPoint(month.windFromDeg),
    ]),
    notes: [
      `${rainTotal.text(year.precipitationMm)} of rain and melted snow a year, on ${counted(year.wetDays, 'day')}.`,
      stormsPhrase(year.storms),
    ],
  };
}

export function presetsTable(presets: readonly Listed[]): Table {
  return {
    headings: ['Id', 'Type', 'Description'],
    rows: presets.map(({ id, koppen, country, description }) => [
      id,
      koppen,
      country ? `${description} (${country})` : description,
    ]),
  };
}
