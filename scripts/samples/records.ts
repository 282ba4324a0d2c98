/** Checks the readers of weather records against real files, and that the presets are those of the real normals. */
import assert from 'node:assert/strict';
import { STATION_ROWS } from '../../src/climate/presets/stations.ts';
import { isMonthly } from '../../src/climate/curve.ts';
import { fitFiles, readRecords } from '../../src/formats/records/read.ts';
import { filesAt, inFolder } from '../folders.ts';
import { presetRows } from '../presets/rows.ts';
import { seriesOf, statisticsOf } from '../realism/climatology.ts';

/** Worked out from the same files by a separate program. */
// prettier-ignore
const STATIONS = [
  // file                      sd °C  lag-1  wet days  mm a year  hemisphere
  ['cambridge_bay_eccc',        4.89, 0.71,  0.088,     118,       1],
  ['chicago_USW00014819.dly',   5.47, 0.65,  0.249,     876,       1],
  ['darwin_weatherAUS.csv',     1.49, 0.61,  0.257,    1833,      -1],
  ['mumbai_meteostat.csv',      NaN,  NaN,   0.277,    2735,       1],
  ['newyork_jfk_noaa_cdo.csv',  4.19, 0.56,  0.259,    1098,       1],
  ['paris_openmeteo.json',      3.73, 0.74,  0.379,     789,       1],
  ['perth_weatherAUS.csv',      3.71, 0.58,  0.215,     685,      -1],
  ['phoenix_USW00023183.dly',   3.79, 0.76,  0.066,     183,       1],
  ['singapore_changi.csv',      1.43, 0.37,  0.372,    2121,       1],
  ['sydney_ASN00066062.dly',    3.12, 0.39,  0.261,    1149,      -1],
] as const;

// prettier-ignore
const BOXES = [
  // file                             January's high, °C; what must be reported as estimated
  ['berlin_kowiki.wikitext',           3.3, /estimated: humidity/],
  ['calgary_metric.wikitext',         -0.9, /estimated: low, precipitation, wet days/],
  ['dollar_point_imperial.wikitext',   7.2, /estimated: wet days/],
] as const;

for (const [name, highSdC, highLag1, wetShare, yearMm, hemisphere] of STATIONS) {
  const files = filesAt(inFolder('stations', name));
  const found = statisticsOf(seriesOf(files.map(({ text }) => readRecords(text))));
  const expected = {
    highSdC: [highSdC, 0.03],
    highLag1: [highLag1, 0.02],
    wetShare: [wetShare, 0.008],
    yearMm: [yearMm, yearMm / 100],
  } as const;
  for (const figure of Object.keys(expected) as (keyof typeof expected)[]) {
    const [value, within] = expected[figure];
    const isClose = Number.isNaN(value) || Math.abs(found[figure] - value) <= within;
    assert.ok(isClose, `${name}: ${figure} is ${found[figure]}, not ${value}`);
  }
  assert.equal(Math.sign(fitFiles(files).spec.latitudeDeg ?? 0), hemisphere, `${name}: hemisphere`);
}

for (const [name, januaryC, estimated] of BOXES) {
  const { spec, notes } = fitFiles(filesAt(inFolder('weatherbox', name)));
  assert.equal(isMonthly(spec.highC) && spec.highC[0], januaryC, name);
  assert.match(notes.join('\n'), estimated, name);
}

assert.deepEqual(STATION_ROWS, presetRows(inFolder('normals')), 'Run scripts/presets/build.ts again.');
console.log(
  `${STATIONS.length} stations and ${BOXES.length} boxes read rightly; ${STATION_ROWS.length} presets are up to date.`,
);
