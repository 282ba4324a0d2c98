/** Writes src/climate/presets/stations.ts. Usage: tsx scripts/presets/build.ts FOLDER-OF-WMO-NORMALS */
import { writeFileSync } from 'node:fs';
import { inFolder } from '../folders.ts';
import { presetRows } from './rows.ts';

const TARGET = new URL('../../src/climate/presets/stations.ts', import.meta.url);

const rows = presetRows(inFolder());

writeFileSync(
  TARGET,
  `/**
 * Written by scripts/presets/build.ts: edit scripts/presets/places.ts instead. The figures are rounded from the WMO
 * Climatological Standard Normals for 1991-2020, which national weather services compiled and NOAA NCEI collected.
 *
 * A row is: id | name | country | description | tags | latitude | height in metres | months (see packing.ts)
 */
// prettier-ignore
export const STATION_ROWS: readonly string[] = [
${rows.map((row) => `  ${JSON.stringify(row)},`).join('\n')}
];
`,
);
console.log(`${rows.length} presets written`);
