/** Lays hexes over an Azgaar map. */
import { estimateFigures } from '../../climate/estimate.ts';
import { opposite } from '../../core/compass.ts';
import { at, memo, times } from '../../core/lists.ts';
import { clamp, lerp, mean, mod, pow, round } from '../../core/maths.ts';
import { LINE_PITCH, OFF_MAP, type HexGrid } from '../../map/grid.ts';
import { layersOf } from '../../map/make/grids.ts';
import type { TerrainKind } from '../../map/terrain.ts';
import { those, type ImportedMap, type ImportOptions } from '../imported.ts';
import { LAND, openHarbours } from './harbours.ts';
import { MOST_PLACES, placesOf } from './hexes.ts';
import { scaleOf } from './scale.ts';
import { cellsAround, cheapest, isWater, oceansOf, pxFrom, type Survey, type Town } from './survey.ts';

/** House rule: the rain that grows the generator's own biomes, from desert at 0 to rainforest at 16. */
const yearMm = (wetness: number): number => 150 + 100 * wetness;

/** High ground first, and then after the generator's biomes. */
function terrainOf(heightM: number, meanC: number, wetness: number): TerrainKind {
  if (heightM >= 2000) return 'mountains';
  if (meanC < -5) return 'ice';
  if (heightM >= 900) return 'hills';
  if (meanC < -1) return 'tundra';
  if (wetness < (meanC >= 25 ? 4 : 1)) return 'desert';
  if (wetness > 36 && heightM < 100) return 'swamp';
  if (wetness >= 16 && meanC >= 20) return 'jungle';
  return wetness >= 6 ? 'forest' : 'plains';
}

/** Between the file's pixels and the grid. Columns zigzag about the map's own rows. */
function project(grid: HexGrid, kmPerPx: number) {
  const [westKm, northKm] = [(grid.hexKm * LINE_PITCH) / 2, -0.75 * grid.hexKm];
  const xOf = (hex: number) => (grid.xKmOf(hex) - westKm) / kmPerPx;
  const yOf = (hex: number) => (northKm - grid.yKmOf(hex)) / kmPerPx;
  return {
    xOf,
    yOf,
    hexAt: (x: number, y: number) => grid.nearestHex(westKm + x * kmPerPx, northKm - y * kmPerPx),
  };
}

type Projection = ReturnType<typeof project>;

/** For each hex, the cell under its middle and then the cells whose points it holds. */
function cellsByHex(survey: Survey, grid: HexGrid, { xOf, yOf, hexAt }: Projection): number[][] {
  const cells = times(grid.count, (hex) => {
    const [x, y] = [xOf(hex), yOf(hex)];
    return [cheapest(cellsAround(survey, x, y, 1), (cell) => pxFrom(survey, cell, x, y)) ?? 0];
  });
  survey.xPx.forEach((x, cell) => at(cells, hexAt(x, at(survey.yPx, cell))).push(cell));
  return cells;
}

/** The ocean or lake that covers most of a hex's cells. In a tie, the middle decides. */
function waterOf(survey: Survey, cells: readonly number[]): number {
  const wet = cells.filter((cell) => isWater(survey, cell));
  const lead = 2 * wet.length - cells.length;
  return lead > 0 || (lead === 0 && wet[0] === cells[0]) ? at(survey.feature, at(wet, 0)) : LAND;
}

/** A town whose hex is water moves to the land beside it. With none there, its hex is an island. */
function settle(town: Town, grid: HexGrid, waters: Int32Array, { xOf, yOf, hexAt }: Projection): number {
  const hex = hexAt(town.x, town.y);
  if (waters[hex] === LAND) return hex;
  const shores = times(6, (side) => grid.neighbour(hex, side)).filter(
    (next) => next !== OFF_MAP && waters[next] === LAND,
  );
  const shore =
    cheapest(shores, (next) => Math.abs(xOf(next) - town.x) + Math.abs(yOf(next) - town.y)) ?? hex;
  waters[shore] = LAND;
  return shore;
}

/** The water that a port is on. It takes the ocean unless a lake is much nearer. */
function waterBeside(survey: Survey, oceans: ReadonlySet<number>, { x, y }: Town): number {
  const wet = cellsAround(survey, x, y, 2).filter((cell) => isWater(survey, cell));
  const cell = cheapest(
    wet,
    (each) => pxFrom(survey, each, x, y) * (oceans.has(at(survey.feature, each)) ? 1 : 2),
  );
  return cell === undefined ? LAND : at(survey.feature, cell);
}

