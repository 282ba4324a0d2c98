/** Reads the WMO climatological standard normals for 1991-2020: a file for each element, a row for each station. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';

/** High, low, precipitation, days with 1 mm, vapour pressure and hours of sunshine. */
const ELEMENTS = ['TMAX', 'TMIN', 'PRCP', 'DP01', 'MNVP', 'TSUN'] as const;

const MISSING = -99.9;

export interface Station extends Partial<Record<(typeof ELEMENTS)[number], number[]>> {
  readonly name: string;
  readonly country: string;
  readonly latitudeDeg: number;
  readonly heightM: number;
}

/** Each station, with those of its elements that have all twelve months. */
export function readNormals(folder: string): Station[] {
  const stations = new Map<string, Station>();
  for (const element of ELEMENTS) {
    const text = readFileSync(join(folder, `wmo_normals_9120_${element}.csv`), 'utf8');
    const { data } = Papa.parse<string[]>(text, { skipEmptyLines: true, transform: (cell) => cell.trim() });
    for (const [, , id = '', , latitude, , height, country = '', name = '', ...figures] of data.slice(1)) {
      // Many stations share an id.
      const key = `${id} ${name}`;
      const station = stations.get(key) ?? {
        name,
        country,
        latitudeDeg: Number(latitude),
        heightM: Number(height),
      };
      const months = figures.slice(0, 12).map(Number);
      if (!months.includes(MISSING)) station[element] = months;
      stations.set(key, station);
    }
  }
  return [...stations.values()];
}
