/** The layouts of well-known providers, whose headings give no units. */
import { lettersOf } from './headings.ts';
import { UNIT_SETS, type UnitSet } from './units.ts';

/** No place on Earth has been this hot in °C, or the second in °F. */
const HOTTEST_C = 60;
const HOTTEST_F = 140;

export interface Layout {
  readonly name: string;
  readonly units: UnitSet;
}

/** NOAA gives one layout in three sets of units. Its °C have decimals, and its °F and tenths have none. */
function noaaUnits(highs: readonly number[], hottest: number): UnitSet | undefined {
  if (hottest > HOTTEST_F) return UNIT_SETS.ghcn;
  if (hottest > HOTTEST_C) return UNIT_SETS.noaaImperial;
  return highs.some((high) => high % 1 > 0 || high % 1 < 0) ? UNIT_SETS.noaaMetric : undefined;
}

// prettier-ignore
const METRIC_LAYOUTS: readonly (readonly [name: string, headings: string, units: UnitSet])[] = [
  ['the Australian layout', 'location mintemp maxtemp rainfall',    UNIT_SETS.australian],
  ['the Australian layout', 'windgustdir mintemp maxtemp rainfall', UNIT_SETS.australian],
  ["Meteostat's layout",    'tavg tmin tmax prcp',                  UNIT_SETS.meteostat],
  ["Meteostat's layout",    'temp prcp rhum',                       UNIT_SETS.meteostat],
  ["the DWD's layout",      'messdatum txk tnk rsk',                UNIT_SETS.metric],
  ["NASA POWER's layout",   'tmmax tmmin prectotcorr',              UNIT_SETS.metric],
];

/** `highs` are as the file has them. */
export function layoutOf(headings: readonly string[], highs: readonly number[]): Layout | undefined {
  const present = new Set(headings.map(lettersOf));
  const has = (wanted: string) => wanted.split(' ').every((heading) => present.has(heading));
  const hottest = highs.reduce((most, high) => (high > most ? high : most), -Infinity);
  if (has('station date tmax')) {
    const units = noaaUnits(highs, hottest);
    return units && { name: "NOAA's layout", units };
  }
  if (has('souid date')) return { name: "ECA&D's layout", units: UNIT_SETS.ghcn };
  const found = hottest > HOTTEST_C ? undefined : METRIC_LAYOUTS.find(([, wanted]) => has(wanted));
  return found && { name: found[0], units: found[2] };
}