/** Rain is patchy from cell to cell, so each takes the mean of the land around it, as the generator's biomes do. */
function smoothWetness(survey: Survey): number[] {
  return survey.wetness.map((own, cell) => {
    const land = cellsAround(survey, at(survey.xPx, cell), at(survey.yPx, cell), 1).filter(
      (each) => !isWater(survey, each),
    );
    return land.length > 0 ? mean(land.map((each) => at(survey.wetness, each))) : own;
  });
}

function layersFor(
  survey: Survey,
  grid: HexGrid,
  cells: readonly number[][],
  waterKind: (hex: number) => TerrainKind | undefined,
) {
  const wetness = smoothWetness(survey);
  const heightsM = survey.height.map((height) => pow(Math.max(0, height - 18), survey.heightExponent));
  const usualMm = memo((latitudeDeg: number) => {
    const { precipitationMmPerDay } = estimateFigures({ latitudeDeg, setting: 'coast' });
    return 365 * mean([precipitationMmPerDay(0), precipitationMmPerDay(0.5)]);
  });
  const layers = {
    terrain: [] as TerrainKind[],
    heightM: [] as number[],
    temperatureC: [] as number[],
    wetnessPct: [] as number[],
  };
  cells.forEach((all, hex) => {
    const water = waterKind(hex);
    const alike = all.filter((cell) => isWater(survey, cell) === (water !== undefined));
    const meanOf = (values: readonly number[]) =>
      mean((alike.length > 0 ? alike : all).map((cell) => at(values, cell)));
    const [heightM, meanC, wet] = [meanOf(heightsM), meanOf(survey.temperatureC), meanOf(wetness)];
    const latitudeDeg = round(lerp(survey.northDeg, survey.southDeg, (grid.rowOf(hex) - 0.5) / grid.rows));
    layers.terrain.push(water ?? terrainOf(heightM, meanC, wet));
    layers.heightM.push(water ? NaN : clamp(heightM, 0, 20_000));
    layers.temperatureC.push(clamp(meanC, -100, 100));
    layers.wetnessPct.push(water ? NaN : clamp((100 * yearMm(wet)) / usualMm(latitudeDeg), 0, 999));
  });
  return layersOf({ columns: grid.columns, rows: grid.rows, ...layers });
}

export function resample(given: Survey, options: ImportOptions): ImportedMap {
  const survey = {
    ...given,
    northDeg: clamp(given.northDeg, -90, 90),
    southDeg: clamp(given.southDeg, -90, 90),
  };
  const { grid, size, kmPerPx, note } = scaleOf(survey, options);
  const projection = project(grid, kmPerPx);
  const cells = cellsByHex(survey, grid, projection);
  const waters = Int32Array.from(cells, (each) => waterOf(survey, each));
  const oceans = oceansOf(survey);

  const towns = survey.towns
    .toSorted((a, b) => b.population - a.population)
    .slice(0, MOST_PLACES)
    .map((town) => ({
      name: town.name,
      hex: settle(town, grid, waters, projection),
      water: town.port ? waterBeside(survey, oceans, town) : LAND,
      wasPort: town.port,
    }));
  const harbours = towns.filter(({ water }) => water !== LAND);
  const ports = openHarbours(grid, waters, harbours, new Set(towns.map(({ hex }) => hex)));
  const places = placesOf(
    grid,
    towns.map((town) => ({ ...town, port: ports.has(town) })),
  );
  const chief = towns.find((town) => ports.has(town) && oceans.has(town.water)) ?? towns[0];
  const onLakes = [...ports].filter(({ water }) => !oceans.has(water)).length;
  const seas = new Set([...ports].map(({ water }) => water).filter((water) => oceans.has(water))).size;
  const inland = towns.filter(({ wasPort }) => wasPort).length - ports.size;
  const waterKind = (hex: number) =>
    waters[hex] === LAND ? undefined : oceans.has(at(waters, hex)) ? 'sea' : 'lake';

  return {
    home: chief && Object.keys(places).find((name) => name === chief.name),
    places,
    map: {
      name: survey.name,
      ...size,
      latitudeDeg: { north: survey.northDeg, south: survey.southDeg },
      windsFromDeg:
        survey.windsToDeg.length > 0 ? survey.windsToDeg.map((deg) => opposite(mod(deg, 360))) : undefined,
      ...layersFor(survey, grid, cells, waterKind),
    },
    notes: [
      note,
      ...those({
        [`Ports on lakes, which no ship can reach from the sea: ${onLakes}.`]: onLakes,
        [`Its ports are on ${seas} seas that do not meet on the map.`]: seas > 1,
        [`Ports with no open water near them, which are plain towns here: ${inland}.`]: inland,
      }),
    ],
    leftOut: [
      'rivers, roads, states, cultures and markers',
      ...those({ [`all but the ${MOST_PLACES} largest towns`]: survey.towns.length > MOST_PLACES }),
    ],
  };
}
