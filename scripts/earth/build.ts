/** Packs Natural Earth's coastlines, from world-atlas, into the two land masks. Run: npx tsx scripts/earth/build.ts */
import { readFileSync, writeFileSync } from 'node:fs';
import { geoArea, geoEquirectangular, geoStream } from 'd3-geo';
import { feature } from 'topojson-client';
import { at, times } from '../../src/core/lists.ts';

type Atlas = TopoJSON.Topology<{ land: TopoJSON.GeometryCollection }>;
type Polygon = GeoJSON.Position[][];

const EARTH_KM2_PER_STERADIAN = 6371 ** 2;
/** Cells a degree in the fine mask. */
const FINE = 10;

const CREDIT = `// Written by scripts/earth/build.ts from Natural Earth's 1:50m land (public domain, naturalearthdata.com),
// as packed by world-atlas (ISC, Michael Bostock). mask.ts reads it.`;

function readLand(): Polygon[] {
  const file = new URL(import.meta.resolve('world-atlas/land-50m.json'));
  const topology = JSON.parse(readFileSync(file, 'utf8')) as Atlas;
  const { features } = feature(topology, topology.objects.land);
  return features.flatMap(({ geometry }) => (geometry.type === 'MultiPolygon' ? geometry.coordinates : []));
}

/** Fills the polygons row by row. The projection cuts them at 180° and closes Antarctica round the pole. */
function rasterise(polygons: Polygon[]): Uint8Array[] {
  const [columns, rows] = [360 * FINE, 180 * FINE];
  const crossings = times(rows, (): number[] => []);
  let ring: [number, number][] = [];
  const nothing = () => undefined;
  const projection = geoEquirectangular()
    .scale(rows / Math.PI)
    .translate([columns / 2, rows / 2]);
  geoStream(
    { type: 'MultiPolygon', coordinates: polygons },
    projection.stream({
      polygonStart: nothing,
      polygonEnd: nothing,
      lineStart: () => (ring = []),
      point: (x, y) => ring.push([x, y]),
      lineEnd: () =>
        ring.forEach(([x0, y0], index) => {
          const [x1, y1] = at(ring, (index + 1) % ring.length);
          for (let row = Math.ceil(Math.min(y0, y1) - 0.5); row + 0.5 < Math.max(y0, y1); row++)
            crossings[row]?.push(x0 + ((row + 0.5 - y0) / (y1 - y0)) * (x1 - x0));
        }),
    }),
  );
  return crossings.map((xs) => {
    const cells = new Uint8Array(columns);
    xs.sort((a, b) => a - b);
    for (let pair = 0; pair + 1 < xs.length; pair += 2)
      cells.fill(1, Math.round(at(xs, pair)), Math.round(at(xs, pair + 1)));
    return cells;
  });
}

/** One cell a degree: land where at least this share of it is, which keeps isthmuses whole. */
function coarsen(fine: Uint8Array[], share: number): Uint8Array[] {
  return times(180, (row) =>
    Uint8Array.from({ length: 360 }, (_, column) => {
      const block = fine.slice(row * FINE, (row + 1) * FINE);
      const cells = block.flatMap((line) => [...line.subarray(column * FINE, (column + 1) * FINE)]);
      return Number(cells.filter(Boolean).length >= share * cells.length);
    }),
  );
}

function pack(cells: Uint8Array): string {
  const runs: string[] = [];
  let start = 0;
  cells.forEach((cell, column) => {
    if (cell === runs.length % 2) return;
    runs.push((column - start).toString(36));
    start = column;
  });
  return runs.join(' ');
}

function write(path: string, about: string, name: string, rows: Uint8Array[]): void {
  const text = `${CREDIT}\n\n/** ${about} */\nexport const ${name} =\n  '${rows.map(pack).join('\\n')}';\n`;
  writeFileSync(new URL(`../../src/map/${path}`, import.meta.url), text);
}

const land = readLand();
const large = land.filter(
  (coordinates) => geoArea({ type: 'Polygon', coordinates }) * EARTH_KM2_PER_STERADIAN > 10_000,
);
write(
  'globe/earth-outline.ts',
  'The land that stops swell, a cell a degree. Islands under 10,000 km² count as sea.',
  'EARTH_OUTLINE',
  coarsen(rasterise(large), 0.35),
);
write('make/earth-land.ts', 'All land, ten cells a degree.', 'EARTH_LAND', rasterise(land));
